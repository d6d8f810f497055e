"""Labels: an entry's tags, category, cuisine, origin and vendor."""

import re
from collections.abc import Iterable

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern

TAG, VENDOR = "tag", "vendor"
UUID = pattern(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")
_KIND = pattern(
    r"green|white|yellow|black|red|dark|purple|herbal|herbs?|fruit|tisane|rooibos|honeybush|(?:yerba )?mate"
    r"|(?:zelen|bil|zlut|cern|cerven|tmav|bylinn|bylinkov|ovocn|polozelen)[ye]|bylinky"
    r"|(?:\w+ )?(?:oolong|wu ?long|pu[ ']?erh?)[sy]?(?: \w+)?|sheng|shou|shu|hei ?cha|hong ?cha|liu ?bao"
    r"|[绿綠白黄黃红紅黑青花生熟]茶|(?:乌龙|烏龍|普洱|花草)茶?|[生熟]普"
)
# Styles within a kind, which count only where no kind is named.
_STYLE = pattern(
    r"matcha|sencha|gyokuro|ho(?:j|dz)icha|genmaicha|yan ?cha|dan ?cong|(?:masala )?chai|岩茶|抹茶"
)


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


def without_ids(names: list[str]) -> list[str]:
    kept = (
        UUID.sub("", name).strip(", {}") if name.count("-") > 3 and UUID.search(name) else name
        for name in names
    )
    return list(filter(None, kept))


def kind_among(labels: Iterable[str]) -> str | None:
    """Of "current", "decaf" and "black teas", the last. Of several kinds, the first."""
    bare = {label: re.sub(r" (?:teas?|caje?)$", "", re.sub("[-_]", " ", fold(label))) for label in labels}
    return next((label for names in (_KIND, _STYLE) for label in bare if names.fullmatch(bare[label])), None)
