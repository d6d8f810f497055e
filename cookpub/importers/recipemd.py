"""RecipeMD: Markdown in which two rules set the ingredients apart, with amounts in emphasis."""

import re
from dataclasses import dataclass, field

import pyromark

from cookpub.foods.catalogue import load_foods
from cookpub.importers.recipe import Recipe, Section, counts_servings
from cookpub.language.folding import tidy
from cookpub.recipes.headings import kind_of
from cookpub.recipes.reader import read_line

_BULLET = re.compile(r"^[ \t]*+(?:[-*+]|\d{1,9}[.)])(?:\s++|$)", re.MULTILINE)
_NUMBER = re.compile(r"[.,]?\d|[¼-¾⅐-⅞]")
# A diary opens its items with a year, a day or an hour.
_WHEN = re.compile(r"(?:19|20)\d\d(?:-\d\d){0,2}:?|\d\d?\. ?\d\d?\.(?: ?\d{4})?:?|\d\d?:\d\d")
# A comma between two digits is a decimal comma.
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
# Deep enough for a list, its item, the item's paragraph, the emphasis and its text.
_DEPTH = 5
_LONGEST_GROUP_PATH = 40


@dataclass
class _Node:
    """A Markdown element, and its place in the file's bytes."""

    kind: str
    start: int
    end: int
    level: int = 0
    children: list["_Node"] = field(default_factory=list)


def read_recipemd(text: str) -> Recipe | None:
    """None for anything doubtful or invalid, which then comes in as an ordinary note."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    data, blocks = text.encode(), _outline(text)
    rules = [index for index, block in enumerate(blocks) if block.kind == "Rule"]
    if not rules or blocks[0].level != 1 or data[: blocks[0].start].strip():
        return None
    closing = rules[1] if len(rules) > 1 else len(blocks)
    head, listing = blocks[: rules[0] + 1], blocks[rules[0] + 1 : closing]
    if not _lists_ingredients(listing, data, len(rules) > 1) or not (recipe := _described(head, data)):
        return None
    recipe.ingredients = _groups(listing, data)

    method = data[blocks[closing].end :].decode().strip("\n").rstrip() if len(rules) > 1 else ""
    # Link definitions make no element, so they lie between the others.
    parts = [head[-1], *(part for block in listing for part in _items([block]) or [block])]
    definitions = _between(parts, blocks[closing].start if len(rules) > 1 else len(data), data)
    if steps := [block for block in (method, definitions) if block]:
        recipe.steps = [Section(steps)]
    # Headings may hold more than the note got: a link's address, or a group with nothing in it.
    for block in (head[0], *(block for block in listing if block.level)):
        recipe.keep("", _text(block, data).strip("#=- \n"), if_new=True)
    return recipe


def _outline(text: str) -> list[_Node]:
    path = [_Node("", 0, 0)]
    for event, place in pyromark.events_with_range(text):
        name, detail = _named(event)
        if name == "End":
            path.pop()
            continue
        kind, detail = _named(detail) if name == "Start" else (name, None)
        level = int(detail["level"][1]) if kind == "Heading" and isinstance(detail, dict) else 0
        node = _Node(kind, place["start"], place["end"], level)
        if len(path) <= _DEPTH:
            path[-1].children.append(node)
        if name == "Start":
            path.append(node)
    return path[0].children


def _named(event: object) -> tuple[str, object]:
    return next(iter(event.items())) if isinstance(event, dict) else (str(event), None)


def _text(node: _Node, data: bytes) -> str:
    return data[node.start : node.end].decode()


def _inside(node: _Node, data: bytes) -> str:
    """The text of a heading or of emphasis, without its markers."""
    return tidy(data[node.children[0].start : node.children[-1].end].decode()) if node.children else ""


def _between(nodes: list[_Node], end: int, data: bytes) -> str:
    starts = [node.start for node in nodes[1:]] + [end]
    gaps = (data[node.end : start].decode().strip() for node, start in zip(nodes, starts, strict=True))
    return "\n".join(filter(None, gaps))


def _items(blocks: list[_Node]) -> list[_Node]:
    return [item for block in blocks if block.kind == "List" for item in block.children]


def _lists_ingredients(listing: list[_Node], data: bytes, is_closed: bool) -> bool:
    items = _items(listing)
    if not items or any(block.kind not in ("List", "Heading") for block in listing):
        return False
    kinds = {kind_of(title) for block in listing if block.level and (title := _inside(block, data))}
    lines = [_amount_and_name(item, data) for item in items]
    if "method" in kinds or not all(name and (not amount or _NUMBER.match(amount)) for amount, name in lines):
        return False
    if amounts := [amount for amount, _ in lines if amount]:
        return not all(map(_WHEN.fullmatch, amounts))
    if not is_closed and not (listing[0].kind == "List" and any(block.level for block in listing)):
        return False  # Any note may have a heading, a rule and a list.
    # With no amount in emphasis, any sign of an ordinary note means that it is one.
    is_numbered = any(_text(item, data).lstrip()[0].isdigit() for item in items)
    return not (any(kinds) or is_numbered or any(_is_from_a_plain_note(name) for _, name in lines))


def _is_from_a_plain_note(line: str) -> bool:
    if _NUMBER.match(line) or line.startswith(("**", "[ ]", "[x]", "[[")) or line.endswith(tuple(".!?。")):
        return True
    return ": " in line or "：" in line or read_line(line, load_foods()).unit not in (None, "pcs")


def _amount_and_name(item: _Node, data: bytes) -> tuple[str, str]:
    if not item.children:
        return "", ""
    first = item.children[0]
    opening = first.children[0] if first.kind == "Paragraph" and first.children else first
    if opening.kind == "Emphasis":
        amount, name = _inside(opening, data), data[opening.end : item.end].decode()
    else:
        amount, name = "", _BULLET.sub("", _text(item, data), count=1)
    # A nested list is part of its ingredient.
    first_line, _, rest = name.partition("\n")
    wrapped, *nested = _BULLET.split(rest)
    remark = f" ({'; '.join(map(tidy, nested))})" if nested else ""
    return amount, tidy(f"{first_line} {wrapped}{remark}")


def _groups(listing: list[_Node], data: bytes) -> list[Section]:
    groups = [Section([])]
    titles: dict[int, str] = {}
    for block in listing:
        if block.level:
            titles = {level: title for level, title in titles.items() if level < block.level}
            titles[block.level] = _inside(block, data)
            path = " / ".join(titles.values())
            groups.append(Section([], path if len(path) <= _LONGEST_GROUP_PATH else titles[block.level]))
        for item in _items([block]):
            amount, name = _amount_and_name(item, data)
            zero = "0" if amount.startswith((".", ",")) else ""
            groups[-1].lines.append(f"{zero}{amount} {name}".strip())
    return [group for group in groups if group.lines]


def _described(head: list[_Node], data: bytes) -> Recipe | None:
    """From the title to the first rule: a description, then tags and yields in either order."""
    title, *blocks, rule = head
    lists: dict[str, list[str]] = {}
    taken = [title]
    for block in blocks:
        kind = block.children[0].kind if block.kind == "Paragraph" and len(block.children) == 1 else ""
        if kind in ("Emphasis", "Strong") and kind not in lists:
            parts = _COMMA.split(_inside(block.children[0], data))
            lists[kind] = [part.strip() for part in parts if part.strip()]
            taken.append(block)
        elif lists:
            return None
    yields = lists.get("Strong", [])
    if not title.children or not all(map(_NUMBER.match, yields)):
        return None
    servings = next(filter(counts_servings, yields), yields[0] if yields else "")
    others = ", ".join(amount for amount in yields if amount != servings)
    description_end = taken[1].start if lists else rule.start
    description = data[title.end : description_end].decode().strip("\n").rstrip()
    definitions = _between(taken[1:], rule.start, data) if lists else ""
    return Recipe(
        title=_plain(_text(title, data)),
        description=f"{description}\n\n{definitions}".strip("\n"),
        servings=servings.rsplit(" ", 1)[0] if counts_servings(servings) else servings,
        tags=lists.get("Emphasis", []),
        other_fields={"yield": others} if others else {},
        is_markdown=True,
    )


def _plain(markdown: str) -> str:
    events = map(_named, pyromark.events(markdown))
    return tidy("".join(str(text) for name, text in events if name in ("Text", "Code", "InlineHtml")))
