"""The recipe that every structured format yields, before it becomes a note."""

from dataclasses import dataclass, field
from datetime import date

from cookpub.store.change import Content


@dataclass
class Section:
    """Ingredient lines, steps or paragraphs, under a title if they have one."""

    lines: list[str]
    title: str = ""


@dataclass
class Recipe:
    """All text is plain, not HTML or Markdown, unless `is_markdown`; the writer escapes it."""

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
    # The file's ending, such as ".jpg", and its content.
    photo: tuple[str, Content] | None = None
    other_fields: dict[str, str] = field(default_factory=dict)
    # For a source that is Markdown already: its texts stay as written, and each step is a whole block.
    is_markdown: bool = False
