"""Labels: an entry's tags, category, cuisine, origin and vendor, and how one is found."""

from cookpub.language.folding import fold, tidy

TAG, VENDOR = "tag", "vendor"


def label_key(typed: str) -> str:
    """Case, accents and spacing do not count."""
    return fold(tidy(typed))


def parts_of(label: str) -> list[str]:
    return label.split(", ")


def keys_of(label: str) -> tuple[str, ...]:
    """ "Wuyi, Fujian" is found whole, and by either part."""
    return (folded := fold(label), *parts_of(folded))


def is_found_by(key: str, label: str) -> bool:
    return key in keys_of(label)
