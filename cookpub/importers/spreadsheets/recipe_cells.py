"""A cell of ingredients or of steps, as the sections of a recipe."""

import re

from cookpub.importers.recipe import Section, add_line, drop_numbering
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern

# Not the comma of 0,5 l, nor one within brackets.
_COMMA = r"(?:(?<!\d),|,(?!\d)|[，、])(?![^(（]{0,200}[)）])"
# What follows a comma and still speaks of the ingredient before it.
_REMARK = pattern(
    r"(?:(?:\w+ly|<sheets.how finely>) )?"
    r"(?:\w{2,}[^e]ed|<sheets.past participle>|(?:na|roz|o|u|pro|po)\w+[aet]n[aeyi]\w?)"
    r"(?: (?:<joins.and>|<sheets.cut into>|\w+ly\b).*)?"
    r"|(?:<sheets.opens a remark>|<joins.or>|<joins.plus>|<joins.about>).*"
    r"|<sheets.opens a short remark>.{1,2}|<sheets.whole remark>"
)


def ingredients_in(text: str) -> list[Section]:
    lines = _lines(text)
    if len(lines) == 1:
        lines = re.split("[;；|•]", text) if re.search("[;；|•]", text) else _between_commas(lines[0])
    return _sections([re.sub(r"^(?:[-*–] |[•·] ?)", "", tidy(line)) for line in lines])


def steps_in(text: str) -> list[Section]:
    lines = _lines(text)
    if len(lines) == 1 and re.match(r"1[.)、]", lines[0]):
        while found := re.search(
            rf"(?<=[.!;] ){len(lines) + 1}[.)] |(?<=[。；]) ?{len(lines) + 1}[.、]", lines[-1]
        ):
            lines[-1:] = lines[-1][: found.start()], lines[-1][found.start() :]
    sections = _sections([re.sub(r"^(\d\d?)[.、](?=[^\d ])", r"\1. ", tidy(line)) for line in lines])
    drop_numbering(sections)
    return sections


def _lines(text: str) -> list[str]:
    return list(filter(None, map(tidy, text.splitlines())))


def _between_commas(line: str) -> list[str]:
    items: list[str] = []
    for piece in map(tidy, re.split(_COMMA, line)):
        if items and _REMARK.fullmatch(fold(piece)):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return items


def _sections(lines: list[str]) -> list[Section]:
    """A short line that ends in a colon heads the lines below it."""
    sections: list[Section] = []
    heads = [bool(re.fullmatch(r"\D{1,40}[:：]", line)) for line in lines]
    for line, is_head, next_is_head in zip(lines, heads, [*heads[1:], True], strict=True):
        # The note's writer drops the title of a lone section, and one with nothing under it.
        if is_head and not next_is_head and (sections or sum(heads) > 1):
            add_line(sections, "", line[:-1])
        elif line:
            add_line(sections, line)
    return sections
