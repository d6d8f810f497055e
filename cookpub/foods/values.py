"""What is found in an ingredient line or a method, as plain values that a recipe's reading can store."""

from typing import NamedTuple

from cookpub.foods.table import Food


class Mention(NamedTuple):
    # An id. None for a dish that the table lacks, and for a step that takes flour without naming it.
    food: str | None
    # Not always the table's: "gluten-free" takes one away, and a side dish only may have its own.
    allergens: frozenset[str]
    may: frozenset[str]
    # A method serves it beside the dish.
    is_beside: bool = False


class Naming(NamedTuple):
    """What is made of a name."""

    # None unless it is sure. A tool is sure, and has none.
    food: Food | None
    is_sure: bool
    guess: Food | None = None
    # Where it is not sure: the words that are not accounted for, and those of the name that they are in.
    # Words in a remark are in no name.
    strange: tuple[str, ...] = ()
    unknown_name: tuple[str, ...] = ()
    # Foods that are named by words which stand apart: both oils of "olej (řepkový či olivový)".
    also: tuple[Food, ...] = ()
    # The ids of foods whose names are only parts of this one's: the milk of "mléko, kokosové".
    absorbed: tuple[str, ...] = ()


class Mentions(NamedTuple):
    """Every food that a line names, remarks and alternatives included."""

    named: tuple[Mention, ...] = ()
    # False when its food is doubted, or is one of the user's own whose allergens are not given.
    is_known: bool = False


class Sentence(NamedTuple):
    text: str
    mentions: tuple[Mention, ...]
