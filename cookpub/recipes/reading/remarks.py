"""Telling words that name a food from words that only say something about one."""

import re
from functools import lru_cache

from cookpub.language.patterns import pattern

ABOUT = (
    r"(?:\b(?:about|around|approximately|approx|appr|roughly|scant|up to|at least"
    r"|cca|ca|asi|zhruba|přibližně|alespoň|aspoň)(?![^\W\d])\.?|大约|大概|约|[~≈])"
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SIZES = _words(
    "small medium large big whole ripe sized "
    "malé malá malý malých velké velká velký velkých větší menší střední"
)
ALTERNATIVES = _words("or nebo či anebo popř případně event eventuálně resp")
# What follows one of these is a purpose, an example, a manner or a sentence.
FUNCTION_WORDS = ALTERNATIVES | _words(
    """for to in into on at as of with without from by per minus such like eg ie e i etc if but not no so then
    about around approx preferably preferable ideally made
    optional optionally depending enough any either each plus more
    is are was be will can should would it its they this that these which you your we my use see cut keep
    make don when until while after before over under just only also even too very the total
    na do pro k ke s se z ze v ve od o po podle dle bez při místo např například třeba nejlépe ideálně jako
    ale ne jen lze může můžeme je jsou stačí pokud když aby co který která které viz cca asi zhruba
    ap apod atd tj volitelně celkem zbytek trochu víc více klidně nejlíp raději pův původně min max"""
)
_DESCRIPTIONS = SIZES | _words(
    """a an and some few little extra fresh frozen raw dry ground hot cold warm lukewarm cool soft hard firm
    fine coarse thick thin lean plain sweet mild light dark red green yellow white black brown torn beaten
    broken drawn left kept well half halves room temperature skin skins bone bones boneless skinless seeds
    stems stem ends tops leaves core fat rind juice zest liquid parts part pieces wedges chunks cubes slices
    strips rings dice off out up down apart aside intact amount taste quality organic lengthwise crosswise
    lengthways overnight best good other free range low full heavy flesh shells tails heads cloves q b
    najemno nahrubo nadrobno natvrdo naměkko napůl vcelku předem jemně hrubě čerstvě dobře lehce středně
    teploty teplota chuti nať kostičky plátky kousky kolečka bio"""
)
# Participles, adverbs and adjectives, and Czech verbs such as "nakrájet" and "oloupeme".
_DESCRIBING_ENDING = pattern(
    r"(?:[^e]ed|(?<!el)ly|[ýáé]|ých|ého|ou|ším?|ších)$|^(?:na|roz|u|o|pro|vy|za|při|pře)\w{3,}(?:[aiíeě]t|out|me|[ěej]te)$"
)
_CZECH = pattern(
    r"[ěščřžůýáíúňťď]|\b(?:mouk|mlék|cukr|brambor|cibul|vejce|vod[ay]|olej|mas[ao]\b|soli)", re.I
)
_WORD = pattern(r"[^\W\d_]+")
_HAN_REMARK = pattern(
    "[切去洗泡拍剁磨掰用可不如若即按根看依需要是的在为放加选最约共每个只或备取留作买]|^各|一般|口味|左右|适量|少许|长度|[中大少微]辣$"
)


def is_czech(lines: list[str]) -> bool:
    return sum(bool(_CZECH.search(line)) for line in lines) * 3 > len(lines)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@lru_cache(maxsize=4096)
def names_something(text: str) -> bool:
    """True for "2 chopped onions" and "sůl na posypání"; false for "finely chopped" and "na ozdobu"."""
    for word in words_of(re.split("[(（]", text, maxsplit=1)[0]):
        if word >= "⺀":
            return len(word) <= 7 and not _HAN_REMARK.search(word)
        if word in FUNCTION_WORDS:
            return False
        if word not in _DESCRIPTIONS and not _DESCRIBING_ENDING.search(word):
            return True
    return False


def opens_a_remark(text: str) -> bool:
    words = words_of(text)
    return not words or words[0] in FUNCTION_WORDS or words[0].startswith(("或", "也", "可", "如", "比如"))
