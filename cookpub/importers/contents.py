"""Which titles of a file start a recipe, and which a chapter."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from cookpub.foods.catalogue import load_foods
from cookpub.importers.habits import Habit, habit_of
from cookpub.importers.titles import (
    BARE,
    CAPITALS,
    FRAMED,
    Look,
    Title,
    has_a_list,
    has_a_method,
    is_a_chapter,
    is_a_part,
    kind_of_line,
    may_end_an_entry,
    section_kind,
    titles_in,
)
from cookpub.language.patterns import pattern

_FRONT_MATTER = pattern(r"\W*+<imports.front matter>\W*+", re.I)
# A dish has fewer parts than this, and fewer recipes share a name.
_MANY = 3
# How far to look from a line that may be a title: in such lines, and in all lines.
_MOST_GROUPS, _LONGEST_RECIPE = 8, 150

Holds = Callable[[list[str]], bool]


@dataclass
class Piece:
    """A title with its own lines, which take in sections such as Suroviny, and the titles below it."""

    title: Title
    holds: Holds
    lines: list[str] = field(default_factory=list)
    below: list["Piece"] = field(default_factory=list)
    # With none, it goes on with the piece before it.
    role: Literal["recipe", "chapter"] | None = None
    # Whether its sections have headings as high as its own.
    is_flat: bool = False
    # The first line in it that is typed like the file's titles, and yet starts nothing.
    stray: str = ""

    @cached_property
    def has_list(self) -> bool:
        return self.holds(self.lines)

    @cached_property
    def with_lists(self) -> list["Piece"]:
        return [each for each in self.below if each.has_list or each.with_lists]

    @property
    def is_whole(self) -> bool:
        return has_a_method(self.lines) and self.has_list

    def has_section(self, kind: str) -> bool:
        return kind in map(kind_of_line, self.lines)

    def walk(self) -> Iterator["Piece"]:
        yield self
        for each in self.below:
            yield from each.walk()


def contents_of(lines: list[str], name: str, of_teas: bool = False) -> list[Piece]:
    """The recipes and chapters in their order, or nothing for a file of one recipe. `name` is the file's."""
    possible = _without_sections(list(titles_in(lines)))
    if len(possible) < 2:
        return []
    titles = _in_one_style(possible, lines, None)
    if habit := habit_of(_with_a_list(titles, lines), possible, lines):
        titles = _in_one_style(
            habit.with_chapters(possible, lines), lines, habit if habit.is_telling else None
        )
    usual = list(_outside_recipes(titles))
    attempts: list[tuple[list[Title], Holds]] = [(usual, has_a_list), (titles, has_a_list)]
    if of_teas:
        attempts = [(usual, _has_text)]
    elif len(usual) >= _MANY and not any(
        each.has_list for each in _tree(usual, lines, name, has_a_list).walk()
    ):
        attempts = [(usual, _names_foods)]  # All its recipes are in prose.
    for chosen, holds in attempts:
        root = _tree(chosen, lines, name, holds)
        pieces = list(root.walk())
        levels = [each.title.level for each in pieces if each.has_list]
        if len(levels) > 1:
            levels = [each.title.level for each in pieces if each.is_whole] or levels
            _give_roles(root, Counter(levels).most_common(1)[0][0], is_alone=True)
            if sum(bool(each.has_list or each.with_lists) for each in pieces if each.role == "recipe") > 1:
                marked = list(filter(habit.marks, possible)) if habit else []
                return _with_strays([each for each in pieces if each.role], marked)
    return []


def _with_strays(pieces: list[Piece], marked: list[Title]) -> list[Piece]:
    starts = [each.title.line for each in pieces]
    for title in marked:
        piece = pieces[bisect(starts, title.line) - 1]
        if piece.title.line < title.line:
            piece.stray = piece.stray or title.name
    return pieces


def _has_text(lines: list[str]) -> bool:
    return any(map(kind_of_line, lines))


def _names_foods(lines: list[str]) -> bool:
    return len(load_foods().mentioned("\n".join(lines))) > 1


def _without_sections(titles: list[Title]) -> list[Title]:
    """A name that keeps coming back is a section's too. "Návod na chléb" above Suroviny is none."""
    uses = Counter(title.name.casefold() for title in titles)
    kept = []
    for title, after in zip(titles, [*titles[1:], None], strict=False):
        kind = section_kind(title.name)
        is_above_a_list = after and after.level > title.level and section_kind(after.name) == "ingredients"
        is_a_name = is_above_a_list and title.level < FRAMED and " " in title.name and kind != "ingredients"
        if title.name and uses[title.name.casefold()] < _MANY and (not kind or is_a_name):
            kept.append(title)
    return kept


def _in_one_style(titles: list[Title], lines: list[str], habit: Habit | None) -> list[Title]:
    """People type all their titles alike. Of the styles that find most recipes, the clearest is taken."""
    found = []
    for style in sorted({each.level for each in titles if each.level >= FRAMED}):
        alike = (CAPITALS, BARE) if style == BARE else (style,)
        chosen = [
            each._replace(level=style) if each.level in alike and not each.is_chapter else each
            for each in titles
            if each.level < FRAMED or each.level in alike or each.is_chapter
        ]
        kept = _believable(chosen, lines, habit)
        clear = set(_with_a_list(kept, lines))
        # However a chapter is typed, it stands above its recipes.
        ranked = [
            each._replace(level=min(each.level, FRAMED)) if each.is_chapter and each not in clear else each
            for each in kept
        ]
        found.append((sum(each.level == style for each in clear), ranked))
    most = max((count for count, _ in found), default=0)
    return next((kept for count, kept in found if count * 3 >= most * 2), titles)


def _with_a_list(titles: list[Title], lines: list[str]) -> list[Title]:
    ends = [*(each.line for each in titles[1:]), len(lines)]
    return [each for each, end in zip(titles, ends, strict=False) if has_a_list(lines[each.line + 1 : end])]


def _believable(titles: list[Title], lines: list[str], habit: Habit | None) -> list[Title]:
    """A typed title stands between recipes. Within one, such a line is an ingredient or names a group."""
    kinds = list(map(kind_of_line, lines))
    labels = [number for number, kind in enumerate(kinds) if kind in ("ingredients", "method")]
    starts = [*(each.line for each in titles), len(lines)]
    kept = titles[:1]
    for place, title in enumerate(titles[1:], 1):
        last, after = kept[-1], bisect(labels, title.line)
        around = [kinds[each] for each in labels[max(0, after - 1) : after + 1] if each > last.line]
        is_in_a_list = around == ["ingredients", "method"] and labels[after - 1] < title.line
        if title.level >= FRAMED and (is_in_a_list or is_a_part(title.name)):
            continue
        if title.level == BARE:
            above = lines[max(last.line + last.height, title.line - _LONGEST_RECIPE) : title.line]
            owns = [lines[title.line + 1 : end] for end in starts[place + 1 : place + _MOST_GROUPS]]
            is_marked = habit and habit.marks_a_recipe(title) and _has_text(owns[0])
            if not (is_marked and (last.is_chapter or may_end_an_entry(above))) and not _is_between(
                title, above, next(filter(_says_something, owns), owns[-1]), kept
            ):
                continue
        kept.append(title)
    return kept


def _is_between(title: Title, above: list[str], own: list[str], earlier: list[Title]) -> bool:
    """Of a bare line, given the lines above and below it."""
    kinds, is_set_off = list(filter(None, map(kind_of_line, own))), title.gap > 1
    if title.is_chapter:
        return has_a_method(above) or not has_a_list(above)
    if not has_a_list(own):
        return is_set_off and kinds[:1] in (["sentence"], ["method"])
    if has_a_list(above):
        return has_a_method(above) or is_set_off or "ingredients" in kinds[:_MANY]
    # With no list since the last title, that one is a chapter or a recipe in prose, or this is its subtitle.
    is_below_a_name = earlier[-1].level == BARE and not earlier[-1].is_chapter
    is_below_the_book = len(earlier) == 1 and not _has_text(above) and not own[0].strip()
    return is_set_off or not is_below_a_name or is_below_the_book


def _says_something(lines: list[str]) -> bool:
    return "sentence" in map(kind_of_line, lines) or has_a_list(lines)


def _outside_recipes(titles: list[Title]) -> Iterator[Title]:
    """Where recipes have headings, a bold or bare line is a part of one."""
    is_in_a_chapter = True
    for title in titles:
        if title.level < FRAMED:
            is_in_a_chapter = title.is_chapter
        if title.level < FRAMED or is_in_a_chapter:
            yield title


def _tree(titles: list[Title], lines: list[str], name: str, holds: Holds) -> Piece:
    starts = [*(each.line for each in titles), len(lines)]
    path = [Piece(Title(0, 0, 0, name, name, Look(0), 0, is_a_chapter(name)), holds, lines[: starts[0]])]
    for title, end in zip(titles, starts[1:], strict=True):
        own = lines[title.line + title.height : end]
        if not _is_a_part_of(path[-1], title):
            path = [each for each in path if each.title.level < title.level]
            path[-1].below.append(piece := Piece(title, holds))
            path.append(piece)
        elif title.level == path[-1].title.level:
            path[-1].is_flat = True
        path[-1].lines += own
        path[-1].is_flat |= any(line.startswith("#" * path[-1].title.level + " ") for line in own)
    return path[0]


def _is_a_part_of(piece: Piece, title: Title) -> bool:
    """Beside a finished recipe, "Těsto" is the next one."""
    if not is_a_part(title.name) or piece.title.is_chapter or title.level < piece.title.level:
        return False
    return title.level > piece.title.level or piece.is_flat or not has_a_method(piece.lines)


def _give_roles(piece: Piece, usual: int, is_alone: bool) -> None:
    """`usual` is the level of most recipes. A piece `is_alone` if all the file's lists are in it."""
    is_alone_below = is_alone and len(piece.with_lists) == 1
    if not _holds_recipes(piece, usual, is_alone):
        piece.role = "recipe"
        # People are careless with levels, so the next recipes may stand below this one.
        whole = [each for each in piece.with_lists if any(inner.is_whole for inner in each.walk())]
        for each in whole:
            if len(whole) >= _MANY or (
                piece.is_whole and each.has_section("ingredients") and each.has_section("method")
            ):
                _give_roles(each, usual, False)
        return
    piece.role = "chapter"
    levels = {usual, *(each.title.level for each in piece.with_lists if each.has_list)}
    for before, each in zip([piece, *piece.below], piece.below, strict=False):
        is_about_the_book = _FRONT_MATTER.fullmatch(each.title.name) or each.title.is_chapter
        if each.has_list or each.with_lists or (each.below and each.title.level < usual):
            _give_roles(each, usual, is_alone_below)
        elif is_about_the_book or not any(_has_text(inner.lines) for inner in each.walk()):
            each.role = "chapter"
        elif before is not piece and before.is_flat and not each.has_section("method"):
            each.is_flat = True
        else:
            each.role = "recipe" if each.title.level in levels else "chapter"


def _holds_recipes(piece: Piece, usual: int, is_alone: bool) -> bool:
    """Whether the titles below it are recipes, as opposed to the parts of one dish."""
    inner, name = piece.with_lists, piece.title.name
    if not inner:
        return bool(piece.below) and not piece.has_list
    if piece.has_list and (piece.has_section("ingredients") or not piece.title.is_chapter):
        return piece.holds is not has_a_list
    if (
        piece.title.is_chapter
        or (is_alone and len(inner) == 1)
        or any(each.with_lists and not each.has_list for each in inner)
    ):
        return True
    if sum(each.has_section("ingredients") and each.is_whole for each in inner) > 1:
        return True
    methods = [has_a_method(each.lines) for each in inner]
    if len(inner) > 1 and methods[-1] and not any(methods[:-1]):  # Groups of ingredients, then one method.
        return False
    is_a_dish = load_foods().mentioned(name) if is_alone else piece.title.level == usual
    return len(inner) > _MANY or not is_a_dish
