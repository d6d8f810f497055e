"""The foods that a name leaves the cook to choose from: "butter or oil"."""

import re

from cookpub.foods.catalogue import Foods
from cookpub.language.endings import is_adjective
from cookpub.language.patterns import pattern
from cookpub.recipes.reading.line.amounts import amount_in, is_in_brackets
from cookpub.recipes.reading.line.clauses import FoodNamed
from cookpub.recipes.reading.line.remarks import (
    before_brackets,
    is_function_word,
    names_something,
    opens_a_remark,
    words_of,
)
from cookpub.recipes.values import Alternative

_OR = pattern(r"[\s,，(（]*+(?:(?:<joins.and> )?<joins.or>|(?<=\s)/\s)\s*+", re.I)
_COMMA = pattern(r"(?<!\d),|[，、]")


def alternatives_in(name: str, foods: Foods, food_named: FoodNamed) -> tuple[Alternative, ...]:
    """Empty where "or" joins no foods: "2 onions, chopped or sliced"."""
    if not (joint := _OR.search(name)):
        return ()
    first, *others = _OR.split(name)
    listed = [_bare(text) for text in _COMMA.split(first)]
    is_set_off = joint[0].lstrip()[0] in ",，(（"
    is_a_list = len(listed) == 1 or all(map(food_named, listed))  # "sugar, honey or syrup"
    if not is_set_off and (not is_a_list or is_in_brackets(name, joint.start())):
        return ()  # The choice is a remark's own: "rub (best on pork or beef)".
    stated = [amount_in(_bare(text)) for text in others]
    names = [*(listed if is_a_list else listed[:1]), *(each.name for each in stated)]
    names = [text for text in names if not opens_a_remark(text)]
    if len(names) > 1 and not is_set_off and not stated[-1].measure:
        names = _with_the_shared_word(names, foods)
    # In "olej na smažení nebo pečení" an unknown word is another purpose.
    has_a_purpose = any(map(is_function_word, words_of(before_brackets(first))))
    found = [Alternative(text, food.id if (food := food_named(text)) else None) for text in names]
    found = [each for each in found if each.food or (names_something(each.name) and not has_a_purpose)]
    return tuple(found) if len(found) > 1 else ()


def _bare(text: str) -> str:
    return _COMMA.split(before_brackets(text))[0].strip(" )）.。")


def _with_the_shared_word(names: list[str], foods: Foods) -> list[str]:
    """As in "chicken or beef stock", "fresh or frozen peas" and "mléko kravské nebo sójové"."""
    *others, last = names
    if not names_something(last):
        opening, *rest = names[0].split()
        return [*others, f"{opening} {last}" if rest and is_adjective(rest[-1]) else last]
    before, _, shared = last.rpartition(" ")
    for place, name in enumerate(others if before else ()):
        is_listed = foods.ids_as_listed(f"{name.split()[-1]} {shared}".lower()) and name not in last
        if is_listed or not names_something(name):
            others[place] = f"{name} {shared}"
    return [*others, last]
