"""The words without which a kind of cue cannot be there. Most sentences have none, and are read faster."""

from typing import Literal

from cookpub.language.patterns import pattern

Cue = Literal["denial", "comparison", "beside", "flouring"]

FLOURING_STARTS = ("zapras", "zahust", "obal", "vysyp", "bread")
# Each phrase that cues.py and method_roles.py skip by its kind has a word here. A test checks that.
_CUE_WORD = pattern(
    r"(?P<denial>(?:without|no|not|nor|ne|ani|bez|(?:na)?misto|instead|place|rather|don|never|[无不])$"
    r"|free$|nikoli|neobsahuj|ne(?:pridav|dav|pouziv))"
    r"|(?P<comparison>size|shape|colou?r|like|consistency|texture|thickness|resembl|as$"
    r"|velikost|konzistenc|hustot|pripomin|tvaru|barv|jako$|orisek$|[小粒般状色像似])"
    r"|(?P<beside>serv|(?:goes|go|pairs?|enjoy|eat|great|delicious|mop|hodi|tomu|jime|jist|ji|chutna)$"
    r"|accompan|podav|priloh|nejlepsi|vyborn|prikus|[配佐就]|.*(?:alergi|allerg|intoleran))"
    rf"|(?P<flouring>{'|'.join(FLOURING_STARTS)})"
)


def cue_of(folded: str) -> Cue | None:
    found = _CUE_WORD.match(folded)
    return found.lastgroup if found else None  # type: ignore[return-value]
