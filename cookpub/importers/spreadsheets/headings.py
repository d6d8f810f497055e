"""Reading a heading: which field its column fills, and in what unit."""

import re
from functools import lru_cache
from typing import NamedTuple

from cookpub.importers.spreadsheets.names import NAMES
from cookpub.language.folding import fold, tidy
from cookpub.notebook.layout import TEA

_SIGNS = {"kc": "Kč", "korun": "Kč", "zl": "zł", "yuan": "元", "块": "元", "euro": "EUR", "人民币": "元"}
_CODES = "czk|eur|usd|gbp|cny|rmb|jpy|twd|ntd|hkd|pln|chf|huf|cad|aud|nzd|sgd|krw|inr|sek|nok|dkk"
# These match folded text.
CURRENCY = rf"(?:korun|kc|zl|yuan|euro|{_CODES}|(?:us|nt|hk|ca?|au?)?\$|[€£¥₩₹元块円]|人民币)"
WEIGHT = r"(?:gram(?:s|u|y|ech)?|gr?|dkg|kg|oz|lbs?|千克|公斤|克|斤|两)"
PER = rf"(?:za|per|/|每)? ?(?P<count>\d{{1,4}})? ?(?P<weight>{WEIGHT})"
_TIME = r"s|secs?|seconds|sekundy?|sekundach|秒|mins?|minut(?:y|es|ach)?|分钟?|h|hod|hodiny?|hours?|hrs?|小时"
_UNITS = {
    **dict.fromkeys(("grams", "amount", "left", "leaf"), WEIGHT),
    **dict.fromkeys(("steeps", "rinse", "prep_time", "cook_time", "total_time"), _TIME),
    "water": "ml|cl|dl|l|oz|fl oz|毫升",
    "temp": "[°o]? ?[cf]|°|度",
    "rating": r"(?:[01] ?(?:-|–|az|to) ?|z |out of |of )?(?:5|10|100)|%|★",
    "purchased": r"[dmyr]+[-./][dm]+[-./][dyr]+",
}
_LONGEST = 60


class Heading(NamedTuple):
    field: str
    # Of two columns for one field, the lower rank fills it.
    rank: int
    unit: str = ""
    # For a price: the weight that it is for, such as "100 g".
    per: str = ""


def currency_named(folded: str) -> str:
    return _SIGNS.get(folded, folded.upper())


def weight_in(found: re.Match[str]) -> str:
    return f"{found['count'] or 1} {found['weight']}" if found["weight"] else ""


@lru_cache(maxsize=4096)
def read_heading(text: str, entry_type: str) -> Heading | None:
    """None for a name that cookpub does not know, or one with more words than a unit."""
    if len(text) > _LONGEST:
        return None
    names = NAMES[entry_type]
    spelled = tidy(fold(re.sub("_|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text))).strip(" :*.?#")
    spelled = re.sub(r"^(每\d*\w)(价格|单价|价)|^克价", lambda found: f"价格 {found[1] or '克'}", spelled)
    if spelled in names:
        return Heading(*names[spelled])
    for end in range(len(spelled) - 1, 0, -1):
        if spelled[:end] in names and not re.fullmatch("[a-z]{2}", spelled[end - 1 : end + 1]):
            field, rank = names[spelled[:end]]
            if heading := _with_unit(field, rank, spelled[end:].strip()):
                return heading
    if entry_type == TEA and re.search(CURRENCY, spelled):  # "Kč" and "Kč/g" need no name.
        return _with_unit("price", len(names), spelled)
    return Heading("grams", len(names), "g") if entry_type == TEA and spelled in ("g", "克") else None


def _with_unit(field: str, rank: int, rest: str) -> Heading | None:
    if field in ("title", "notes"):  # "Název (česky)" gives way to a plain "Název".
        return Heading(field, rank + 1000) if rest.startswith(("(", "[", "/")) else None
    unit = tidy(re.sub(r"[()\[\]【】,:]|\b(?:ve?|in)\b", " ", rest)).lstrip("-–/ ")
    if field in ("price", "unit_price"):
        found = re.fullmatch(rf"({CURRENCY})? ?(?:{PER})? ?/?({CURRENCY})?", unit)
        if not found:
            return None
        currency = currency_named(found[1] or found[4] or "")
        return Heading("unit_price" if found["weight"] else field, rank, currency, weight_in(found))
    return Heading(field, rank, unit) if field in _UNITS and re.fullmatch(_UNITS[field], unit) else None
