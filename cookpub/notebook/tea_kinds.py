"""Telling a kind of tea from the other labels that a note may carry."""

import re
from collections.abc import Iterable

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern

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


def kind_among(labels: Iterable[str]) -> str | None:
    """Of "current", "decaf" and "black teas", the last. Of several kinds, the first."""
    bare = {label: re.sub(r" (?:teas?|caje?)$", "", re.sub("[-_]", " ", fold(label))) for label in labels}
    return next((label for names in (_KIND, _STYLE) for label in bare if names.fullmatch(bare[label])), None)
