"""The amounts outside the ingredient list. An amount of a food scales, and a doubtful one is marked.

Only those that are plainly no amount of the whole dish stay without a mark: a time, a pot, one piece's share.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.language.declension import case_after
from cookpub.language.endings import is_adjective, is_we_form
from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, unit_at
from cookpub.quantities.numbers import ARTICLES
from cookpub.recipes.reading.line.fixed_numbers import is_fixed_by
from cookpub.recipes.reading.line.ingredients import line_ingredients
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.reading.passages.measures_in_prose import measures_in
from cookpub.recipes.reading.passages.named_foods import NOTHING, Named, NamedFoods, is_no_food
from cookpub.recipes.reading.passages.of_lines import line_passage
from cookpub.recipes.reading.passages.scalables import Stretch, scalable
from cookpub.recipes.reading.prose import Paragraph
from cookpub.recipes.values import Ingredient, Item, Passage, SectionKind

_ABOUT = r"(?:(?:<joins.about>|<lines.bound>|[~≈])\s*+)?"
_RESTATED = pattern(rf"\s*+(?:[(（/|]|<joins.or>|<joins.plus>)?\s*+{_ABOUT}")
_IN_BRACKETS = pattern(
    rf"[^\W\d]{{0,8}}(?: [^\W\d]++){{0,2}} ?[(（]\s*+{_ABOUT}(?:(?:à|<lines.of one>)\s*+)?"
)
_LEAD_IN = pattern(rf"[\s:：(（|]*+(?:<lines.for each food>|<lines.in all>)?\s*+{_ABOUT}$", re.I)
_CLAUSE_END = pattern(r"[;!?。；！，]|[.,](?!\d)")
# The Czech "a" starts a clause where a verb follows it.
_NEW_CLAUSE = pattern(r"[;!?。；！，]|[.,](?!\d)|<scaling.new clause>|<joins.and>(?= \w+[áíe]me\b)")
_SENTENCE_END = pattern(r"[;!?。；！]|\.(?!\d)")
_ABOUT_AT_THE_END = pattern(r"(?:<joins.about>|<lines.bound>|[~≈])\s*+$")
_ONE_AT_A_TIME = pattern("<lines.per serving>|<lines.people>|<scaling.one at a time>")
_FOR_EACH_FOOD = pattern("^ <lines.for each food>")
_NO_AMOUNT_AFTER = pattern(r"(?:<scaling.before a size>|à|<lines.cut>)\s*+$", re.I)
_NO_COUNT_AFTER = pattern(r"(?:<lines.cut if counted> |/)$", re.I)
_A_SHARE = pattern(" <scaling.share of> ")
_END_OF_A_FORMULA = pattern(r"\s*+[)）]")
# The amount depends on another, or its writer says that it stays.
_STAYS = pattern(r"\s*+[*×]\s*+(?!<lines.servings>)[^\d\s]|[\s,(（]*+<lines.fixed amount>", re.I)
_ANOTHER, _AND = pattern(r"<scaling.another>\s*+$", re.I), pattern("<joins.and>")
_HAN_ARTICLE = pattern("<lines.one as an article>")
_NUTRITION = pattern("<nutrients.caption>|<nutrients.kcal>|<nutrients.protein_g>|<nutrients.in kcal>", re.I)
_NO_FOOD_UNITS = (*units.LENGTHS, "serving", "batch")


class _Phrase(NamedTuple):
    # The amount, and the same in other measures.
    measures: list[Measure]
    end: int
    # Otherwise it is marked.
    scales: bool
    # Whether the list asks for just so much of its food.
    is_listed: bool = False


def method_passages(
    outline: Outline,
    paragraphs: Sequence[Paragraph],
    ingredients: Sequence[Ingredient],
    foods: Foods,
    is_czech: bool,
) -> Iterator[Passage]:
    """Outside the method an amount of a food is only marked, unless it repeats the list right beside it."""
    names, is_of_nutrition = NamedFoods(ingredients, foods), False
    for paragraph in paragraphs:
        if paragraph.is_title:
            is_of_nutrition = bool(_NUTRITION.search(paragraph.text))
            continue
        start, end = paragraph.places[0][0], paragraph.places[-1][1]
        text, found = measures_in(outline.text[start:end], is_czech)
        if not found or (paragraph.section != "method" and (is_of_nutrition or _NUTRITION.search(text))):
            continue
        for own, last, scales, _ in _phrases(text, found, names, paragraph.section):
            first = own[0].start
            place = start + first, start + last
            item, passage = Item(outline.body[place[0] : place[1]], 0, (place,)), None
            case = case_after(text[max(0, first - 20) : first], "accusative") if is_czech else "accusative"
            if scales and len(own) > 1:  # Several numbers are told apart as in a line of the list.
                visible = outline.text[place[0] : place[1]]
                passage = line_passage(item, visible, line_ingredients(item.text, foods), is_czech, case)
            elif scales:
                stretch = Stretch(outline.body[start : place[1]], text[:last], -first, is_czech)
                amount = scalable(stretch, own[0], case)
                passage = amount and Passage(item.text, item.places, (amount,))
            yield passage or Passage(item.text, item.places, ())


def _phrases(text: str, found: list[Measure], names: NamedFoods, section: SectionKind) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    while found:
        own = [found.pop(0)]
        while (
            found
            and found[0].unit in units.MEASURED
            and _RESTATED.fullmatch(text, own[-1].end, found[0].start)
        ):
            own.append(found.pop(0))
        start, end = own[0].start, own[-1].end
        is_closed = text[end : end + 1] in (")", "）")
        if phrases and is_closed and own[0].unit and _IN_BRACKETS.fullmatch(text, phrases[-1].end, start):
            # "2 cans of tomatoes (400 g)"
            phrases[-1] = phrases[-1]._replace(measures=phrases[-1].measures + own, end=end + 1)
            continue
        end += is_closed and ("(" in text[start:end] or "（" in text[start:end])
        phrase = _phrase(text, own, end, names, section == "method")
        before = _sentence_before(text, start) if phrase else ""
        if phrase and not _is_fixed(text, own[0], end, before):
            may_scale = section == "method" or (section == "ingredients" and phrase.is_listed)
            phrases.append(
                phrase
                if may_scale and not _is_doubtful(text, phrase, before)
                else phrase._replace(scales=False)
            )
    return phrases


def _phrase(text: str, own: list[Measure], end: int, names: NamedFoods, is_method: bool) -> _Phrase | None:
    """Goes by the food that is named. None for what is no amount of a food."""
    first, is_measured = own[0], own[-1].unit in units.MEASURED
    if first.unit in _NO_FOOD_UNITS:
        return None
    if not first.unit and not is_measured:
        closed = _END_OF_A_FORMULA.match(text, end)
        if closed and (unit := unit_at(text, closed.end()))[0] in units.MEASURED:  # "(份数 * 5) g"
            return _Phrase(own, unit[2], scales=False)
        if text[end : end + 1].isalpha() or is_han(text[end : end + 4].lstrip()):  # 2 遍 is "twice".
            return None
    pack, _, pack_end = unit_at(text, end) if is_measured else (None, (), end)
    if pack in units.CONTAINERS and (inside := names.after(text, pack_end, False)).kind == "food":
        return _Phrase(own, inside.end or pack_end, scales=len(own) > 1)  # "2 x 400 g tins of tomatoes"
    after = names.after(text, end, is_a_count=not is_measured and (not first.unit or is_han(text[end - 1])))
    if after.kind == "food" and not _is_cut_off(text, first, after):
        return _of_a_food(text, _Phrase(own, after.end or end, True, after.has(first)), after)
    before = NOTHING if after.kind == "no food" else _named_before(text, first, end, names)
    if before.kind == "food":
        return _Phrase(own, end, bool(first.unit) or before.has(first), before.has(first))
    may_be_a_food = is_method and "no food" not in (before.kind, after.kind)
    return _of_no_known_food(text, own, end, after) if may_be_a_food else None


def _of_a_food(text: str, phrase: _Phrase, named: Named) -> _Phrase | None:
    """A count of one or less may be an article, or a share of what the list asks for."""
    measure = phrase.measures[0]
    figure = text[measure.start : measure.figures[0].end].lower()
    in_digits = bool(figure) and not figure[0].isalpha()
    if measure.unit in units.MEASURED or measure.quantity > 1 or len(phrase.measures) > 1:
        return phrase
    if in_digits and (measure.unit or measure.quantity == 1):
        return phrase
    if _ANOTHER.search(text, max(0, measure.start - 12), measure.start):
        return None
    if phrase.is_listed:
        return phrase
    is_a_share = measure.quantity < 1 and not measure.unit and named.listed and not in_digits
    is_an_article = not figure or figure in ARTICLES or (_HAN_ARTICLE.fullmatch(figure) and not named.listed)
    if is_a_share or (is_an_article and measure.unit not in units.CONTAINERS):
        return None
    return phrase._replace(scales=False)


def _of_no_known_food(text: str, own: list[Measure], end: int, after: Named) -> _Phrase | None:
    """It is marked if it has a unit, or a name that may be a food's."""
    first, last = own[0], own[-1]
    in_digits = text[last.start].isnumeric() and not is_han(text[last.start])
    if last.unit in units.MEASURED:
        return _Phrase(own, end, scales=False) if in_digits or first.quantity != 1 else None
    if first.unit:
        word = text[slice(*first.unit_words[-1])] if first.unit_words else ""
        if word in ("x", "×") or is_no_food(word):  # "2x přeložíme", "3 bowls"
            return None
        is_a_count = in_digits or first.quantity > 1
        return _Phrase(own, end, scales=False) if is_a_count else None
    is_a_count = after.kind == "unknown" and (in_digits or first.quantity > 1)
    return _Phrase(own, after.end, scales=False) if is_a_count and not is_fixed_by(text, after.end) else None


def _is_cut_off(text: str, measure: Measure, named: Named) -> bool:
    """Whether a verb parts it from the food: "lžící vmícháme mouku", "do jedné dát kakao"."""
    between = text[measure.end : named.end].lower().split()[:-1]
    is_lone_unit = measure.figures[0].start == measure.figures[0].end
    if is_lone_unit or (not measure.unit and measure.quantity == 1 and text[measure.start].isalpha()):
        return not all(is_adjective(word) or word in units.MODIFIERS for word in between)
    return not measure.unit and any(map(is_we_form, between))


def _named_before(text: str, measure: Measure, end: int, names: NamedFoods) -> Named:
    """As in "mouku (200 g)", "lemons (2)", "mouka 200 g" and "盐 3 克"."""
    window = text[max(0, measure.start - 40) : measure.start]
    before, following = _LEAD_IN.sub("", window), text[end : end + 8].lstrip()
    if not is_han(before[-1:]):
        is_in_brackets = following[:1] == ")" and "(" in window[len(before) :]
        is_set_off = measure.unit and (window.rstrip().endswith(":") or not following)
        return names.before(before) if is_in_brackets or is_set_off else NOTHING
    if measure.unit in units.MEASURED:
        return names.before(before)
    # A count may be that of the name after it.
    named = names.before(before) if measure.unit and text[measure.start].isdigit() else NOTHING
    return named if named.has(measure) or not following[:1].isalpha() or _AND.match(following) else NOTHING


def _sentence_before(text: str, position: int) -> str:
    """Without an "about" at its end, whose full stop ends nothing."""
    about = _ABOUT_AT_THE_END.search(text, max(0, position - 16), position)
    return _SENTENCE_END.split(text[max(0, position - 120) : about.start() if about else position])[-1]


def _is_fixed(text: str, measure: Measure, end: int, sentence: str) -> bool:
    """Whether the words around it make it a size, a share, or the amount for one piece."""
    before = _CLAUSE_END.split(sentence)[-1]
    following = _NEW_CLAUSE.split(text[end : end + 80], maxsplit=1)[0]
    if measure.unit in units.SPOONS:  # "1 tsp each of salt and pepper"
        following = _FOR_EACH_FOOD.sub("", following)
    if _NO_AMOUNT_AFTER.search(before[-16:]) or _ONE_AT_A_TIME.search(f"{before} {following}".lower()):
        return True
    if measure.unit in units.MEASURED:
        return False
    is_a_share = not measure.unit and measure.quantity <= 1 and _A_SHARE.match(text, end)
    return bool(is_a_share or _NO_COUNT_AFTER.search(before[-8:]))


def _is_doubtful(text: str, phrase: _Phrase, before: str) -> bool:
    """It reads in two ways, or stands in a formula, or an "each" earlier in the sentence may still hold."""
    first = phrase.measures[0]
    is_a_divisor = before.rstrip().endswith("/")
    return (
        first.doubtful
        or is_a_divisor
        or bool(_STAYS.match(text, phrase.end) or _ONE_AT_A_TIME.search(before.lower()))
    )
