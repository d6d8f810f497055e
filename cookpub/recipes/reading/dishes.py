"""What a recipe is called: the dish that its title names, and the courses that its labels name."""

from cookpub.language.folding import fold
from cookpub.language.names import Name, Names, has_its_head_first
from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han, tokens
from cookpub.language.vocabulary import Words, folded_words, words
from cookpub.notebook.entry import Entry
from cookpub.recipes.courses import read_label
from cookpub.recipes.values import Naming
from cookpub.store.document import as_text

_DISHES = Names("dishes")
_MOST_WORDS, _MOST_SIGNS = 3, 5
_END_OF_A_NAME = Words("titles.end of a name", "joins.with", "joins.without")
_AND, _EGG = Words("joins.and"), Words("titles.egg")
_CLAUSES = pattern(r"[():,;|/]| [-–—] | (?:<joins.or>|<titles.also called>) ")
_FOR_A_SOUP, _SERVED_WITH = pattern("<titles.for a soup>"), pattern(" <joins.with> (.+)")
_AFTER_THE_SIGNS = pattern("(?<=..)<titles.end of a name>.*|<titles.filler>+$")
_MEAT, _NO_MEAT = pattern("<titles.meat>"), pattern("<titles.no meat>")


def naming_of(entry: Entry) -> Naming:
    dish = dish_in(entry.title)
    course = read_label(as_text(entry.document.get(*words("titles.course key"))) or "")
    category = read_label(entry.category or "")
    tags = (tag for tag in entry.tags if tag.lower() not in words("titles.easy"))
    # What goes into a soup is filed with the soups, and is none.
    filed = [
        label if label and (label.course, dish) != ("soup", "for a soup") else None
        for label in (category, *map(read_label, tags))
    ]
    return Naming(dish, tuple(filter(None, (course, filed[0]))), tuple(filter(None, filed[1:])))


def dish_in(title: str) -> str | None:
    """The meaning in dishes.txt of the title's head noun."""
    for clause in _CLAUSES.split(fold(title[:200]).replace("'s", "")):
        own = _words_of(clause)
        signs = "".join(filter(is_han, own))
        spelt = [word for word in own if not is_han(word)]
        kind = (signs and _dish_in_signs(signs)) or _dish_among(spelt, title.isascii())
        if (garnish := _FOR_A_SOUP.search(clause)) and (kind != "soup" or not garnish.start()):
            return "basic" if kind == "basic" else "for a soup"
        if kind:
            return _with_the_rest(kind, clause)
    return None


def own_name(title: str) -> list[str]:
    """The words of a title before it tells what the dish comes with."""
    own = _words_of(_CLAUSES.split(fold(title).replace("'s", ""))[0])
    return own[: next((at for at in range(1, len(own)) if own[at] in _END_OF_A_NAME), None)]


def _words_of(clause: str) -> list[str]:
    return [word for word in tokens(clause) if word.isalpha() or word == "&"]


def _with_the_rest(kind: str, clause: str) -> str:
    """ "Zelí" is no dinner, and "zelí s uzeným" is one."""
    if kind in ("side", "main/side", "starch", "breakfast/side") and (rest := _SERVED_WITH.search(clause)):
        own = _words_of(rest[1])
        if _dish_among(own, False) == "meat" or (kind != "breakfast/side" and _EGG.among(own)):
            return "main"
    return kind


def _dish_among(own: list[str], is_unaccented: bool) -> str | None:
    found: list[Name] = []
    place = 0
    while place < len(own) and not (place and own[place] in _END_OF_A_NAME):
        for size in range(min(_MOST_WORDS, len(own) - place), 0, -1):
            if names := _DISHES[" ".join(own[place : place + size])] or _as_a_compound(own[place], size):
                found.append(names[0])
                break
        place += size
    dishes = [name for name in found if name.meaning != "meat"]
    if not dishes:
        return "meat" if found else None
    leading = [name for name in dishes if has_its_head_first(name.language)]
    ends_in_its_head = not leading or (is_unaccented and dishes[-1] not in leading)
    kind = (dishes[-1] if ends_in_its_head else leading[0]).meaning
    # "Fish and chips" and "sausage and gravy" are dinners, but "ham and cheese scones" are not.
    before_last = own[max(0, place - 2)]
    is_joined = (before_last == "&" or before_last in _AND) and found[0].meaning == "meat"
    return "meat" if len(dishes) < len(found) and (kind in ("side", "starch") or is_joined) else kind


def _as_a_compound(word: str, size: int) -> list[Name]:
    """A buřtguláš is a guláš."""
    ending = next(filter(word.endswith, folded_words("titles.ends a compound")), None) if size == 1 else None
    return _DISHES[ending] if ending else []


def _dish_in_signs(signs: str) -> str | None:
    name = _AFTER_THE_SIGNS.sub("", signs)
    for size in range(min(_MOST_SIGNS, len(name)), 0, -1):
        if names := _DISHES[name[-size:]]:
            return names[0].meaning
    if _MEAT.search(_NO_MEAT.sub("", name)):
        return "meat"
    if name.startswith(words("titles.cold")):
        return "cold"
    # A stir-fry that is named for its vegetable is one dish of several, even with a little pork in it.
    return "vegetable" if name.endswith(words("titles.vegetable")) else None
