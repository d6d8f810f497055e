"""Links from a note to other entries and to files: finding them, and saying where they lead."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.store.document import texts_in
from cookpub.store.header import Value
from cookpub.store.markdown import prose_line_places
from cookpub.store.slugs import slugify

_LINK = pattern(
    r"`[^`]*+`"
    r"|\[\[(?P<wiki>(?:[^\[\]|\\]|\\(?!\|)){1,300}+)(?:\\?\|[^\[\]]{0,300}+)?\]\]"
    r"|(?:\]\(|^ {0,3}\[[^\]^]{1,300}+\]:) *+<(?P<angled>[^<>]{1,500}+)>"
    r"|\]\( *+(?P<liquid>\{\{[^{}]{1,500}+\}\})(?= *+\))"
    r"|\]\( *+(?P<inline>(?:[^\s()]|\([^\s()]{0,99}+\)| (?![\"' )])){1,500}+)"
    r"|^ {0,3}\[[^\]^]{1,300}+\]: *+(?P<defined>\S{1,500}+)"
    r"|\b(?:src|href)=[\"'](?P<attribute>[^\"']{1,500}+)"
)
_EXTERNAL = pattern(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//|#")
_IN_ASSETS = pattern(r"(?:^|/)assets/([a-z0-9-]+)/(.*)")
_NOTE_SUFFIXES = ("", ".md", ".markdown", ".html")


class Link(NamedTuple):
    start: int
    target: str
    is_wiki: bool


def links_in(text: str, with_anchors: bool = False) -> Iterator[Link]:
    """Local links and images, outside code."""
    for _, start, line in prose_line_places(text):
        if "]" not in line and "=" not in line:
            continue
        for match in _LINK.finditer(line):
            kind = match.lastgroup
            if kind and (kind == "wiki" or is_local(match[kind]) or (with_anchors and match[kind][0] == "#")):
                yield Link(start + match.start(kind), match[kind], kind == "wiki")


def retarget(text: str, new_target: Callable[[Link], str | None]) -> str:
    """The text with some links' targets replaced, and every other byte as it was."""
    pieces, position = [], 0
    for link in links_in(text):
        if target := new_target(link):
            pieces += [text[position : link.start], target]
            position = link.start + len(link.target)
    return "".join(pieces) + text[position:]


def is_local(target: str) -> bool:
    return bool(target) and not _EXTERNAL.match(target)


def path_of(target: str) -> str:
    return unquote(re.split("[#?]", target, maxsplit=1)[0]).replace("\\", "/").strip()


def split_suffix(name: str) -> tuple[str, str]:
    """A name and its file suffix. The dots in "Husa na sv. Martina" and "Zálivka v1.2" start none."""
    stem, suffix = posixpath.splitext(name)
    return (name, "") if " " in suffix or suffix[1:].isdigit() else (stem, suffix)


def linked_slug(target: str) -> str | None:
    """The entry that a local link names. Only the name counts, so links between imported notes still work."""
    path = path_of(target).rstrip("/")
    folder, name = posixpath.split(path)
    stem, suffix = split_suffix(name)
    if suffix.lower() not in _NOTE_SUFFIXES or linked_asset(target):
        return None
    return slugify(posixpath.basename(folder) if stem == "index" and folder else stem) or None


def linked_asset(target: str) -> tuple[str, str] | None:
    """The slug and file name that a link into assets/ names."""
    match = _IN_ASSETS.search(path_of(target))
    return (match[1], match[2]) if match else None


def entry_named(
    target: str, exists: Callable[[str], bool], titled: Callable[[str], str | None]
) -> str | None:
    """The entry that a link leads to: by its file's name, else by a title or alias from `slugs_by_name`."""
    if not is_local(target) and ": " not in target:  # [[Tip: chléb]] has no scheme.
        return None
    slug = linked_slug(target)
    if slug and exists(slug):
        return slug
    return next(filter(None, map(titled, names_in_link(target))), None)


def names_in_link(target: str) -> list[str]:
    """The titles, as slugs, that a link may mean. The whole is first: a title may hold a slash or a dot."""
    return [slugify(unquote(target.partition("#")[0])), *filter(None, [linked_slug(target)])]


def slugs_by_name(entries: Iterable[tuple[str, str, dict[str, Value]]]) -> dict[str, str]:
    """From each entry's slug, title and header. A title goes before an alias, then the first entry wins."""
    titles: dict[str, str] = {}
    aliases: dict[str, str] = {}
    for slug, title, fields in entries:
        titles.setdefault(slugify(title), slug)
        for alias in texts_in([value for key, value in fields.items() if fold(key) in ("alias", "aliases")]):
            aliases.setdefault(slugify(alias), slug)
    return {name: slug for name, slug in (aliases | titles).items() if name}


def asset_named(target: str, own: dict[str, str], assets_of: Callable[[str], dict[str, str]]) -> str | None:
    """Looks a linked file up among the assets of the entry in its path, and then among the note's own."""
    named = linked_asset(target)
    found = assets_of(named[0]).get(tidy(named[1])) if named else None
    return found or own.get(tidy(posixpath.basename(path_of(target))))


def asset_link(slug: str, name: str) -> str:
    """A link that works from either entry folder, in any Markdown viewer."""
    return f"../assets/{slug}/" + re.sub(r"[\s()<>\[\]#?%\"'&\\]", lambda unsafe: quote(unsafe[0]), name)
