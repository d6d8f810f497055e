"""A Markdown body as titles, each with the bullets, table rows or definitions that follow it."""

import re
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.quantities import units
from cookpub.recipes.reading.lines import MAX_LINE, read
from cookpub.recipes.reading.markup import hide_markup, shown
from cookpub.recipes.reading.titles import kind_of
from cookpub.store.markdown import prose_line_places

# The level of a bold line or one that ends in a colon: below every heading.
LABEL = 7

_BULLET = pattern(r"([\s>]*+)(?:[-*+]\s|[•·–]|(\d{1,3})(?:[.)]\s|、))\s*+(?:\[[ xX]\]\s*+)?")
_CELL = pattern(r"(?:[^|\\]|\\.)+")
_SIZE_OF_A_TITLE = 80


class Item(NamedTuple):
    """`text` is the cells joined by tabs. Each cell's place is its offset in the body and its length."""

    text: str
    line: int
    places: tuple[tuple[int, int], ...]
    parent: str | None = None
    # The unit that a table's head gives to its bare numbers.
    unit: str | None = None


class Block(NamedTuple):
    """One list. With a level of 0 it follows a paragraph, not a title."""

    title: str
    level: int
    items: list[Item]
    numbered: bool = False
    closes: bool = False


def blocks(body: str) -> list[Block]:
    scanner = _Scanner()
    for number, start, text in prose_line_places(body):
        stripped = text.strip()
        # Most of a recipe is method, where only the next title matters.
        if stripped and not (
            scanner.in_method
            and (len(stripped) > _SIZE_OF_A_TITLE or stripped[0].isdigit() or stripped[:2] in ("- ", "* "))
        ):
            scanner.feed(number, start, text, stripped)
    return scanner.blocks


@lru_cache(maxsize=256)  # Most recipes have the same few.
def _title(text: str) -> str:
    return shown(hide_markup(text[:MAX_LINE])).strip("#:： ")


def _is_bold(text: str) -> bool:
    mark = text[:2]
    whole = mark in ("**", "__") and text.endswith(mark) and text.count(mark) == 2
    return whole and len(text) <= _SIZE_OF_A_TITLE


def _is_plain_title(text: str) -> bool:
    return (
        len(text) < 20 and text[-1] != "." and text.count(" ") < 2 and ":" not in text and bool(kind_of(text))
    )


def _is_label(text: str) -> bool:
    return len(text) <= _SIZE_OF_A_TITLE and text.rstrip("*_")[-1:] in (":", "：")


class _Scanner:
    def __init__(self) -> None:
        self.blocks = [Block("", 0, [])]
        self.paragraph: Item | None = None  # the line before, where that was plain text
        self.bullet: tuple[int, Item] | None = None  # the bullet before, and its indent
        self.parent: tuple[int, str] | None = None  # a bullet that names a group, and its indent
        self.wrapped = 0  # the number of the line on which a bullet's text would go on
        self.row = 0  # the number of the line on which a table would go on
        self.in_div = self.in_method = False
        self.table_unit: str | None = None
        self.bare = False  # whether plain lines count as items

    def feed(self, number: int, start: int, text: str, stripped: str) -> None:
        first, paragraph, self.paragraph = stripped[0], self.paragraph, None
        if first in "-=*_|:" and not stripped.strip("-=*_|: "):
            self._rule(number, stripped, paragraph)
        elif marker := _BULLET.match(text):
            self._bullet(number, start, text, marker)
        elif first == "#" and (level := len(stripped) - len(stripped.lstrip("#"))) < LABEL:
            self._open(_title(stripped), level)
        elif first == ":" and stripped[1].isspace():
            self._definition(number, start + text.index(":") + 1, stripped[1:], paragraph)
        elif number == self.row and "|" in text:
            self.row += 1
            cells = [_item(number, start + cell.start(), cell[0]) for cell in _CELL.finditer(text)]
            self._add(cells, self.table_unit)
        elif first == "<" and stripped.startswith(("<div", "</div")):
            self._div(stripped)
        else:
            self._text(_item(number, start, text), text[0].isspace())

    def _div(self, tag: str) -> None:
        if "ingredien" in tag.lower():
            self._open("Ingredients", 1)
            self.in_div = True
        elif self.in_div and tag.startswith("</"):
            self.blocks.append(Block("", 0, [], closes=True))
            self.in_div = self.bare = False

    def _open(self, title: str, level: int) -> None:
        self.blocks.append(Block(title, level, []))
        self.bullet = self.parent = None
        kind = kind_of(title)
        self.in_method = kind in ("method", "aside") and level < LABEL
        self.bare = kind == "ingredients" or (self.bare and level == LABEL)

    def _retract(self, paragraph: Item) -> None:
        """Takes back a line that turned out to be a term, a heading or the head of a table."""
        items = self.blocks[-1].items
        if items and items[-1] is paragraph:
            items.pop()
        elif len(self.blocks) > 1 and not items and not self.blocks[-1].level:
            self.blocks.pop()

    def _rule(self, number: int, rule: str, paragraph: Item | None) -> None:
        above = paragraph if paragraph and paragraph.line == number - 1 else None
        if above:
            self._retract(above)
        if "|" in rule:
            self.row = number + 1
            self.table_unit = _unit_in_head(above.text) if above else None
        elif above and rule[0] in "-=":
            self._open(_title(above.text), 1 if rule[0] == "=" else 2)
        else:
            self._break()

    def _break(self) -> None:
        if self.blocks[-1].items:
            self.blocks.append(Block("", 0, []))
            self.bullet = self.parent = None
            self.bare = False

    def _text(self, item: Item, indented: bool) -> None:
        text = item.text
        if _is_label(text) or _is_bold(text) or _is_plain_title(text):
            self._open(_title(text), LABEL)
        elif self._inline(item):
            return
        elif self.bullet and (indented or item.line == self.wrapped):
            self.wrapped = item.line + 1
        else:
            self.paragraph = item
            if self.bare and not self.bullet and _is_bare_item(text):
                self.blocks[-1].items.append(item)
            else:
                self._break()

    def _inline(self, item: Item) -> bool:
        """Reads "Suroviny: 2 vejce, 100 g mouky", and notes a title such as "Postup: Smícháme…"."""
        label, colon, rest = item.text.replace("：", ":").partition(":")
        if not colon or len(label) > 24 or not (kind := kind_of(_title(label))):
            return False
        if kind == "aside":
            return False
        self._open(_title(label), LABEL)
        self.bare = False
        if kind == "ingredients":
            offset = item.places[0][0] + len(label) + 1
            for part in re.finditer(r"(?:[^,;，；、。(（]|(?<=\d),(?=\d)|[(（][^()（）]*+[)）]?)+", rest):
                text = part[0].rstrip(". ")
                lead = len(text) - len(text.lstrip("*_")) if not part.start() else 0
                self._add([_item(item.line, offset + part.start() + lead, text[lead:])])
        return True

    def _add(self, cells: list[Item], unit: str | None = None) -> None:
        if cells := [cell for cell in cells if cell.text.strip("-–—") and cell.text != "&nbsp;"]:
            text = "\t".join(cell.text for cell in cells)
            places = tuple(cell.places[0] for cell in cells)
            self.blocks[-1].items.append(Item(text, cells[0].line, places, None, unit))

    def _definition(self, number: int, start: int, text: str, term: Item | None) -> None:
        if term:
            self._retract(term)
        items = self.blocks[-1].items
        count = len(items)
        self._add([term, _item(number, start, text)] if term else [_item(number, start, text)])
        if term and len(items) > count:
            items[-1] = items[-1]._replace(line=term.line)

    def _bullet(self, number: int, start: int, text: str, marker: re.Match[str]) -> None:
        indent, numbered = marker.end(1), bool(marker[2])
        item = _item(number, start + marker.end(), text[marker.end() :])
        block, self.wrapped = self.blocks[-1], number + 1
        if not item.text:
            return
        if self.bare and not self.bullet:
            # Plain lines above a list only introduce it.
            self.bare = False
            block.items[:] = [line for line in block.items if read(line.text).measure]
        if self.parent and indent <= self.parent[0]:
            self.parent = None
        if self.bullet and indent > self.bullet[0] and block.items and block.items[-1] is self.bullet[1]:
            above = self.bullet[1].text
            if not read(above).measure:
                block.items.pop()
                if kind_of(_title(above)):
                    self._open(_title(above), LABEL)
                else:
                    self.parent = (self.bullet[0], _title(above))
            elif not read(item.text).measure:
                return  # a remark on the item above
        elif numbered != block.numbered and block.items and not indent:
            self._break()
        if numbered and not self.blocks[-1].items:
            self.blocks[-1] = self.blocks[-1]._replace(numbered=True)
        if _is_label(item.text) and not read(item.text).measure:
            if kind_of(_title(item.text)):
                self._open(_title(item.text), LABEL)
            else:
                self.parent = (indent - 1, _title(item.text))
            self.bullet = (indent + 8, item)
            return
        if self.parent:
            item = item._replace(parent=self.parent[1])
        self.blocks[-1].items.append(item)
        self.bullet = (indent, item)


def _item(number: int, start: int, text: str) -> Item:
    content = text.strip()
    return Item(content, number, ((start + len(text) - len(text.lstrip()), len(content)),))


def _unit_in_head(row: str) -> str | None:
    words = re.findall(r"\w+", row.lower())
    codes = (units.CODES.get(word) or units.CHINESE_CODES.get(word) for word in words)
    return next((code for code in codes if code in units.METRIC or code == "oz"), None)


def _is_bare_item(text: str) -> bool:
    """Whether a line without a bullet, under an ingredients title, is an ingredient."""
    if text[0] in "<!>|{" or text == "&nbsp;" or text[-1] in ".。!?" or "份" in text:
        return False
    return text.count(" ") < (10 if read(text).measure else 4)
