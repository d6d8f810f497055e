"""How the writer of one file marks a title and a chapter, as its clear recipes show."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter
from statistics import median_low
from typing import NamedTuple

from cookpub.importers.titles import FRAMED, Look, Title, is_a_course, is_a_gap, is_a_part, may_end_an_entry


class Habit(NamedTuple):
    # Of its recipes' titles.
    look: Look
    gap: int
    chapter_looks: frozenset[Look] = frozenset()
    # Not if steps or groups of ingredients often look the same.
    is_telling: bool = False

    def marks_a_recipe(self, title: Title) -> bool:
        return title.look == self.look and title.gap >= self.gap and not is_a_part(title.name)

    def marks(self, title: Title) -> bool:
        """A line with an amount is rather the first of a list."""
        is_alike = self.marks_a_recipe(title) or title.look in self.chapter_looks
        return is_alike and not any(map(str.isdigit, title.name))

    def with_chapters(self, titles: list[Title], lines: list[str]) -> list[Title]:
        found = {each for each in _above_recipes(titles, lines, self.look) if each.look in self.chapter_looks}
        return [each._replace(is_chapter=True) if each in found else each for each in titles]


def habit_of(clear: list[Title], titles: list[Title], lines: list[str]) -> Habit | None:
    """`clear` are the titles with a list."""
    look, count = max(Counter(each.look for each in clear).items(), key=itemgetter(1), default=(Look(0), 0))
    if count < 2:
        return None
    habit = Habit(look, median_low(each.gap for each in clear if each.look == look))
    marked = pairwise(filter(habit.marks_a_recipe, titles))
    within = sum(not may_end_an_entry(lines[last.line + last.height : each.line]) for last, each in marked)
    above = list(_above_recipes(titles, lines, look))
    uses = Counter(each.look for each in above if FRAMED <= each.level < look.level)
    chapters = (each.look for each in above if is_a_course(each.name) or uses[each.look] > 1)
    return habit._replace(chapter_looks=frozenset(chapters), is_telling=within * 2 < count)


def _above_recipes(titles: list[Title], lines: list[str], look: Look) -> Iterator[Title]:
    """The lines of another look that have a recipe's title right below them."""
    for title, after in pairwise(titles):
        if title.look != look == after.look and all(
            map(is_a_gap, lines[title.line + title.height : after.line])
        ):
            yield title
