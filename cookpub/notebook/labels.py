"""Labels: an entry's tags, category, cuisine, origin and vendor."""

import re
from collections.abc import Iterable

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern

TAG, VENDOR = "tag", "vendor"
_KIND = pattern(r"(?:<teas.kind>|(?:\w+ )?<teas.family>(?: \w+)?)(?: <teas.tea>)?")
_STYLE = pattern("<teas.style>(?: <teas.tea>)?")
# Some sites keep database ids in a note's header, in place of names.
UUID = pattern(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")


def label_key(typed: str) -> str:
    """Case, accents and spacing do not count."""
    return fold(tidy(typed))


def parts_of(label: str) -> list[str]:
    return label.split(", ")


def label_keys(label: str) -> tuple[str, ...]:
    """ "Wuyi, Fujian" is found whole, and by either part."""
    return (folded := fold(label), *parts_of(folded))


def is_found_by(key: str, label: str) -> bool:
    return key in label_keys(label)


def without_ids(names: list[str]) -> list[str]:
    kept = (
        UUID.sub("", name).strip(", {}") if name.count("-") > 3 and UUID.search(name) else name
        for name in names
    )
    return list(filter(None, kept))


def kind_among(labels: Iterable[str]) -> str | None:
    """The first label that is a kind of tea, such as "black teas" among "current" and "decaf"."""
    bare = {label: re.sub("[-_]", " ", fold(label)) for label in labels}
    return next((label for names in (_KIND, _STYLE) for label in bare if names.fullmatch(bare[label])), None)
