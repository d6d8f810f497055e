"""Writing an imported recipe as the note that a person would have written."""

import re
from collections.abc import Iterator
from functools import partial

from cookpub.errors import BadFile
from cookpub.importers.draft import Defaults, Draft
from cookpub.importers.recipe import Recipe, Section
from cookpub.importers.recipe_values import drop_numbering
from cookpub.notebook import layout
from cookpub.notebook.links import asset_link
from cookpub.notebook.tags import split_tags
from cookpub.store import files
from cookpub.store.document import Document
from cookpub.store.header import Value
from cookpub.store.header_editor import new_document
from cookpub.text.folding import tidy
from cookpub.text.language import language_of
from cookpub.text.slugs import slugify

_HEADINGS = {
    "cs": ("Suroviny", "Postup", "Poznámky"),
    "en": ("Ingredients", "Method", "Notes"),
    "zh": ("原料", "步骤", "备注"),
}
# What Markdown would take for HTML, a link, a comment or emphasis. **Bold** is left to be bold.
_INLINE_MARKUP = re.compile(
    r"\\(?=[^\w\s])|<(?=[A-Za-z/!?])|&(?=#?\w{1,30};)|\[(?=\[)|(?<=\[)\[|(?<=\])\(|(?<=%)%|`|(?<!\w)_(?=\S)|(?<=\S)_(?!\w)"
)
_LONE_STAR = re.compile(r"(?<!\*)\*(?!\*)")
_BLOCK_MARKUP = re.compile(
    r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=#+(?:\s|$)|>|[-+*:](?:\s|$)|[-=~_]{3}|\[[^\]]{0,99}\][: ]))"
)
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def draft_of(recipe: Recipe, source: str, folder: str, defaults: Defaults, name: str = "") -> Draft:
    """`name` is the file's own, where that should give the slug."""
    slug = next(filter(None, (slugify(writable(text)) for text in (recipe.slug, name, recipe.title))), None)
    if not slug or not recipe.title.strip():
        raise BadFile(source, None, "the recipe has no title that gives a slug.")
    texts = (line for part in recipe.ingredients + recipe.steps + recipe.notes for line in part.lines)
    files.require_size(len(recipe.description) + sum(map(len, texts)), source, files.NOTE_LIMIT)
    if not recipe.is_markdown:
        drop_numbering(recipe.steps)
    assets = {f"photo{recipe.photo[0]}": recipe.photo[1]} if recipe.photo else {}
    return Draft(
        source, layout.RECIPE, slug, slugify(folder), partial(_document, recipe, source, defaults), assets
    )


def _document(recipe: Recipe, source: str, defaults: Defaults, slug: str) -> Document:
    facts = {
        "type": layout.RECIPE,
        "title": title_field(recipe.title),
        "category": recipe.category,
        "cuisine": recipe.cuisine,
        "servings": "" if recipe.servings == "0" else recipe.servings,
        **{name: _duration(time) for name, time in recipe.times.items()},
        "rating": f"{recipe.rating:g}" if recipe.rating else "",
        "source": recipe.source,
    }
    others = {
        key: text for key, text in recipe.other_fields.items() if key.lower() not in (*facts, "tags", "added")
    }
    fields: dict[str, Value] = {key: writable(tidy(text)) for key, text in (facts | others).items() if text}
    if tags := split_tags(*map(writable, recipe.tags)):
        fields["tags"] = [*tags]
    fields["added"] = (recipe.added or defaults.today).isoformat()
    photo = [f"![]({asset_link(slug, f'photo{recipe.photo[0]}')})"] if recipe.photo else []
    return new_document(source, fields, body_of(recipe.title, [*photo, *blocks_of(recipe)]))


def title_field(title: str) -> str:
    """Empty where the heading can be the title, which is unless it had to be escaped."""
    plain = writable(tidy(title))
    return plain if escaped(plain) != plain or plain.endswith("#") else ""


def body_of(title: str, blocks: list[str]) -> str:
    return writable("\n\n".join([f"# {escaped(writable(tidy(title)))}", *blocks])) + "\n"


def blocks_of(recipe: Recipe) -> Iterator[str]:
    text = str if recipe.is_markdown else escaped
    sample = " ".join(line for part in recipe.steps + recipe.ingredients for line in part.lines)
    headings = _HEADINGS[_language(f"{recipe.title} {sample}")]
    yield from map(
        text,
        filter(str.strip, [recipe.description] if recipe.is_markdown else recipe.description.splitlines()),
    )
    parts: tuple[list[Section], ...] = (recipe.ingredients, recipe.steps, recipe.notes)
    for heading, sections, marker in zip(headings, parts, ("- ", "{}. ", ""), strict=True):
        filled = [section for section in sections if section.lines]
        if filled:
            yield f"## {heading}"
        for section in filled:
            if section.title and (len(filled) > 1 or not marker or recipe.is_markdown):
                yield f"### {text(section.title)}"
            if not marker or (recipe.is_markdown and sections is recipe.steps):
                yield from map(text, section.lines)
            else:
                yield "\n".join(
                    marker.format(number) + text(line) for number, line in enumerate(section.lines, 1)
                )


def _language(text: str) -> str:
    """Spanish and Hungarian have á and í too, but not these."""
    language = language_of(text) or "en"
    return "en" if language == "cs" and not re.search("[ěščřžůý]", text.lower()) else language


def escaped(text: str) -> str:
    inline = _INLINE_MARKUP.sub(r"\\\g<0>", tidy(text))
    if len(_LONE_STAR.findall(inline)) > 1:
        inline = _LONE_STAR.sub(r"\\*", inline)
    return _BLOCK_MARKUP.sub(r"\g<0>\\", inline)


def writable(text: str) -> str:
    return _UNWRITABLE.sub("", text)


def _duration(time: int | str) -> str:
    if isinstance(time, str):
        return time
    hours, minutes = divmod(time, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)
