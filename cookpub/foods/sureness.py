"""Which food some words name, and whether that is sure. It is when every word is accounted for."""

from collections.abc import Sequence
from itertools import dropwhile

from cookpub.foods.candidates import Line
from cookpub.foods.cues import is_cooked_on
from cookpub.foods.in_line import Eaten
from cookpub.foods.lexicon import DISH, FOOD, TOOL, Word, ends_of
from cookpub.foods.parts import JOINTS, Part, names_a_food
from cookpub.foods.plain_words import IS_PLAIN, describes, is_a_measure, makes_a_product
from cookpub.foods.scattered_names import Found, names_among
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.foods.values import Naming
from cookpub.language.endings import is_a_verbal_noun, is_locative_adjective, may_be_locative
from cookpub.language.tokens import is_han

_LONGEST_NOUN_PHRASE = 3


def naming_of(passage: Passage, lexicon: TextLexicon) -> Naming:
    food = _only_food(passage)
    return Naming(food, True, food) if food else _judged(Line(passage, lexicon))


def _only_food(passage: Passage) -> Food | None:
    """The short way for the commonest names: one food among plain words, as in "ripe plums, halved"."""
    words, terms = passage.words, passage.terms
    if len(terms) != 1 or passage.cues or terms[0].kind != FOOD:
        return None
    start, end, food = terms[0].start, terms[0].end, terms[0].food
    if end - start == 1 and not names_a_food(words[start]):
        return None
    if end - start == len(words):
        return food
    pause = end if end < len(words) and words[end].folded in ",(" else len(words)
    for word in (*words[:start], *words[end:pause]):
        if not (word.folded.isalpha() and describes(word, food)) or word.means:
            return None
    if not all(IS_PLAIN[word.text] and not makes_a_product(word) for word in words[pause:]):
        return None
    forms = {form for word in words for form in word.forms}
    spelt = (name for word in words for form in forms.intersection(word.longer) for name in word.longer[form])
    return None if any(name.sense.food != food and forms.issuperset(name.forms) for name in spelt) else food


def _judged(line: Line) -> Naming:
    found = line.longest_names()
    if not found:
        return _with_no_food(line)
    whole = next((each for each in found if not _strange_in_name(line, each)), None)
    best, strange = (whole, []) if whole else (found[0], _strange_in_name(line, found[0]))
    food, kinds = line.kind_of(best), line.other_kinds(best)
    also = (food, *(each.food for each in kinds))
    if strange or any(each.is_unusual and each.places[0] in line.name for each in line.eaten):
        is_a_product = strange and ends_of(line.words, max(best.places) + 1, "product")
        return _doubt(line, None if is_a_product else food, strange, line.name)._replace(also=also[1:])
    if best.is_own and (purpose := _telling_purpose(line)):
        return _doubt(line, None, purpose[1:], line.name)._replace(also=also)
    read = {*best.places, *line.excused, *(at for each in kinds for at in each.places)}
    for part in line.remarks:
        if strange := _strange_in_remark(line, part, read, food):
            is_a_name = part.joint == "or" and not any(line.words[at].alone for at in part.places)
            return _doubt(line, food, strange, strange if is_a_name else ())._replace(also=also)
    return Naming(food, True, food, also=also, absorbed=_absorbed(line, best))


def _telling_purpose(line: Line) -> list[int]:
    """What makes another product of a name that the table lacks: "směs na guláš", but not "na ozdobu"."""
    for joint, _, places in line.remarks[:1]:
        words = [line.words[at] for at in places]
        follows_the_name = joint == "for" and "for" in words[0].means and places[0] - 1 in line.name
        if follows_the_name and not all(IS_PLAIN[word.text] and not word.alone for word in words[1:]):
            return places
    return []


def _with_no_food(line: Line) -> Naming:
    is_a_tool = any(term.kind == TOOL and term.start in line.name for term in line.passage.terms)
    rest = [word for at, word in enumerate(line.words) if at not in line.excused and word.folded.isalpha()]
    is_plain = not line.eaten and all(IS_PLAIN[word.text] for word in rest)
    if (is_a_tool and is_plain) or not (rest or line.passage.terms):
        return Naming(None, True)
    if len(line.words) == 1 and (food := line.lexicon.food_called(line.words[0])):
        return Naming(food, True, food)
    glossed = (each.food for part in line.glosses for each in names_among(line.words, part.places))
    return _doubt(line, next(glossed, None), line.name, line.name or range(len(line.words)))


def _doubt(line: Line, guess: Food | None, strange: Sequence[int], places: Sequence[int]) -> Naming:
    """The unknown name loses what only leads up to it, or trails it: "kousek čerstvého uzeného"."""
    words = line.words
    if places is line.name:
        telling = [at for at in places if words[at].alone or not describes(words[at], None)]
        telling = list(dropwhile(lambda at: is_a_measure(words[at]) and not words[at].alone, telling))
        places = [*(telling or places), *_telling_purpose(line)]
    said = words[places[0] : places[-1] + 1] if places else []
    return Naming(
        None, False, guess, tuple([words[at].text for at in strange]), tuple([each.text for each in said])
    )


def _strange_in_name(line: Line, found: Found) -> list[int]:
    words, food = line.words, line.kind_of(found)
    for term in line.passage.terms:  # "onion rings" are no rings of onion.
        rest = [at for at in range(term.start, term.end) if at not in found.places]
        if term.kind == DISH and 0 < len(rest) < term.end - term.start:
            return rest
    kin = {food.id, *line.lexicon.ancestors(food)}
    read = {*found.places, *line.excused}
    for term in line.passage.terms:
        if term.kind == FOOD and term.food and term.food.id in kin:
            read.update(range(term.start, term.end))
    read.update(at for each in line.other_kinds(found) for at in each.places if _is_a_choice(line, at))
    read.update(at for at in line.name if "or" in words[at].means)
    first = min(found.places)
    return [
        at
        for at in line.name
        if at not in read
        and not (at < first and is_a_measure(words[at]))
        and not (describes(words[at], food) or describes(words[at], found.food))
        and not (is_han(words[at].folded) and _is_plain_han(line, at, found))
    ]


def _is_a_choice(line: Line, place: int) -> bool:
    return any("or" in word.means for word in line.words[max(place - 1, 0) : place + 2])


def _is_plain_han(line: Line, place: int, found: Found) -> bool:
    word = line.words[place]
    is_a_product = place - 1 in found.places and ends_of(line.words, place, "product")
    is_a_food = any(place in each.places and set(each.places).isdisjoint(found.places) for each in line.eaten)
    return IS_PLAIN[word.text] and not is_a_product and not is_a_food


def _strange_in_remark(line: Line, part: Part, read: set[int], food: Food) -> list[int]:
    """Any plain word may stand here, and a food that is no second thing to buy."""
    words = line.words
    if part.joint == "for":  # A food here is inflected, unless it starts another line: "na smažení sůl".
        foods = (each.places[0] for each in line.eaten if each.places[0] in part.places[2:])
        return [at for at in foods if _is_uninflected(words[at])] or _cooked_on(line, part, food)
    unread = [at for at in part.places[part.joint in JOINTS :] if at not in read]
    if part.joint not in ("and", "or", "number") and len(unread) > 1:  # "(the soup will be thinner)"
        unread = [at for at in unread if "any dish" not in words[at].means or names_a_food(words[at])]
    for each in line.eaten:
        if own := [at for at in each.places if at in unread]:
            is_read = not each.is_unusual and _is_no_second_food(line, each, part, food)
            if not is_read and not all(describes(words[at], food) for at in own):
                return own
            unread = [at for at in unread if at not in own]
    # "pears (candied)" and "salt and garlic powder", but not "pears, washed, dried and cut".
    is_bare = part in line.glosses or (part is line.remarks[0] and len(part.places) == 1)
    products = [at for at in unread if makes_a_product(words[at])]
    if part.joint == "and" and (named := [at for at in products if not IS_PLAIN[words[at].text]]):
        return named
    return [
        at
        for at in unread
        if not describes(words[at], food) and (not IS_PLAIN[words[at].text] or (is_bare and at in products))
    ]


def _cooked_on(line: Line, part: Part, food: Food) -> list[int]:
    """The words after "na" that may be a food in the locative: "na špeku", "na uzeném"."""
    if "on" not in line.words[part.places[0]].means:
        return []
    strange = []
    for at in part.places[1 : 1 + _LONGEST_NOUN_PHRASE]:
        word, eaten = line.words[at], [each for each in line.eaten if each.places[-1] == at]
        if any(each.food != food and is_cooked_on(each.food, word) for each in eaten):
            return [at]
        if eaten or at in line.excused or "purpose" in word.means or is_a_verbal_noun(word.folded):
            break
        is_last = at == part.places[-1]
        if may_be_locative(word.text) and (
            not IS_PLAIN[word.text] or (is_last and is_locative_adjective(word.text))
        ):
            strange.append(at)
    return strange


def _is_uninflected(word: Word) -> bool:
    return any(name.language == "cs" and name.words == [word.folded] for name in word.alone)


def _is_no_second_food(line: Line, eaten: Eaten, part: Part, food: Food) -> bool:
    other, start = eaten.food, eaten.places[0]
    if not other:
        return False
    if other == food or other.kind == "water" or line.passage.starts("counted", eaten.places[-1] + 1):
        return True
    if line.offers([at for at in range(start) if at not in line.name]):
        return True
    # In "flour (rye and spelt)" both are kinds of it, and in "sugar (+ honey)" one is added.
    is_added = not part.is_bracketed or line.words[part.places[0] - 1].folded in "(["
    if part.joint == "number" or (part.joint == "and" and is_added):
        return False
    if part.joint == "in" and (other.group == "oil" or other.id in ("syrup", "tomato", "vinegar")):
        return True
    family, others = ({each.id, *line.lexicon.ancestors(each)} for each in (food, other))
    is_alike = other.kind == food.kind or other.group == food.group == "oil"
    if not family.isdisjoint(others) or (part.is_bracketed and is_alike):
        return True
    return line.offers(range(start, len(line.words)))


def _absorbed(line: Line, found: Found) -> tuple[str, ...]:
    """None where the line offers a choice, since the other choice may be the plain food."""
    if len(line.glosses) > 1 or line.offers(range(len(line.words))):
        return ()
    parts = (each for each in line.eaten if set(each.places) < set(found.places))
    return tuple([each.food.id for each in parts if each.food and each.food != found.food])
