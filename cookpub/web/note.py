"""A note's body for a page: its links and photos, pointed at what this site really has."""

import posixpath
from abc import ABC, abstractmethod
from html import escape

from cookpub.notebook.entry import Entry
from cookpub.notebook.layout import PHOTO_SUFFIXES
from cookpub.notebook.links import is_local, linked_asset, linked_slug, path_of
from cookpub.text.folding import tidy, tidy_lines
from cookpub.text.markdown import first_h1
from cookpub.web.markup import Rewrites, to_html


class Places(ABC):
    """Where things are, as seen from an entry's page."""

    @abstractmethod
    def entry(self, slug: str) -> str | None: ...

    @abstractmethod
    def assets(self, slug: str) -> dict[str, str]:
        """The URL of each of an entry's files, by name."""


class Note:
    def __init__(self, entry: Entry, places: Places) -> None:
        self.places = places
        self.own_assets = places.assets(entry.slug)
        self.shown: set[str] = set()
        self.html = to_html(_without_title(entry), Rewrites(self._link, self._image))

    def other_assets(self) -> dict[str, str]:
        """Attached files that the text does not mention."""
        return {name: url for name, url in self.own_assets.items() if url not in self.shown}

    def _link(self, target: str, words: str) -> str:
        if target and not is_local(target) and not target.startswith("#"):
            return f'<a href="{escape(target)}" rel="noreferrer">{words or escape(target)}</a>'
        slug = linked_slug(target)
        url = self._asset(target) or (self.places.entry(slug) if slug else None)
        return f'<a href="{escape(url)}">{words}</a>' if url and words else words

    def _image(self, target: str, description: str) -> str:
        if target.startswith(("http://", "https://")):
            # Shown as a link: opening a page must not tell another host about it.
            return self._link(target, escape(description or posixpath.basename(path_of(target))))
        url = self._asset(target)
        return f'<img src="{escape(url)}" alt="{escape(description)}" loading="lazy">' if url else ""

    def _asset(self, target: str) -> str | None:
        if not is_local(target):
            return None
        named = linked_asset(target)
        url = self.places.assets(named[0]).get(tidy(named[1])) if named else None
        url = url or self.own_assets.get(tidy(posixpath.basename(path_of(target))))
        if url:
            self.shown.add(url)
        return url


def is_photo(name: str) -> bool:
    return name.lower().endswith(PHOTO_SUFFIXES)


def _without_title(entry: Entry) -> str:
    """The page shows the title itself."""
    body = tidy_lines(entry.document.body)
    heading = first_h1(body)
    if not heading or tidy(heading.text) != entry.title:
        return body
    lines = body.split("\n")
    is_underlined = not heading.line.text.lstrip().startswith("#")
    del lines[heading.line.number - 1 : heading.line.number + is_underlined]
    return "\n".join(lines)
