"""A note's body for a page: its links and photos, pointed at what this site really has."""

import posixpath
import re
from functools import partial
from html import escape

from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.notebook.links import is_local, linked_asset, linked_slug, path_of
from cookpub.store.document import as_text, texts_in
from cookpub.text.folding import tidy, tidy_lines
from cookpub.text.markdown import first_h1
from cookpub.web.pages.ingredient_list import IngredientList
from cookpub.web.pages.markup import Rewrites, plain_text, to_html
from cookpub.web.pages.site import Site

SUMMARY_KEYS = ("description", "excerpt", "summary", "popis")
_SUMMARY_LENGTH = 160
_ADDRESS = re.compile(r"https?://\S+")
_OBSIDIAN_COMMENT = re.compile(r"%%.*?%%", re.DOTALL)


class Note:
    def __init__(self, entry: Entry, site: Site) -> None:
        self.entry = entry
        self.site = site
        self.own_assets = site.assets(entry.slug)
        self.shown: list[str] = []
        self.body = _readable_body(entry)
        render = partial(to_html, rewrites=Rewrites(self._link, self._image))
        self.ingredients = IngredientList(self.body, entry.type == layout.RECIPE, render)
        self.html = _scrollable_tables(self.ingredients.whole_note())
        self.text = plain_text(self.html)
        self.lead = as_text(entry.document.get(*SUMMARY_KEYS))
        named = (self._own_asset(name) for name in texts_in(entry.document.get("image", "cover", "photo")))
        self.cover = next((url for url in named if url and is_photo(url) and url not in self.shown), None)

    def other_assets(self) -> dict[str, str]:
        """Attached files that the text does not mention."""
        return {name: url for name, url in self.own_assets.items() if url not in (*self.shown, self.cover)}

    def photo(self) -> str | None:
        return self.cover or next(filter(is_photo, [*self.shown, *self.own_assets.values()]), None)

    def summary(self) -> str:
        opening = re.split("<(?:ul|ol|dl|table)", self.html, maxsplit=1)[0]
        paragraphs = (tidy(plain_text(part.partition("</p>")[0])) for part in opening.split("<p>")[1:])
        text = self.lead or next((text for text in paragraphs if len(_ADDRESS.sub("", text)) > 25), "")
        if len(text) <= _SUMMARY_LENGTH:
            return text
        cut = text[:_SUMMARY_LENGTH]
        return (cut.rpartition(" ")[0] if " " in cut[-25:] else cut).rstrip(",.;:") + "…"

    def _link(self, target: str, words: str) -> str:
        if target.startswith(("http://", "https://", "mailto:")):
            return f'<a href="{escape(target)}" rel="noreferrer">{words or escape(target)}</a>'
        slug = linked_slug(target) if is_local(target) else None
        url = self._asset(target) or (self.site.entry(slug) if slug else None)
        return f'<a href="{escape(url)}">{words}</a>' if url and words else words

    def _image(self, target: str, description: str) -> str:
        if target.startswith(("http://", "https://")):
            # Shown as a link: opening a page must not tell another host about it.
            return self._link(target, escape(description or posixpath.basename(path_of(target))))
        url = self._asset(target)
        # In ![[list.jpg|300]] Obsidian means a width.
        description = self.entry.title if not description or description.isdigit() else description
        return f'<img src="{escape(url)}" alt="{escape(description)}" loading="lazy">' if url else ""

    def _asset(self, target: str) -> str | None:
        if not is_local(target):
            return None
        named = linked_asset(target)
        url = (self.site.assets(named[0]).get(tidy(named[1])) if named else None) or self._own_asset(target)
        if url:
            self.shown.append(url)
        return url

    def _own_asset(self, target: str) -> str | None:
        return self.own_assets.get(tidy(posixpath.basename(path_of(target))))


def is_photo(name: str) -> bool:
    return name.lower().endswith(layout.PHOTO_SUFFIXES)


def without_obsidian_comments(body: str) -> str:
    return _OBSIDIAN_COMMENT.sub("", body)


def _readable_body(entry: Entry) -> str:
    """The body less its title, which the page shows itself."""
    body = without_obsidian_comments(tidy_lines(entry.document.body))
    heading = first_h1(body)
    if not heading or tidy(heading.text) != entry.title:
        return body
    lines = body.split("\n")
    is_underlined = not heading.line.text.lstrip().startswith("#")
    del lines[heading.line.number - 1 : heading.line.number + is_underlined]
    return "\n".join(lines)


def _scrollable_tables(markup: str) -> str:
    wrapped = markup.replace("<table>", '<div class="scroll" tabindex="0"><table>').replace(
        "</table>", "</table></div>"
    )
    return wrapped.replace("<pre>", '<pre tabindex="0">')
