"""A recipe as titles, each with the bullets, table rows or bare lines that follow it."""

from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.language.tokens import tokens
from cookpub.quantities import units
from cookpub.quantities.numbers import ARTICLES
from cookpub.recipes.headings import kind_of
from cookpub.recipes.reading.line.amounts import amount_in, amount_of, is_in_brackets, opens_with
from cookpub.recipes.reading.line.remarks import is_function_word, names_something, words_of
from cookpub.recipes.reading.line.stretches import HEDGES, MAX_LINE, scanned
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.outline import Line, Outline
from cookpub.recipes.values import Item

# The level of a bold line or one that ends in a colon: below every heading.
LABEL = 7

_SIZE_OF_A_TITLE = 80
# Commas divide "Suroviny: 2 vejce, 1,5 l vody (vlažné, ne horké)", except in a number or in brackets.
_IN_A_SENTENCE = pattern(r"(?:[^,;，；、。(（]|(?<=\d),(?=\d)|[(（][^()（）]*+[)）]?)+")
_OF_SERVINGS = pattern("<list_facts.serving>")
_FOR_SO_MANY = pattern(r"\d\s*+<headings.servings>")
_CELL = pattern(r"[^|\s](?:[^|]*[^|\s])?")


class Block(NamedTuple):
    """One list. With a level of 0 it follows a paragraph, not a title."""

    title: str
    level: int
    items: list[Item]
    numbered: bool = False
    closes: bool = False
    # A table whose head says that it lists ingredients.
    is_announced: bool = False


def blocks(outline: Outline) -> list[Block]:
    scanner = _Scanner(outline)
    for line in outline.lines:
        scanner.feed(line)
    return scanner.blocks


def _is_stressed(text: str) -> bool:
    """All in bold, or in italic capitals."""
    mark = text[:2] if text[:2] in ("**", "__") or not text.isupper() else text[0]
    whole = mark in ("**", "__", "*", "_") and text.endswith(mark) and text.count(mark) == 2
    return whole and len(text) <= _SIZE_OF_A_TITLE


def _is_plain_title(text: str) -> bool:
    return (
        len(text) < 20
        and text[-1:] not in ".。"
        and text.count(" ") < 2
        and ":" not in text
        and bool(kind_of(text))
    )


def _is_label(text: str) -> bool:
    return len(text) <= _SIZE_OF_A_TITLE and text.rstrip("*_")[-1:] in (":", "：")


def _is_bare_item(text: str) -> bool:
    """Whether a line without a bullet, under an ingredients title, is an ingredient."""
    if text[0] in "<!>|{" or text == "&nbsp;" or text[-1] in ".。!?" or _OF_SERVINGS.search(text):
        return False
    return text.count(" ") < (10 if amount_in(text).measure else 4)


def _is_next_item(text: str, above: str) -> bool:
    """Whether a line has its own amount and food: amount first, or last as in the line above."""
    line = scanned(text)
    name, *_, measure, _ = amount_of(line)
    if not measure or not names_something(name) or text[0] in "(（" or line.cue_after(0, "or", "plus"):
        return False
    if opens_with(line, measure):
        return bool(measure.unit) or text[measure.start : measure.end] not in ARTICLES  # the Czech "a sůl"
    earlier = amount_in(above).measure
    return measure.end == len(text) and bool(earlier and earlier.start and earlier.end == len(above))


def _goes_on(text: str) -> bool:
    """Whether a line is unfinished: in a bracket, or after a comma or a word such as "or"."""
    if text[-1] in ",，、+/&=–-" or is_in_brackets(text, len(text)):
        return True
    line = scanned(text)
    if line.cue_before(len(text), "or", "and", "that is", *HEDGES):
        return True
    ends_in_a_unit = any(measure.end == len(text) for measure in line.measures)
    return text[-1].isalpha() and not ends_in_a_unit and any(map(is_function_word, words_of(text)[-1:]))


class _Scanner:
    def __init__(self, outline: Outline) -> None:
        self.body, self.text = outline.body, outline.text
        self.blocks = [Block("", 0, [])]
        self.paragraph: Item | None = None  # the line before, where that was plain text
        self.bullet: tuple[int, Item] | None = None  # the bullet before, and its depth
        self.parent: tuple[int, str] | None = None  # a bullet that names a group, and its depth
        self.in_div = self.in_method = False
        self.table_unit: str | None = None
        self.table_end = -1  # the number of a table's last line so far
        self.columns = 0
        self.other_sizes: list[int] = []  # its columns that give the amounts again, for other servings
        self.bare = False  # whether plain lines count as items
        self.bare_level = 0  # the level of the title that they are under; a subheading only names a group

    def feed(self, line: Line) -> None:
        paragraph, self.paragraph = self.paragraph, None
        if line.kind == "heading":
            self._open(self._title(line.cells[0]), line.depth)
        elif line.kind == "row" or (line.number == self.table_end + 1 and self._has_bars(line)):
            self._row(line)
        elif line.kind == "bullet" and not self.in_method:
            self._bullet(self._item(line.number, line.cells), line)
        elif line.kind in ("text", "wrap"):
            self._text(self._item(line.number, line.cells), line)
        elif line.kind == "head":
            self._head(line)
        elif line.kind == "definition":
            self._definition(line, paragraph)
        elif line.kind == "tag":
            self._div(self.body[slice(*line.cells[0])])
        elif line.kind == "rule":
            self._break()

    def _item(self, number: int, cells: tuple[Span, ...]) -> Item:
        return Item("\t".join([self.body[start:end] for start, end in cells]), number, cells)

    def _title(self, span: Span) -> str:
        return shown(self.text[slice(*span)][:MAX_LINE]).strip("#*:： ")

    def _head(self, line: Line) -> None:
        titles = [self._title(cell) for cell in line.cells]
        sizes = [place for place, title in enumerate(titles) if _FOR_SO_MANY.search(title.lower())]
        self.table_unit, self.other_sizes = _unit_in_head(" ".join(titles)), sizes[1:]
        self.table_end, self.columns = line.number + 1, len(titles)
        is_for_many = any(amount_in(titles[place]).quantity != 1 for place in sizes)
        if is_for_many or "ingredients" in map(kind_of, titles):
            self.blocks[-1] = self.blocks[-1]._replace(is_announced=True)

    def _has_bars(self, line: Line) -> bool:
        """Markdown ends a table at a row such as "- | salt", which it takes for a bullet."""
        return any("|" in self.body[start:end] for start, end in line.cells)

    def _row(self, line: Line) -> None:
        cells = line.cells
        if line.kind != "row":
            cells = tuple(cell.span() for cell in _CELL.finditer(self.body, *cells[0]))
        # An empty cell has no place among them, and then the columns cannot be counted.
        if len(cells) == self.columns:
            cells = tuple(cell for place, cell in enumerate(cells) if place not in self.other_sizes)
        self._add(line.number, cells, self.table_unit)
        self.table_end = line.number

    def _div(self, tag: str) -> None:
        if tag.startswith("<div") and kind_of(tag) == "ingredients":
            self._open("Ingredients", 1)
            self.in_div = True
        elif self.in_div and tag.startswith("</div"):
            self.blocks.append(Block("", 0, [], closes=True))
            self.in_div = self.bare = False

    def _open(self, title: str, level: int) -> None:
        self.blocks.append(Block(title, level, []))
        self.bullet = self.parent = None
        kind = kind_of(title)
        self.in_method = kind in ("method", "aside") and level < LABEL
        if kind == "ingredients":
            self.bare, self.bare_level = True, level
        elif level < LABEL and (kind or level <= self.bare_level):
            self.bare = False

    def _break(self) -> None:
        if self.blocks[-1].items:
            self.blocks.append(Block("", 0, []))
            self.bullet = self.parent = None
            self.bare = False

    def _text(self, item: Item, line: Line) -> None:
        text = item.text
        is_plain_title = _is_plain_title(self.text[slice(*line.cells[0])].strip())
        if not text.startswith("\\#") and (_is_label(text) or _is_stressed(text) or is_plain_title):
            self._open(self._title(line.cells[0]), LABEL)
        elif self._inline(item):
            return
        elif self.bullet and line.depth:
            self._wrap(item, line)
        else:
            self.paragraph = item
            if self.bare and not self.bullet and _is_bare_item(text):
                self.blocks[-1].items.append(item)
            else:
                self._break()

    def _wrap(self, item: Item, line: Line) -> None:
        """The rest of a bullet. It may also be the next ingredient or, at the margin, the method."""
        items, (start, _) = self.blocks[-1].items, line.cells[0]
        if line.kind != "wrap" or not self.bullet or not items or items[-1] is not self.bullet[1]:
            return
        above = items[-1]
        is_indented = self.body[start - 1] != "\n"
        if _is_next_item(item.text, above.text):
            is_the_rest, is_an_item = _goes_on(above.text), is_indented or item.text[0].islower()
        else:
            is_an_item = False
            is_the_rest = (
                is_indented or item.text[0].islower() or item.text[0] in "(（" or above.text[-1] in ",，"
            )
        if is_the_rest:
            items[-1] = above._replace(text=f"{above.text} {item.text}", places=above.places + item.places)
        elif is_an_item or (amount_in(item.text).measure and _is_bare_item(item.text)):
            items.append(item._replace(group=above.group))
        self.bullet = self.bullet[0], items[-1]

    def _inline(self, item: Item) -> bool:
        """Reads "Suroviny: 2 vejce, 100 g mouky", and notes a title such as "Postup: Smícháme…"."""
        label, colon, rest = item.text.replace("：", ":").partition(":")
        start = item.places[0][0]
        title = self._title((start, start + len(label))) if colon and len(label) <= 24 else ""
        if not title or (kind := kind_of(title)) in (None, "aside"):
            return False
        self._open(title, LABEL)
        self.bare = False
        start += len(label) + 1
        for part in _IN_A_SENTENCE.finditer(rest) if kind == "ingredients" else ():
            text = part[0].rstrip(". ")
            lead = len(text) - len((text if part.start() else text.lstrip("*_")).lstrip())
            self._add(item.line, ((start + part.start() + lead, start + part.start() + len(text)),))
        return True

    def _add(self, number: int, cells: tuple[Span, ...], unit: str | None = None) -> None:
        if cells := tuple(cell for cell in cells if self.text[slice(*cell)].strip().strip("-–—")):
            self.blocks[-1].items.append(self._item(number, cells)._replace(unit=unit))

    def _definition(self, line: Line, term: Item | None) -> None:
        items = self.blocks[-1].items
        if term and items and items[-1] is term:
            items.pop()
        elif term and len(self.blocks) > 1 and not items and not self.blocks[-1].level:
            self.blocks.pop()  # The term was taken for a paragraph that ends the list.
        self._add(term.line if term else line.number, (*(term.places if term else ()), *line.cells))

    def _bullet(self, item: Item, line: Line) -> None:
        block, depth = self.blocks[-1], line.depth
        if self.bare and not self.bullet:
            # Plain lines above a list only introduce it.
            self.bare = False
            block.items[:] = [each for each in block.items if amount_in(each.text).measure]
        if self.parent and depth <= self.parent[0]:
            self.parent = None
        if self.bullet and depth > self.bullet[0] and block.items and block.items[-1] is self.bullet[1]:
            if not amount_in(self.bullet[1].text).measure:
                self._open_group(block.items.pop(), self.bullet[0])
            elif not amount_in(item.text).measure:
                return  # a remark on the item above
        elif line.is_numbered != block.numbered and block.items and depth == 1:
            self._break()
        if line.is_numbered and not self.blocks[-1].items:
            self.blocks[-1] = self.blocks[-1]._replace(numbered=True)
        if _is_label(item.text) and not amount_in(item.text).measure:
            # Its group has the bullets beside it as well as those below it.
            self._open_group(item, depth - 1)
        else:
            item = item._replace(group=self.parent[1]) if self.parent else item
            self.blocks[-1].items.append(item)
        self.bullet = (depth, item)

    def _open_group(self, bullet: Item, depth: int) -> None:
        if kind_of(title := self._title(bullet.places[0])):
            self._open(title, LABEL)
        else:
            self.parent = (depth, title)


def _unit_in_head(row: str) -> str | None:
    codes = map(units.unit_named, tokens(row))
    return next((code for code in codes if code in units.METRIC or code == "oz"), None)
