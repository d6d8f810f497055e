"""What to ask for in a shop: a food's name without a recipe's asides, but with what matters at the shelf."""

from collections.abc import Sequence
from typing import NamedTuple

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.plain_words import shelf_marks
from cookpub.foods.qualities import Qualities, fat_percent, qualities_in
from cookpub.foods.table import food_set
from cookpub.language.declension import agreeing_with
from cookpub.language.detection import language_of
from cookpub.language.endings import ENGLISH_ATTRIBUTE, is_adjective
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import words
from cookpub.pantry.plain_names import stems_of

_ASIDE = pattern(r"(?<!\d),|,(?!\d)|[;(，（。]| [-–—] |$")
# The commas of "bone-in, skin-on thighs" come before the food, and start no aside.
_DESCRIBED = pattern(rf"(?i)(?:(?:(?:{ENGLISH_ATTRIBUTE}|<goods.describing>) ?)+, )+(?=\w)")
# The table also has abbreviations, and Czech genitives that no stem would find: "kuřecích stehen".
_NOT_ON_A_LIST = pattern(r"\.|^\w+(?:[ýí]ch|[éí]ho) ")
_ENDING = pattern(r"[aáeéěiíouůyý]+\b")
_IN_A_TIN = frozenset(("tinned", "can"))
# The plain food may stand in for one with these qualities. Any other sets it apart.
_PREFERENCES = ("sweet", "ground", "boned", "bone-in", "fillet", "unsalted", "firm", "white", "dark", "dijon")


class Wording(NamedTuple):
    """What a name says of its food."""

    # The table's name that it uses; None where the words must stay as they are.
    listed: str | None
    # Equal for the same cut or sort, and empty for the food in general.
    sort: str = ""
    marks: tuple[str, ...] = ()
    # It has words besides the table's name.
    says_more: bool = False

    @property
    def apart(self) -> tuple[str, ...]:
        return tuple(mark for mark in self.marks if mark in shelf_marks() and mark not in _PREFERENCES)


def head_of(name: str) -> str:
    """A name up to its first aside."""
    described = _DESCRIBED.match(name)
    start = described.end() if described else 0
    return (name[:start] + _ASIDE.split(name[start:])[0]).strip() or name


def wording_of(name: str, chosen: str, qualities: Qualities, food: Food | None, foods: Foods) -> Wording:
    """`chosen` is the part of the name that is bought, where it offers a choice."""
    head = head_of(name)
    if not food:
        return Wording(None, " ".join(stems_of(head)) or head, says_more=head != name)
    has_sorts = food.id in food_set("sorted")
    stems = set(stems_of(chosen))
    used = [
        each
        for names in food.names.values()
        for each in names
        if (each in chosen if _is_han(each) else stems.issuperset(stems_of(each)))
    ]
    used = [_plain_form(each, food) for each in used]
    listed = max(used, key=lambda each: (has_sorts and bool(_sort(each, food)), len(each)), default=None)
    listed = listed or food.name(language_of(name) or "en")
    says_more = name != listed if _is_han(name) else not set(stems_of(name)) <= set(stems_of(listed))
    sort, marks = _sort(listed, food) if has_sorts else "", _marks(chosen, qualities, food)
    if food.id in ("beef", "pork") and not (sort or marks or _is_han(head)) and (cut := _sort(head, food)):
        return Wording(None, cut, says_more=head != name)  # One that the table does not know.
    return Wording(listed, sort, marks, says_more)


def shelf_name(food: Food, wordings: Sequence[Wording], language: str, aside: bool = False) -> str:
    """One name for what these ask for. The first says which sort it is; `aside` puts that in brackets."""
    first, everyday = wordings[0], food.name(language)
    used = sorted(
        {each.listed or "" for each in wordings if each.sort == first.sort}, key=lambda n: (-len(n), n)
    )
    is_own = used[0] in food.names.get(language, ()) and not _NOT_ON_A_LIST.search(used[0])
    if first.sort:
        name = used[0] if is_own else f"{everyday} ({used[0]})"
    else:
        # 姜片 is ginger, once it is sliced; "hrudí" is short for "hovězí hrudí".
        is_form = food.kind == "egg" or used[0].endswith(words("goods.prepared")) or not _sort(used[0], food)
        name = used[0] if is_own and len(used) == 1 and not is_form else everyday
    marked = name
    for mark in reversed(first.marks):
        marked = with_mark(marked, mark, language)
    return f"{name} ({marked.replace(name, '').strip()})" if aside and marked != name else marked


def _plain_form(listed: str, food: Food) -> str:
    """Of two Czech names that differ only in their endings, the table has the plain one first."""
    names, bare = food.names.get("cs", ()), _ENDING.sub("", listed)
    return next(each for each in names if _ENDING.sub("", each) == bare) if listed in names else listed


def _sort(listed: str, food: Food) -> str:
    """What one of a food's names says beyond its everyday ones."""
    everyday = [names[0] for names in food.names.values() if names]
    if _is_han(listed):
        return "" if any(listed in each for each in everyday) else listed
    if food.id == "canned-tomatoes":  # All of them are in a tin.
        listed = " ".join(
            word for word in listed.split() if len(word) > 2 and not _IN_A_TIN & qualities_in(word)
        )
    own = set(stems_of(listed)) - set(stems_of(" ".join(everyday)))
    return " ".join(sorted(stem[:5] for stem in own))


def _marks(chosen: str, qualities: Qualities, food: Food) -> tuple[str, ...]:
    marks = [
        mark
        for mark, ids in shelf_marks().items()
        if mark in qualities and (food.kind in ids or food.id in ids)
    ]
    # Thyme is dried and parsley fresh, unless a recipe says otherwise.
    usual = "dried" if food.long_cycle else "fresh" if food.kind == "herb" else None
    percent = fat_percent(chosen) if food.group == "dairy" or food.kind == "sweet" else None
    return (*(mark for mark in marks if mark != usual), *([f"{percent:g}%"] if percent else []))


def with_mark(name: str, mark: str, language: str) -> str:
    """ "losos" as "uzený losos". A mark is a quality, or a share of fat."""
    if mark not in shelf_marks():
        return f"{name} {mark.replace('.', ',') if language == 'cs' else mark}"
    if mark in qualities_in(name):
        return name
    template, *_ = words(f"shelf_marks.{mark}", language) or words(f"shelf_marks.{mark}", "en")
    before, _, after = template.partition("{}")
    if is_adjective(before.strip()):
        before = f"{agreeing_with(name, before.strip())} "
    return before + name + after


def _is_han(text: str) -> bool:
    return max(text, default="") >= "⺀"
