"""The recipe that every structured format yields, and what their readers share in building it."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words
from cookpub.notebook.tags import BETWEEN_TAGS
from cookpub.store.change import Content

# The file's ending, such as ".jpg", and its content.
Photo = tuple[str, Content]
# With a number after it, what a link calls a recipe until its slug is known.
BY_NUMBER = "recipe-number-"
_SERVINGS = Words("headings.servings")
_SIGNATURES = {
    rb"\xff\xd8\xff": ".jpg",
    rb"\x89PNG": ".png",
    rb"GIF8": ".gif",
    rb"RIFF....WEBP": ".webp",
    rb"....ftypavi": ".avif",
}
_NUMBERING = pattern(r"(?:<imports.step> )?(\d{1,2})\\?[.):] ", re.IGNORECASE)


class Markdown(str):
    """Text that is Markdown already, which the writer does not escape."""


class Leftover(NamedTuple):
    label: str
    text: str
    # It may only repeat the note, and is kept if it has a word that the note lacks.
    if_new: bool


class Attachment(NamedTuple):
    # What the recipe's texts call it in their links.
    name: str
    content: Content
    caption: str


@dataclass
class Section:
    """Ingredient lines, steps or paragraphs, under a title if they have one."""

    lines: list[str]
    title: str = ""


@dataclass
class Recipe:
    """All text is plain, not HTML, and the writer escapes it, unless it is `Markdown` or `is_markdown`."""

    title: str
    # Only where the source has one that is worth keeping.
    slug: str = ""
    description: str = ""
    # As the source puts it: "4", "4-6", "1 loaf".
    servings: str = ""
    # Minutes, or the source's own words, under prep_time, cook_time and total_time.
    times: dict[str, int | str] = field(default_factory=dict)
    ingredients: list[Section] = field(default_factory=list)
    steps: list[Section] = field(default_factory=list)
    notes: list[Section] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    category: str = ""
    cuisine: str = ""
    rating: float | None = None
    # Where the recipe is from: an address, a book or a person.
    source: str = ""
    added: date | None = None
    photo: Photo | None = None
    other_fields: dict[str, str] = field(default_factory=dict)
    # For a source that is Markdown already: its texts stay as written, and each step is a whole block.
    is_markdown: bool = False
    # What the source's other recipes call it in their links.
    known_as: str = ""
    # For one serving, as figures by their names or in the source's own lines.
    nutrition: dict[str, str] = field(default_factory=dict)
    nutrition_text: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    # Sub-recipes that the source wrote into this one.
    parts: list["Recipe"] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)
    # The kind and the name of each thing that the note does not get.
    left_out: set[tuple[str, str]] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)

    def keep(self, label: str, text: str, if_new: bool = False) -> None:
        """Have the text written at the note's end."""
        if text.strip():
            self.leftovers.append(Leftover(label, text, if_new))

    def attach(self, name: str, content: Content, caption: str = "") -> None:
        self.attachments.append(Attachment(name, content, caption))


def add_line(sections: list[Section], line: str, title: str = "") -> None:
    """A title starts a new section, and so does a line that is a Markdown subheading."""
    if "\n" not in line and (heading := re.match("#{2,6} ", line)):
        title, line = " / ".join(filter(None, (title, line[heading.end() :]))), ""
    if title or not sections:
        sections.append(Section([], title))
    if line:
        sections[-1].lines.append(line)


def drop_numbering(sections: list[Section]) -> None:
    """Remove the source's own step numbers, but not the ordinal in a step such as "2. den otočte"."""
    expected = 1
    for section in sections:
        is_bulleted = all(line.startswith(("- ", "* ", "• ")) for line in section.lines)
        for index, line in enumerate(section.lines):
            found = _NUMBERING.match(line)
            if re.search(r"\n(?:[-*+]|\d{1,2}[.)]) ", line) and (is_bulleted or re.search(r"\n\d", line)):
                continue  # The step is a list of its own.
            # A section may start again at 1, and a list that did not start with a number has none.
            next_numbers = (1, expected) if index == 0 else (expected,) if expected > 1 else ()
            if is_bulleted:
                section.lines[index] = type(line)(line[2:])
            elif found and int(found[1]) in next_numbers:
                section.lines[index], expected = type(line)(line[found.end() :]), int(found[1]) + 1


def counts_servings(amount: str) -> bool:
    return fold(amount).rpartition(" ")[2] in _SERVINGS


def one_tag(name: str) -> str:
    """A note divides its tags at commas, so "Salt, Fat, Acid, Heat" can stay one only without them."""
    return tidy(BETWEEN_TAGS.sub(" ", name))


def photo_suffix(content: bytes) -> str | None:
    return next(
        (suffix for start, suffix in _SIGNATURES.items() if re.match(start, content, re.DOTALL)), None
    )
