"""Finding the amounts in a recipe's method that belong to an ingredient."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cookpub.foods.catalogue import load_foods
from cookpub.language.endings import is_adjective
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem, english_stem
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measure_in_words, measures
from cookpub.quantities.numbers import NUMBER_WORDS
from cookpub.recipes.reading.line.fixed_numbers import is_fixed_by, mask_fixed
from cookpub.recipes.reading.line.ingredients import line_ingredients
from cookpub.recipes.reading.line.remarks import is_function_word, names_something, words_of
from cookpub.recipes.reading.markup import hide_markup
from cookpub.recipes.reading.titles import kind_of
from cookpub.recipes.values import Item
from cookpub.store.markdown import headings, prose_lines

ABOUT, PER_SERVING = "(?:<joins.about>|<lines.bound>|[~≈])", "<lines.per serving>|<lines.people>"
_LONGEST_STEP = 4000
_STEP_NUMBER = pattern(r"[\s>]*+(?:[-*+]\s++)?(?:\d{1,3}(?:[.)](?!\d)|、))?")
_WORD = pattern(r"[A-Za-zÀ-ž]+")
_RESTATED = pattern(rf"\s*+(?:[(（/|]|or\b|nebo\b|plus\b)?\s*+(?:{ABOUT}\s*+)?")
_ASIDE = pattern(rf"[^\W\d]{{0,8}}(?: [^\W\d]++){{0,2}} ?[(（]\s*+(?:(?:{ABOUT}|à|po)\s*+)?")
_NAME = pattern(r"\s*+(?:of\s++)?(?:(?:the|your|that|this|either)\s++)?((?:[^\W\d]|[-'\s])*+)")
_LEAD_IN = pattern(rf"(?:{ABOUT}|[\s:：(（各共])++$")
_CLAUSE_END = pattern(r"[;!?。；！，]|[.,](?!\d)")
_SENTENCE_END = pattern(r"[;!?。；！]|(?<!\bcca)(?<!\bca)\.(?!\d)")
# The amount is that of one piece, one round or one pot, however many there are.
_ONE_AT_A_TIME = pattern(
    rf"{PER_SERVING}|\b(?:each|every|per|apiece|at a time|one by one|každ\w+|vždy|pokaždé|postupně po)\b"
    "|每|逐[个一]",
    re.I,
)
_NO_AMOUNT_AFTER = pattern(
    rf"(?:\b(?:into|po|à|form|shape|makes?|yields?|holds?|if using)|[成切第]|分为|容量[为在]?)"
    rf"\s*+(?:{ABOUT}\s*+)?$",
    re.I,
)
_NOT_A_FOOD = pattern(
    r"(?:pan|pot|saucepan|dish|tin|bowl|jar|mou?ld|skillet|casserole|ball|piece|portion"
    r"|patt(?:y|ie)|strip|part|layer|side|batch|round|wedge|chunk|halve|log"
    r"|cooker|bag|container|oven|measure)(?:e?s)?$"
    r"|hrn(?:ec|c[ei])|form|pekáč|mís[auey]|kastrol|kuličk|díl|část|kous|bochán|porc|vrstv|sklenic"
)
_VESSEL = pattern("的?(?:[大小]?[锅碗杯盆瓶]|容器|模具|量杯|左右的[锅碗杯])")
_ENDS_A_NAME = {"and", "a", "an"}


_CZECH = pattern(
    r"[ěščřžůýáíúňťď]|\b(?:mouk|mlék|cukr|brambor|cibul|vejce|vod[ay]|olej|mas[ao]\b|soli)", re.I
)


def is_czech(lines: list[str]) -> bool:
    return sum(bool(_CZECH.search(line)) for line in lines) * 3 > len(lines)


class Mention(NamedTuple):
    """An amount in the method with the words that it governs, as offsets in the body."""

    start: int
    end: int
    # False for a weight or volume whose food is not named, which scaling must leave and point out.
    placed: bool


def mentions(body: str, items: list[Item]) -> list[Mention]:
    names = _Names(items)
    return [
        Mention(offset + start, offset + end, placed)
        for offset, line in _method_lines(body, items)
        for start, end, placed in _in_a_step(mask_fixed(hide_markup(line)), names)
    ]


def _method_lines(body: str, items: list[Item]) -> Iterator[tuple[int, str]]:
    """The lines after the ingredients or under a method's title, less asides such as Nutrition."""
    titles = {heading.line.number: heading for heading in headings(body)}
    places = sorted(offset for item in items for offset, _ in item.places)
    last = places[-1] if places else len(body)
    kind, level = None, 0
    for number, start, text in prose_lines(body):
        if heading := titles.get(number):
            if kind_of(heading.text) or heading.level <= level:
                kind, level = kind_of(heading.text), heading.level
            continue
        is_method = kind == "method" or (kind != "aside" and start > last)
        if is_method and len(text) <= _LONGEST_STEP and not any(0 <= at - start < len(text) for at in places):
            marker = _STEP_NUMBER.match(text)
            skipped = marker.end() if marker else 0
            yield start + skipped, text[skipped:]


class _Names:
    """What this recipe's ingredients are called."""

    def __init__(self, items: list[Item]) -> None:
        self._foods = load_foods()
        self.are_czech = is_czech([item.text for item in items])
        readings = [each for item in items for each in line_ingredients(item.text, self._foods)]
        self.amounts = {(reading.quantity, reading.unit) for reading in readings}
        names = [re.split("[(（,，]", reading.name, maxsplit=1)[0] for reading in readings]
        words = [word for name in names for word in words_of(name) if not is_function_word(word)]
        self._chinese = {end for word in words if word >= "⺀" for end in (word, word[-2:])}
        self._stems = {
            stem for word in words if word < "⺀" and names_something(word) for stem in _stems(word)
        }

    def length_in(self, words: list[str], is_a_count: bool) -> int:
        """How many of the words it takes to name a food; 0 if they name none."""
        for length, word in enumerate(words[: 3 if is_a_count else 5], 1):
            if _NOT_A_FOOD.match(word):
                return 0
            if not self._stems.isdisjoint(_stems(word)) or self._foods.match(" ".join(words[:length])):
                following = words[length : length + 1]
                return 0 if is_a_count and following and _NOT_A_FOOD.match(following[0]) else length
        return 0

    def has_chinese(self, candidates: Iterator[str]) -> bool:
        return any(name and (name in self._chinese or self._foods.match(name)) for name in candidates)


def _stems(word: str) -> set[str]:
    return {czech_stem(fold(word)), english_stem(fold(word))} if len(word) > 2 else set()


def _in_a_step(text: str, names: _Names) -> list[Mention]:
    found, mentioned = _all_measures(text, names.are_czech), list[Mention]()
    while found:
        first = last = found.pop(0)
        while (
            found and found[0].unit in units.MEASURED and _RESTATED.fullmatch(text, last.end, found[0].start)
        ):
            last = found.pop(0)
        is_closed = text[last.end : last.end + 1] in (")", "）")
        end = last.end + (is_closed and bool(re.search("[(（]", text[first.start : last.end])))
        if mentioned and is_closed and _ASIDE.fullmatch(text, mentioned[-1].end, first.start):
            # "2 cans of tomatoes (400 g)"
            mentioned[-1] = mentioned[-1]._replace(end=last.end + 1)
        elif not _is_fixed(text, first, end) and (mention := _mention(text, first, last, end, names)):
            mentioned.append(mention)
    return mentioned


def _mention(text: str, first: Measure, last: Measure, end: int, names: _Names) -> Mention | None:
    named_end = _name_after(text, first, end, names) or (
        end if _is_named_before(text, first, end, names) else None
    )
    if not named_end:
        is_stated = text[last.start].isnumeric() or first.quantity > 1
        is_an_amount = last.unit in units.MEASURED and is_stated and not _is_a_vessel(text, end)
        return Mention(first.start, end, False) if is_an_amount else None
    if text[first.start] in "一二两三四五六七八九十半" and first.unit not in units.MEASURED:
        # 一个 is as often "a" as "one".
        is_listed = (first.quantity, first.unit) in names.amounts and text[
            first.start - 1 : first.start
        ] != "另"
        return Mention(first.start, named_end, is_listed) if is_listed or first.quantity != 1 else None
    # "1/2 cibule" may be half an onion or half of them, and an earlier "each" may still hold.
    is_a_share = not first.unit and first.quantity < 1
    return Mention(
        first.start, named_end, not is_a_share and not _ONE_AT_A_TIME.search(_sentence_before(text, first))
    )


def _all_measures(text: str, czech: bool) -> list[Measure]:
    found = [each for each in measures(text) if czech or not text[: each.end].rstrip(".").endswith("hr")]
    for word in _WORD.finditer(text):
        key = word[0].lower()
        if czech:
            may_open = key not in ("a", "ten") and (
                key in NUMBER_WORDS or key in units.SINGULARS or key in units.MODIFIERS
            )
        else:
            may_open = key in NUMBER_WORDS
        worded = measure_in_words(text, word.start()) if may_open else None
        if not worded or any(other.start < worded.end and worded.start < other.end for other in found):
            continue
        # "an egg", "half the flour" and "a pinch" are right for any amount.
        is_a_count = worded.quantity > 1 and not is_fixed_by(text, worded.end)
        if worded.unit in units.MEASURED or is_a_count:
            found.append(worded)
    return sorted(found)


def _sentence_before(text: str, measure: Measure) -> str:
    return _SENTENCE_END.split(text[max(0, measure.start - 120) : measure.start])[-1]


def _is_fixed(text: str, measure: Measure, end: int) -> bool:
    if measure.unit in (*units.LENGTHS, "serving", "batch") or re.match(
        r"\s*+[*×]\s*+[^\d\s份]", text[end : end + 6]
    ):
        return True
    before = _sentence_before(text, measure)
    following = re.split(
        r"\b(?:and|then|a(?= \w+[áíe]me\b)|until)\b", _CLAUSE_END.split(text[end : end + 80])[0]
    )[0]
    # "1 tsp each of salt and pepper" is no amount for one piece.
    following = re.sub(r"^ each\b", "", following) if measure.unit in units.SPOONS else following
    if _NO_AMOUNT_AFTER.search(before) or _ONE_AT_A_TIME.search(
        f"{_CLAUSE_END.split(before)[-1]} {following}"
    ):
        return True
    if measure.unit in units.MEASURED:
        return False
    # "1/2 of the onions" is a share, and "na 4 plátky" a way to cut.
    is_a_share = (
        not measure.unit and measure.quantity < 1 and re.match(" (?:of|the|ze?) ", text[end : end + 5])
    )
    is_glued = not measure.unit and text[end : end + 1].isalpha()
    return bool(is_a_share or is_glued or re.search(r"\b(?:na|in) $|/$", before))


def _name_after(text: str, measure: Measure, end: int, names: _Names) -> int | None:
    """Where the name that follows a measure ends."""
    name = _NAME.match(text, end)
    if not name or not name[1].strip():
        return None
    if name[1][0] >= "⺀":
        following = re.sub("^(?:左右)?的?", "", name[1])
        if not measure.unit or _VESSEL.match(following):
            return None
        reach = range(3) if measure.unit in units.MEASURED else range(1)
        candidates = (following[skip : skip + size] for skip in reach for size in range(1, 7))
        return end if names.has_chinese(candidates) else None
    words = []
    for word in _WORD.finditer(text, *name.span(1)):
        if word[0].lower() in _ENDS_A_NAME or is_function_word(word[0].lower()):
            break
        words.append(word)
    length = names.length_in([word[0].lower() for word in words], not measure.unit)
    # With no number before it, a spoon may be the tool: "lžící vmícháme mouku".
    if measure.figures[0].start == measure.figures[0].end and not all(
        is_adjective(w[0]) for w in words[: length - 1]
    ):
        return None
    return words[length - 1].end() if length else None


def _is_named_before(text: str, measure: Measure, end: int, names: _Names) -> bool:
    """As in "mouku (200 g)" and "盐 3 克"."""
    before = _LEAD_IN.sub("", text[max(0, measure.start - 40) : measure.start])
    if not measure.unit or not before or _is_a_vessel(text, end):
        return False
    if before[-1] >= "⺀":
        is_last = text[end : end + 1] in "和与" or not text[end].isalpha()
        is_figure = measure.unit in units.MEASURED or (text[measure.start].isdigit() and is_last)
        return (
            is_figure and before[-1].isalpha() and names.has_chinese(before[-size:] for size in range(1, 7))
        )
    is_an_aside = text[: measure.start].rstrip().endswith(":") or text[end:].lstrip()[:1] == ")"
    return is_an_aside and before[-1].isalpha() and bool(names.length_in(words_of(before)[-1:], False))


def _is_a_vessel(text: str, end: int) -> bool:
    following = text[end : end + 30].lstrip()
    return bool(_VESSEL.match(following)) or any(map(_NOT_A_FOOD.match, words_of(following)[:2]))
