"""The one cleaner. Every string of an entry passes through `Cleaner.text` before any format sees it."""

import posixpath
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote

from cookpub.language.folding import fold, tidy, tidy_lines
from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.notebook.assets import assets_of
from cookpub.notebook.comments import comments_in
from cookpub.notebook.links import Link, is_local, linked_asset, path_of, retarget
from cookpub.store.document import Document
from cookpub.web.export.at_home import AtHome
from cookpub.web.export.commented_files import commented_files
from cookpub.web.export.findings import Kind, Removed, Unsure, passage
from cookpub.web.export.home_links import GAP, without_home_links
from cookpub.web.export.marked_sums import in_place_of, plainly_marked
from cookpub.web.export.money import sums_in
from cookpub.web.export.names import Names

ADDRESS = pattern(r"https?://[^\s<>\"\])]++")
_RECEIPT = pattern(r"(?<![a-z])(?:uctenk|faktur|paragon|receipt|invoice)|发票|收据|小票")
_IMAGE_OF_NOTHING = pattern(r"!\[\[#(?:\\?\|[^\[\]]{0,300}+)?\]\]|!\[[^\[\]]{0,300}+\]\(#\)")


@dataclass
class Cleaner:
    """For one entry. It keeps a list of what it took out, and of what it left in with a doubt."""

    slug: str
    home: AtHome
    with_prices: bool
    # The people whose allergies the profile has.
    people: Names
    removed: list[Removed] = field(default_factory=list)
    unsure: list[Unsure] = field(default_factory=list)
    _files: dict[str, dict[str, str | None]] = field(default_factory=dict)

    def text(self, text: str, key: str | None = None) -> str:
        """A note's body, or with its `key` a value of the header."""
        text = tidy_lines(text)
        text = self._cut(text, comments_in(text, is_markdown=key is None), "comment", "")
        if "%%" in text:
            self.doubt(text, text.index("%%"), text.index("%%") + 2)
        text = without_home_links(text, self.slug, self.home, self._tell_of_link)
        if "[" in text or "=" in text:
            text = retarget(text, self._shared_target)
            text = _IMAGE_OF_NOTHING.sub("", text) if "#" in text else text
        text = self._without_names(text)
        text = text if self.with_prices else self._without_sums(text, key or "")
        for mention in self.people.mentions(text):
            if not text[mention.start].islower() or self.people.spellings[mention.stems][0].islower():
                self.doubt(text, mention.start, mention.end)
        return text

    def files(self, document: Callable[[], Document]) -> dict[str, str]:
        """The workspace path of each file that may leave, by the name that it leaves under."""
        paths, shared = assets_of(self.home.workspace, self.slug), {}
        commented = commented_files(document(), list(paths)) if paths else set()
        for name, public in self._public_names(self.slug).items():
            if name in commented:
                self.remove("comment", name)
                continue
            if public != name:
                self.remove("private" if public and any(self.home.mentions(name)) else "price", name)
            if public and name in paths:
                shared[public] = paths[name]
        return shared

    def file_named(self, value: str) -> str | None:
        """A header's value that is a file's name, as the export has it. None for one that stays at home."""
        if hidden := self.home.linked(value, self.slug):
            self._tell_of_link(hidden, value)
            return None
        target = self._shared_target(Link(0, value, is_wiki=True)) or value
        return None if target == "#" else target

    def remove(self, kind: Kind, text: str) -> None:
        self.removed.append(Removed(self.slug, kind, tidy(text)))

    def doubt(self, text: str, start: int, end: int) -> None:
        self.unsure.append(Unsure(self.slug, passage(text, start, end)))

    def _without_names(self, text: str) -> str:
        spans = []
        for mention, is_sure in self.home.mentions(text):
            if is_sure:
                spans.append((mention.start, mention.end))
            else:
                self.doubt(text, mention.start, mention.end)
        # Half an address would lead to the wrong place.
        whole = dict.fromkeys(address or span for span, address in _with_addresses(text, spans))
        return self._cut(text, list(whole), "private", GAP)

    def _without_sums(self, text: str, key: str) -> str:
        sums, spans = sums_in(plainly_marked(text), key.replace("_", " ")), []
        for span, address in _with_addresses(text, sums.sure):
            if address:
                self.doubt(text, *address)
            else:
                spans.append(span)
        for span in sums.doubtful:
            self.doubt(text, *span)
        return self._cut(text, spans, "price", GAP)

    def _cut(self, text: str, spans: list[Span], kind: Kind, mark: str) -> str:
        pieces, position = [], 0
        for start, end in spans:
            self.remove(kind, text[start:end])
            pieces += [text[position:start], in_place_of(text[start:end], mark) if kind == "price" else mark]
            position = max(end, position)
        return "".join(pieces) + text[position:]

    def _tell_of_link(self, hidden: str, link: str) -> None:
        self.remove("private" if hidden in self.home.private else "link", link)

    def _shared_target(self, link: Link) -> str | None:
        """Where a link must lead once its file has another name."""
        if "." not in link.target or not is_local(link.target):
            return None
        owner, name = linked_asset(link.target) or (self.slug, posixpath.basename(path_of(link.target)))
        public = self._public_names(owner).get(tidy(name), name)
        if public == name:
            return None
        return f"../assets/{owner}/{quote(public)}" if public else "#"

    def _public_names(self, slug: str) -> dict[str, str | None]:
        """A name that tells too much gives way to a number. A receipt is all prices, and stays."""
        if slug not in self._files:
            self.home.look_at(slug)
            names = sorted(assets_of(self.home.workspace, slug))
            public = self._files[slug] = {name: name for name in names}
            for number, name in enumerate(names, 1):
                stem, suffix = posixpath.splitext(name)
                words = stem.replace("_", " ").replace("-", " ")
                if not self.with_prices and _RECEIPT.search(fold(name)):
                    public[name] = None
                elif any(is_sure for _, is_sure in self.home.mentions(name)) or (
                    not self.with_prices and (sums_in(stem).sure or sums_in(words).sure)
                ):
                    free = (f"file-{each}{suffix}" for each in range(number, number + 2 * len(names)))
                    public[name] = next(each for each in free if each not in {*names, *public.values()})
        return self._files[slug]


def _with_addresses(text: str, spans: list[Span]) -> list[tuple[Span, Span | None]]:
    """Each span, and the web address that it is in."""
    addresses = [found.span() for found in ADDRESS.finditer(text)] if spans and "://" in text else []
    nearest = (addresses[at - 1] if (at := bisect_right(addresses, span)) else None for span in spans)
    return [
        (span, near if near and span[0] < near[1] else None)
        for span, near in zip(spans, nearest, strict=True)
    ]
