"""Labels: an entry's tags, category, cuisine, origin and vendor, and how one is found."""

from cookpub.text.folding import fold, tidy

TAG, VENDOR = "tag", "vendor"


def label_key(typed: str) -> str:
    """Case, accents and spacing do not count."""
    return fold(tidy(typed))


def parts_of(label: str) -> list[str]:
    return label.split(", ")


def is_found_by(key: str, label: str) -> bool:
    """ "Wuyi, Fujian" is found by either part."""
    return key in (folded := fold(label), *parts_of(folded))
