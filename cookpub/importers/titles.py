"""What each line of a file of recipes is: a title, a section's label, an item of a list or a sentence."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from cookpub.foods.catalogue import load_foods
from cookpub.language.folding import tidy
from cookpub.language.patterns import pattern
from cookpub.recipes.headings import kind_of
from cookpub.recipes.reader import read_line

# Titles that are typed without Markdown's marks rank below its six levels.
FRAMED, BOLD, CAPITALS, BARE = 7, 8, 9, 10
_MOST_WORDS, _LONGEST = 9, 80

_UNSEEN = pattern(r"(?ms)<!--.*?(?:-->|\Z)|%%.*?%%|^ {0,3}(```|~~~)[^`~\n]*\n.*?(?:^ {0,3}\1|\Z)")
_HEADING = pattern(r" {0,3}(#{1,6})(?:\s++|(?=[^\W\da-z]))(.*)")
_RULE = pattern(r"\s*+(?:([-=*_~#])(?: ?\1){2,}+|\f)\s*+")
_FRAME = pattern(r"([-=*~#]{2,}+) .* \1|\*{3}.*\*{3}|[=-]{2}.*[=-]{2}")
_BULLET = pattern(r"\s*+(?:[-*+]\s|[•·–|])\s*+")
_NUMBER = pattern(r"\W*+(?:\d{1,3}(?:\.\d{1,3})*[.)]\s++|\d{1,3}、)")
_MARKUP = pattern(r"</?[a-zA-Z][^<>]*+>|\{[#:][^{}]*+\}|!\[[^\]]*+\]\([^()]*+\)|\]\([^()]*+\)|[\[\]*`]")
_CHAPTER = pattern("<imports.chapter>", re.I)
_BOOK, _OF_A_DISH = pattern("<imports.book>", re.I), pattern("<imports.within a dish>", re.I)
_PART = pattern(
    r"\W*+(?:<imports.opens a part> .*|(?:<imports.opens a title> )?<imports.part>[\W\d]*+(?:(?<=\().*)?)",
    re.I,
)
_NO_TITLE = pattern(
    r"<imports.opens no title>|.*[:：]|.*\d\s*+<headings.servings>|<headings.servings>\W*+\d", re.I
)
# Not the dot of "Utopenci II."
_ENDS_A_SENTENCE = pattern(r"(?<!\b[A-Z])(?<![IVX]{2})\.$")
_ASIDE_FIRST = pattern(r"\W*+<headings.aside>", re.I)


class Look(NamedTuple):
    """All that a title shares with the others that were typed the same way."""

    level: int
    marks: str = ""
    is_in_capitals: bool = False
    is_numbered: bool = False
    has_a_gap_below: bool = False


class Title(NamedTuple):
    # Its place among the lines. An underlined title has two.
    line: int
    height: int
    level: int
    # Without its marks, and `name` also without its number or any HTML.
    written: str
    name: str
    look: Look
    # The empty lines above it.
    gap: int
    # Or a whole book.
    is_chapter: bool


def visible_lines(body: str) -> list[str]:
    """Code and comments are blank."""
    return _UNSEEN.sub(lambda found: "\n" * found[0].count("\n"), body).replace("\r", "").split("\n")


def titles_in(lines: list[str]) -> Iterator[Title]:
    """Headings, and the lines that may be titles by their looks. Under "## Postup" only headings are."""
    is_in_a_section = False
    for number, line in enumerate(lines):
        if heading := _HEADING.match(line):
            written = re.sub(r"\s#+$", "", heading[2].strip())
            yield (title := _title(lines, number, len(heading[1]), written))
            is_in_a_section = bool(section_kind(title.name)) or (is_in_a_section and title.level > 2)
        elif not is_in_a_section and 0 < len(line.strip()) <= _LONGEST:
            yield from _typed(lines, number)


def _typed(lines: list[str], number: int) -> Iterator[Title]:
    text, (below, further, *_) = lines[number].strip(), [*lines[number + 1 : number + 3], "", ""]
    if text[0] in "<>![(" or text[-1] in ",;。":
        return
    is_framed = _FRAME.fullmatch(text)
    if _BULLET.match(text) and not is_framed:
        return
    written = text.strip("-=*~#_ \t").removesuffix(":").rstrip("*_ ")
    name, gap = _name_in(written), _gap_above(lines, number)
    if not name or name[0].isnumeric() or _ENDS_A_SENTENCE.search(name) or name.count(" ") >= _MOST_WORDS:
        return
    if _NO_TITLE.match(name) or (not gap and (text[0].isdigit() or kind_of_line(below) != "ingredients")):
        return
    if (rule := _RULE.fullmatch(below)) and rule[1]:
        yield _title(lines, number, 1 if rule[1] == "=" else 2, written, height=2)
    elif is_framed:
        yield _title(lines, number, FRAMED, written)
    elif text.startswith(("**", "__")) and text.rstrip(":").endswith(text[:2]):
        yield _title(lines, number, BOLD, written)
    elif name.isupper():
        yield _title(lines, number, CAPITALS, written)
    elif not name[0].islower() or gap > 1 or (gap and kind_of_line(below or further) == "ingredients"):
        yield _title(lines, number, BARE, written)


def _title(lines: list[str], number: int, level: int, written: str, height: int = 1) -> Title:
    name, below = _name_in(written), "".join(lines[number + height : number + height + 1])
    marks = lines[number].replace(written.rstrip("!?"), "").strip()
    look = Look(level, marks, name.isupper(), bool(_NUMBER.match(written)), is_a_gap(below))
    return Title(number, height, level, written, name, look, _gap_above(lines, number), is_a_chapter(name))


def _name_in(written: str) -> str:
    plain = tidy(_MARKUP.sub("", written)).strip("_: ")
    return plain[number.end() :] if (number := _NUMBER.match(plain)) else plain


def is_a_gap(line: str) -> bool:
    return not line.strip() or bool(_RULE.fullmatch(line))


def _gap_above(lines: list[str], number: int) -> int:
    """How many empty lines stand above a line. A rule, like the file's start, counts as two."""
    above = lines[max(0, number - 2) : number][::-1]
    for count, line in enumerate(above):
        if _RULE.fullmatch(line):
            return 2
        if line.strip():
            return 1 if not count and _HEADING.match(line) else count
    return 2


def section_kind(name: str) -> str | None:
    """As `kind_of`, but "Beef tips" is a dish."""
    kind = kind_of(name)
    if kind == "aside" and name.isascii() and not _ASIDE_FIRST.match(name):
        return None
    return "ingredients" if kind == "amounts" else kind


def is_a_course(name: str) -> bool:
    return bool(_CHAPTER.search(name) and not _OF_A_DISH.search(name))


def is_a_book(name: str) -> bool:
    return bool(_BOOK.search(name)) and not is_a_course(name)


def is_a_chapter(name: str) -> bool:
    return is_a_course(name) or is_a_book(name)


def is_a_part(name: str) -> bool:
    """Such as "Těsto" or "For the filling"."""
    return bool(_PART.fullmatch(name))


@lru_cache(maxsize=4096)
def kind_of_line(line: str) -> str | None:
    """The section that it opens, or else "item" or "sentence"."""
    text = line.strip()
    bullet = _BULLET.match(text)
    label = _name_in(text.replace("：", ":").partition(":")[0][:_LONGEST].strip("#=|- ").partition("|")[0])
    if not label or text.startswith(("![", "<")) or (bullet and text.startswith("[", bullet.end())):
        return None
    is_listed = bullet or (text[0].isnumeric() and not _NUMBER.match(text))
    is_a_sentence = text[-1] in ".!。！" or label.count(" ") > (2 * _MOST_WORDS if is_listed else 6)
    is_marked = text[0] == "#" or text.rstrip("*_")[-1:] in (":", "：")
    may_label = is_marked or (label.count(" ") < 3 and (":" in text or not is_a_sentence))
    if may_label and (not bullet or text[0] == "|") and (kind := section_kind(label)):
        return kind
    if is_marked:
        return None
    return "sentence" if is_a_sentence or _NUMBER.match(text) else "item"


def has_a_list(lines: list[str]) -> bool:
    kinds = list(map(kind_of_line, lines))
    if "ingredients" in kinds:
        return True
    above_asides = takewhile(
        lambda pair: pair[1] != "aside" or pair[0][:1] != "#", zip(lines, kinds, strict=True)
    )
    items = [line for line, kind in above_asides if kind == "item"]
    pieces = (piece for line in items[:20] for piece in _BULLET.sub(" ", line).split(", "))
    foods = filter(_is_a_food, pieces)
    return next(foods, None) is not None and next(foods, None) is not None


@lru_cache(maxsize=4096)
def _is_a_food(text: str) -> bool:
    """In a language that cookpub does not know, a unit may be all that shows it."""
    line = read_line(text.strip(), load_foods())
    return bool(
        line.food or (line.doubt and line.doubt.guess) or (line.quantity and line.unit not in (None, "pcs"))
    )


def has_a_second_list(lines: list[str]) -> bool:
    """Amounts that follow the method, and belong to no part such as "Krém"."""
    own = takewhile(lambda line: kind_of_line(line) != "aside" and not is_a_part(line), lines)
    from_list = dropwhile(lambda line: not _opens_a_list(line), own)
    from_method = dropwhile(lambda line: kind_of_line(line) not in ("method", "sentence"), from_list)
    return has_a_list(list(filter(_opens_a_list, from_method)))


def _opens_a_list(line: str) -> bool:
    kind = kind_of_line(line)
    return kind == "ingredients" or (kind == "item" and bool(re.match(r"\W*\d", line)))


def may_end_an_entry(lines: list[str]) -> bool:
    """Whether they can be all that a title has. A list waits for its method, and "Od tety" for the rest."""
    said = [line for line in lines if kind_of_line(line) in ("item", "sentence")]
    if has_a_list(lines):
        return has_a_method(lines) and [*filter(kind_of_line, lines)][-1:] == said[-1:]
    return any(kind_of_line(line) == "sentence" or not _NO_TITLE.match(line) for line in said)


def has_a_method(lines: list[str]) -> bool:
    """A sentence above the list only introduces it."""
    kinds = list(map(kind_of_line, lines))
    opening = "ingredients" if "ingredients" in kinds else "item"
    return "method" in kinds or (opening in kinds and "sentence" in kinds[kinds.index(opening) :])
