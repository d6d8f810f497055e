"""Choosing the lists of a recipe that hold its ingredients."""

from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import words
from cookpub.recipes.headings import group_of, kind_of
from cookpub.recipes.reading.bare_lines import bare_items
from cookpub.recipes.reading.blocks import LABEL, Block, blocks
from cookpub.recipes.reading.line.amounts import amount_in, amount_of, opens_with
from cookpub.recipes.reading.line.stretches import scanned
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.values import Item

_END_OF_A_NAME = pattern("[ （(，：]")
_FACT = pattern(
    r"\W*+(?:<list_facts.label>|(?:\w++\W++){0,3}<list_facts.end of a label>)[*_ ]*+[:：]"
    r"|[*_]*+<list_facts.opening>[ :]"
    r"|[*_]*+(?:<list_facts.before a count> )?\d[\d –-]*+<list_facts.counted>$"
)


def ingredient_items(outline: Outline) -> list[Item]:
    found = blocks(outline)
    has_amounts_title = any(kind_of(block.title) == "amounts" for block in found)
    chosen = (
        (has_amounts_title and _under(found, "amounts"))
        or _under(found, "ingredients")
        or _unannounced(found)
        or [(Block("", 0, bare_items(outline, _is_an_amount)), None)]
    )
    return [
        item if item.group or not group else item._replace(group=group)
        for block, group in chosen
        for item in block.items
        if not _is_a_fact(item.text) and not _is_a_tool(item.text)
    ]


def _is_a_fact(text: str) -> bool:
    """Whether an item gives a time, the servings or a note."""
    if "=" in text and text[0].isdigit() and amount_in(text).name.startswith("="):  # "1 tbsp = 15 ml"
        return True
    return bool(_FACT.match(text.lower()))


def _is_a_tool(text: str) -> bool:
    if text[0] < "⺀":
        return False
    name = _END_OF_A_NAME.split(text, maxsplit=1)[0]
    # "米饭一碗" is a bowl of rice, not a bowl.
    return name.endswith(words("list_facts.end of a tool")) and amount_in(text).unit in (None, "pcs")


def _under(found: list[Block], wanted: str) -> list[tuple[Block, str | None]]:
    chosen: list[tuple[Block, str | None]] = []
    section = 0  # the level of the title that opened the section
    skipped = 0  # the level of a title within it, such as Tools, whose lists are left out
    group, taken = None, False
    for block in found:
        kind = kind_of(block.title) if block.title else None
        doubtful = taken and (not block.title or block.level == LABEL)
        if block.level and block.level <= skipped:
            skipped = 0
        if kind == wanted or (section and kind == "ingredients"):
            doubtful = block.level == LABEL and bool(chosen) and not section
            section, skipped, taken = min(section or LABEL, block.level), 0, False
        elif not section or skipped:
            continue
        elif kind == "aside" and block.level > section:
            skipped = block.level
            continue
        elif kind or block.closes or (0 < block.level <= section and taken and not _continues(block)):
            section = 0
            continue
        if block.level:
            group = group_of(block.title)
        if block.items and not ((doubtful or block.numbered) and _are_steps(block)):
            chosen.append((block, group))
            taken = True
    return chosen


def _continues(block: Block) -> bool:
    """Whether a title as high as the section's own is still a sub-group, as "For the sauce" is."""
    return _has_amounts(block.items) or (block.level == LABEL and not _are_steps(block))


def _unannounced(found: list[Block]) -> list[tuple[Block, str | None]]:
    """With no title to go by: the first list that has amounts, and those like it that follow."""
    chosen: list[tuple[Block, str | None]] = []
    group, skipped = None, 0
    part = 0  # the level of the title over the last list
    for block in found:
        if block.level:
            group = group_of(block.title) if block.level > 1 else None
            if not skipped or block.level <= skipped:
                skipped = block.level if block.level > 1 and kind_of(block.title) else 0
        items = [item for item in block.items if not _is_a_fact(item.text)]
        if not skipped and (block.is_announced or _has_amounts(items)):
            chosen.append((block, group))
            part = block.level or part
        elif 1 < part < skipped:  # A part has its own method, and the next part may follow.
            continue
        elif chosen and (skipped or items):
            break
    return chosen


def _is_an_amount(text: str) -> bool:
    """Whether a line is an amount of something, as opposed to a sentence that mentions one."""
    line = scanned(text)
    stated = amount_of(line)
    if not stated.measure or not stated.name:
        return False
    if opens_with(line, stated.measure):
        return True
    rest = text[stated.measure.end :].replace("（", "(").partition("(")[0]
    return len(stated.name.split()) <= 4 and len(rest.strip(" *_).")) < 3 and "，" not in stated.name


def _has_amounts(items: list[Item]) -> bool:
    return bool(items) and sum(_is_an_amount(item.text) for item in items) * 3 >= len(items)


def _are_steps(block: Block) -> bool:
    if _has_amounts(block.items):
        return False
    sentences = sum(item.text[-1] in ".。!" or item.text.count(" ") > 4 for item in block.items)
    return sentences * 2 >= len(block.items) or (block.numbered and not block.title)
