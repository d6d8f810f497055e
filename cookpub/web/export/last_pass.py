"""A look at the finished output, before any of it reaches the destination.

The cleaner reads Markdown, and this reads what came of it. So it also finds what markup hid from the
cleaner, and whatever a format took from anywhere but the public copies.
"""

import html
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from cookpub.errors import CookpubError
from cookpub.text.comments import comments_in
from cookpub.text.currency_sums import sums_with_currency
from cookpub.text.patterns import pattern
from cookpub.web.export.cleaner import ADDRESS
from cookpub.web.export.findings import Removed, Unsure, passage
from cookpub.web.export.selection import Selection
from cookpub.web.pages.renderer import THEME

_INLINE_TAG = pattern(r"</?(?:a|b|i|em|strong|code|mark|u|s|del|small|span)\b[^<>]*+>")
_TAG, _BLANK_LINES = pattern(r"<[^<>]*+>"), pattern(r"\n\n\n+")
_TOLD_IN_A_TAG = pattern(
    r' (?:content|alt|title|aria-label|href|src|download)="(?!data:|\.\./theme/)([^"]++)'
)
_PAGES, _DATA = (".html", ".xml"), (".js", ".json")


class LastPass:
    """It stops the export at what is certainly private, and lists what may be."""

    def __init__(self, selection: Selection, chosen: list[str]) -> None:
        """`chosen` are words that the user gave for this export, such as its title."""
        self.selection, self.chosen = selection, chosen
        self.removed: list[Removed] = []
        self.unsure: list[Unsure] = []
        # Cards and the frame of a page come up again and again, and are read once.
        self._seen: set[bytes] = set()

    def folder(self, folder: Path) -> None:
        # Entries' own pages first, so that a find is told with its slug.
        places = [(name, self._slug_of(name)) for name in _names_in(folder)]
        for name, slug in sorted(places, key=lambda place: place[1] is None):
            if name.startswith("theme/") and (THEME / name.removeprefix("theme/")).is_file():
                continue
            if name.endswith(_PAGES + _DATA):
                self.page((folder / name).read_bytes(), slug, name)
            elif name.lower().endswith((".txt", ".pdf")) and slug:
                self._document(folder / name, slug)
        self.text("\n\n".join(name for name, _ in places), None, "a file's name", is_own_words=False)

    def page(self, content: bytes, slug: str | None, name: str) -> None:
        lines = [b"" if line in self._seen else line for line in content.split(b"\n")]
        self._seen.update(lines)
        text = _BLANK_LINES.sub("\n\n", b"\n".join(lines).decode(errors="replace"))
        if name.endswith(_PAGES):
            told = map(unquote, _TOLD_IN_A_TAG.findall(text))
            text = html.unescape("\n\n".join([_TAG.sub("\n\n", _INLINE_TAG.sub("", text)), *told]))
        # Search data and lists put words side by side that no note does.
        self.text(text, slug, name, is_own_words=slug is not None)

    def markdown(self, texts: Iterable[str], slug: str, name: str) -> None:
        """Texts that leave as they were written, and that a reader's Datasette will render."""
        written = "\n\n".join(texts)
        self.text(written, slug, name)
        if (shown := html.unescape(_INLINE_TAG.sub("", written))) != written:
            self.text(shown, slug, name)

    def text(self, text: str, slug: str | None, name: str, is_own_words: bool = True) -> None:
        for words in self.chosen:
            text = text.replace(words, "\n\n")
        text = ADDRESS.sub("\n\n", text) if "://" in text else text
        certain = [] if self.selection.with_prices else sums_with_currency(text)
        doubtful = [
            span for span in comments_in(text, is_markdown=False) if text.endswith(("-->", "%%"), *span)
        ]
        for mention, is_sure in self.selection.home.mentions(text):
            if is_sure and (is_own_words or len(mention.stems) > 1):
                # One word may also be a page's own: a month, a food or an allergen.
                (certain if len(mention.stems) > 1 else doubtful).append((mention.start, mention.end))
        if certain and is_own_words:
            cause = f'{name} would show a price or a private name: "{passage(text, *certain[0])}".'
            next_step = f"Nothing was exported. In {slug}, write it without markup or take it out."
            raise CookpubError("private", cause, next_step, slug=slug)
        self.unsure += [Unsure(slug, passage(text, *span)) for span in certain + doubtful]

    def _document(self, place: Path, slug: str) -> None:
        """An attached text is cleaned like a note. It may be a bill with bare figures, so it is named too."""
        cleaner, how = self.selection.cleaner(slug), "as it is"
        if place.suffix.lower() == ".txt":
            text, encoding = _decoded(place.read_bytes())
            public = cleaner.text(text)
            if cleaner.removed:
                place.write_bytes(public.encode(encoding, errors="replace"))
                how = "without what was removed"
        self.removed += cleaner.removed
        self.unsure += [*cleaner.unsure, Unsure(slug, f"{place.name} is attached {how}; read it first")]

    def _slug_of(self, name: str) -> str | None:
        """From caj/SLUG.html, assets/SLUG/FILE or SLUG/recipe.json."""
        first, _, rest = name.partition("/")
        if rest == "recipe.json":
            return first
        slug = rest.partition("/")[0] if first == "assets" else rest.removesuffix(".html")
        return (
            slug if first == "assets" or self.selection.paths.get(slug) == f"cook/{first}/{slug}.md" else None
        )


def _names_in(folder: Path) -> Iterator[str]:
    for place, _, names in os.walk(folder):
        prefix = Path(place).relative_to(folder).as_posix()
        yield from (name if prefix == "." else f"{prefix}/{name}" for name in sorted(names))


def _decoded(content: bytes) -> tuple[str, str]:
    encoding = "utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
    try:
        return content.decode(encoding), encoding
    except UnicodeError:  # As Czech Windows saves it.
        return content.decode("cp1250", errors="replace"), "cp1250"
