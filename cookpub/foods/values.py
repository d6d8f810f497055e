"""What is found in an ingredient line or a method, as plain values that a recipe's reading can store."""

from typing import NamedTuple


class Mention(NamedTuple):
    # An id. None for a dish that the table lacks, and for a step that takes flour without naming it.
    food: str | None
    # Not always the table's: "gluten-free" takes one away, and a side dish only may have its own.
    allergens: frozenset[str]
    may: frozenset[str]


class Mentions(NamedTuple):
    """Every food that a line names, remarks and alternatives included."""

    named: tuple[Mention, ...] = ()
    # False when some word of the line may be a food that the table does not know.
    is_known: bool = False


class Sentence(NamedTuple):
    text: str
    mentions: tuple[Mention, ...]
