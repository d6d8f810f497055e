"""What a remark says about a food: it is gone, there is some, it is liked. Its words are in feedback.txt."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.household.diet import is_profile_word, stems
from cookpub.language.folding import fold, tidy
from cookpub.language.phrases import joints, stands_apart
from cookpub.language.spans import edited
from cookpub.language.tokens import is_han, tokens
from cookpub.language.vocabulary import Phrase, Words, languages
from cookpub.pantry.goods import Goods
from cookpub.pantry.non_food import is_household
from cookpub.quantities.amounts import Amount
from cookpub.recipes.reader import read_line

EATEN_UP, THROWN_OUT, HAVE, BOUGHT, USED, LIKE, DISLIKE = (
    "eaten-up", "thrown-out", "have", "bought", "used", "like", "dislike",
)  # fmt: skip
LONGEST = 1000


class _Cue(NamedTuple):
    """A meaning of feedback.txt, or two in a row."""

    first: str
    then: str | None = None
    # Between the two: a meaning that may stand there, or how many words of the food's name may.
    between: str | int = 0
    # Whether it counts only as the clause's first words, or only as its last.
    place: Literal["start", "end"] | None = None


# The first stance that fits wins, so negations come first.
_STOCK_CUES = (
    (None, [_Cue("not yet"), _Cue("not", "buy")]),
    (HAVE, [_Cue("not gone"), _Cue("not", "finish", "yet")]),
    (THROWN_OUT, [_Cue("thrown out")]),
    (EATEN_UP, [_Cue("gone"), _Cue("used", "up", 3), _Cue("none", "left", 3),
                _Cue("is not there", place="start"), _Cue("is not there", place="end")]),
    (BOUGHT, [_Cue("bought")]),
    (HAVE, [_Cue("left")]),
    (USED, [_Cue("used")]),
    (HAVE, [_Cue("have")]),
)  # fmt: skip
_TASTE_CUES = (
    (DISLIKE, [_Cue("dislike"), _Cue("too much"), _Cue("none", place="start"), _Cue("is", "awful"),
               _Cue("never", "take to", "really"), _Cue("did not", "like", "really"),
               _Cue("is not", "keen on", "really"), _Cue("holds not", "dear", 2)]),
    (LIKE, [_Cue("like"), _Cue("holds", "dear", 2)]),
)  # fmt: skip
_TODAY, _YESTERDAY = "day 0", "day -1"
_WORDS = Words("feedback", "joins.and", "joins.or", f"dates.{_TODAY}", f"dates.{_YESTERDAY}")
_TIMES = Words("feedback.time", f"dates.{_TODAY}", "dates.day 1")
_STOCK_FILLERS = ("filler", _TODAY, _YESTERDAY)
# "Dnes nechci čočku" is about today alone. Whose taste it is does not matter: the menu is for everyone.
_TASTE_FILLERS = ("filler", "filler of taste", _YESTERDAY)
_CLAUSE_END = r"[;，；。、!！]|[,.](?!\d)"


class Statement(NamedTuple):
    stance: str | None
    goods: Goods | None


def statements(text: str, food: str | None, about_stock: bool, foods: Foods) -> list[Statement]:
    """One for each food that the text plainly speaks of. `food` names the only one that is meant."""
    text = tidy(text[:LONGEST]).replace("’", "'")
    parts = _clauses_of(text, about_stock)
    # "Nemám rád čočku" does not say that there are no lentils, whatever type it was given.
    clauses = [_Clause(part, about_stock and not _is_a_taste(part, foods), foods) for part in parts]
    cued = [clause for clause in clauses if clause.stance]
    stance = cued[0].stance if cued else None
    found: dict[str, Statement] = {}
    for clause in clauses:
        stance = clause.stance or stance
        # "Došlo mléko a vejce" is about eggs too; "došlo mléko, vejce dám do těsta" is not.
        if clause.goods and stance and (clause.is_plain or (clause.stance and clause.about_stock)):
            found.setdefault(clause.goods.key, _settled(stance, clause.goods))
    if food:
        named = Goods.named(food, None, foods).in_plain_form()
        if same := found.get(named.key):
            return [Statement(same.stance, named.with_amount(same.goods.amount if same.goods else None))]
        if cued and (about_stock or not cued[0].goods):
            return [_settled(cued[0].stance, named.with_amount(cued[0].amount_of(named.name)))]
        return [Statement(None, named)]
    return list(found.values()) or [
        Statement(None, next((each.goods for each in clauses if each.goods), None))
    ]


def is_about_stock(text: str, foods: Foods) -> bool | None:
    """False for a like or a dislike. None where it says neither, or may say both, as "no more milk" does."""
    stock, taste = ({each.stance for each in statements(text, None, kind, foods)} for kind in (True, False))
    if stock - {None, LIKE, DISLIKE}:
        return None if taste - {None} else True
    return False if taste - {None} else None


def _clauses_of(text: str, about_stock: bool) -> list[str]:
    joining = ("and", "but") if about_stock else ("and", "but", "or", "nor")
    said = _said(text)
    # The Czech "a" and "i" join clauses, but in an English remark they are fillers.
    own = max((_words_of(each).placed_in(text) for each in languages()), key=_count)
    fillers = {each.start for each in own if each.meaning == "filler"}
    ends = (
        (each.start, each.end, ";")
        for each in joints(said, text)
        if each.meaning in joining
        and each.start not in fillers
        and not _is_in_a_longer(each, [other for other in said if other.meaning not in joining])
    )
    return [part for part in re.split(_CLAUSE_END, edited(text, ends)) if part.strip()]


@cache
def _words_of(language: str) -> Words:
    return Words("feedback", "joins.and", language=language)


def _count(phrases: list[Phrase]) -> int:
    return len({each.start for each in phrases})


def _said(text: str, *meanings: str) -> list[Phrase]:
    return [each for each in _WORDS.placed_in(text) if not meanings or each.meaning in meanings]


def _is_in_a_longer(phrase: Phrase, among: list[Phrase]) -> bool:
    return any(a <= phrase.start and phrase.end <= b and (a, b) != phrase[:2] for a, b, _ in among)


def _is_a_taste(part: str, foods: Foods) -> bool:
    """Beyond doubt: "no milk" may as well be about the stock, though "no longer likes milk" may not."""
    clause, denials = _Clause(part, False, foods), _said(part, "never")
    is_either = any(not _is_in_a_longer(each, denials) for each in _said(part, "none", "too much"))
    return bool(clause.stance and clause.goods and clause.is_plain and not is_either)


def _describes_a_food(text: str, foods: Foods) -> bool:
    """As "tofu has 8 g of protein" does, and "the tofu has 8 g left" does not."""
    said = _said(text)
    verbs = [each for each in said if each.meaning == "contains" and not _is_in_a_longer(each, said)]
    if not verbs or any(each.meaning == "left" and each.start >= verbs[0].end for each in said):
        return False
    return bool(foods.match(text[: verbs[0].start].strip()))


def _settled(stance: str | None, goods: Goods) -> Statement:
    """ "Snědli jsme jablka" leaves none, but "snědli jsme 2 jablka" may."""
    if stance in (USED, EATEN_UP):
        return Statement(USED if goods.amount else EATEN_UP, goods)
    return Statement(stance, goods)


class _Clause:
    def __init__(self, text: str, about_stock: bool, foods: Foods) -> None:
        self._foods, self.about_stock = foods, about_stock
        self.stance, rest = _without_cue(text.strip(), about_stock, foods)
        self._rest = _without_fillers(rest, about_stock)
        name = read_line(self._rest, foods).name if about_stock and self._rest else self._rest
        # A guess only groups remarks on taste. It never changes the stock.
        food = None if is_household(name) else foods.match(name) if about_stock else foods.guess(name)
        names = [own for spelled in food.names.values() for own in spelled] if food else []
        is_one_word = len(name.split()) == 1 and sum(map(is_han, name)) <= 3
        is_word = not about_stock and is_profile_word(name)
        # Whether only a name is left, with nothing such as "for breakfast" that narrows it.
        self.is_plain = (
            is_word
            or (is_one_word and not food)
            or (about_stock and is_household(name) and len(name.split()) <= 3)
            or any(sorted(stems(own)) == sorted(stems(name)) for own in names)
        )
        if food and not self.is_plain:
            spoken = [own for own in names if set(stems(own)) <= set(stems(name))]
            name = max(spoken, key=len, default=food.name("en"))
        self.goods = None
        if food or (self.is_plain and self.stance):
            self.goods = Goods.named(name, self.amount_of(name), foods).in_plain_form()
        has_amount = self.goods and self.goods.amount
        if self.stance == USED and not has_amount and (_said(text, "partly") or (name and not self.is_plain)):
            self.stance = None
        if self.stance == HAVE and _describes_a_food(text, foods):
            self.stance = None

    def amount_of(self, name: str) -> Amount | None:
        if not self.about_stock:
            return None
        figure = re.search(r"\d", self._rest)
        line = self._rest[figure.start() :] if figure else self._rest
        read = read_line(line if self._foods.match(line) else f"{line} {name}", self._foods)
        is_of_it = read.unit or self._foods.key(read.name) == self._foods.key(name)
        return Goods.needed(read, self._foods).amount if is_of_it else None


def _without_fillers(text: str, about_stock: bool) -> str:
    fillers = _said(text, *(_STOCK_FILLERS if about_stock else _TASTE_FILLERS))
    apart = [each for each in fillers if stands_apart(each, text) and not _is_in_a_longer(each, fillers)]
    return tidy(edited(text, ((each.start, each.end, " ") for each in apart)))


def _is_a_person(words: str, foods: Foods) -> bool:
    is_a_name = words.isalpha() and words.istitle() and fold(words) not in _TIMES
    return is_a_name and not (foods.match(words) or is_profile_word(words))


def _without_cue(text: str, about_stock: bool, foods: Foods) -> tuple[str | None, str]:
    said = _said(text)
    for stance, cues in _STOCK_CUES if about_stock else _TASTE_CUES:
        if found := [place for cue in cues for place in _places_of(cue, said, text)]:
            start, end, inner = min(found, key=lambda place: (place[0], -place[1]))
            before, after = text[:start], text[end:]
            if not about_stock and _without_fillers(after, False) and _is_a_person(before.strip(), foods):
                before = ""
            return stance, f"{before} {inner} {after}"
    return None, text


def _places_of(cue: _Cue, said: list[Phrase], text: str) -> Iterator[tuple[int, int, str]]:
    """Its start, its end, and the words that it encloses, as in "ate the eggs up" and "nemám čočku rád"."""
    for first in (each for each in said if each.meaning == cue.first):
        if (cue.place == "start" and first.start > 0) or (cue.place == "end" and first.end < len(text)):
            continue
        if not cue.then:
            yield first.start, first.end, ""
        for then in (each for each in said if each.meaning == cue.then and each.start >= first.end):
            inner = text[first.end : then.start].strip()
            if isinstance(cue.between, int):
                if len(tokens(inner)) <= cue.between:
                    yield first.start, then.end, inner
            elif not inner or any(text[a:b] == inner for a, b, each in said if each == cue.between):
                yield first.start, then.end, ""
