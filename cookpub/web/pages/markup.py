"""A note's Markdown as safe HTML."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

import nh3
from pyromark import Markdown, Options

_PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_DEFINITION_LIST
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_WIKILINKS
)
_TAGS = """a b blockquote br code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i
    img kbd li mark ol p pre s small strong sub summary sup table tbody td th thead tr u ul"""
_CLEANER = nh3.Cleaner(
    tags=set(_TAGS.split()),
    attributes={"*": set(), "a": {"href"}, "img": {"src", "alt"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    link_rel=None,
)
# The cleaner writes every tag in one form, which makes these patterns exact.
_ATTRIBUTES = r'(?: [a-z]++="[^"]*+")*+'
_IMAGE = re.compile(rf"<(img|a|ol)({_ATTRIBUTES})>")
_ANCHOR = re.compile(rf"<a({_ATTRIBUTES})>(.*?)</a>", re.DOTALL)
_BARE_URL = re.compile(r"(?<![^\s(>])https?://[^\s<>\"]*[^\s<>\".,;:!?)]")
_HEADING = re.compile(r"<(/?)h([1-6])>")
_HAS_MARKUP = re.compile(r"[*_`\[<&\\]")
# Cleaning time grows with the square of nested tags, and of signs that it may have to escape.
_COSTLY = re.compile("<[a-z]|&amp;|[\x80-\xbf]")
# Only a freak note has so many.
_MOST_COSTLY = 30_000


class Rewrites(NamedTuple):
    """Given a target and its text, the HTML to put in place of a link or an image."""

    link: Callable[[str, str], str]
    image: Callable[[str, str], str]


def to_html(markdown: str, rewrites: Rewrites) -> str:
    rendered = _PARSER.html(markdown)
    if len(rendered) > _MOST_COSTLY and len(_COSTLY.findall(rendered)) > _MOST_COSTLY:
        return f"<pre>{html.escape(markdown)}</pre>"
    clean = _below_the_title(_CLEANER.clean(rendered))

    def image(tag: re.Match[str]) -> str:
        if tag[1] != "img":
            return tag[0]
        return rewrites.image(_attribute(tag[2], "src"), _attribute(tag[2], "alt"))

    pieces = _ANCHOR.split(clean)
    for index in range(0, len(pieces), 3):
        pieces[index] = _IMAGE.sub(image, _linkified(pieces[index]))
        if index:
            inner = re.sub(r"<a [^>]*>|</a>", "", _IMAGE.sub(image, pieces[index - 1]))
            pieces[index - 2 : index] = ["", rewrites.link(_attribute(pieces[index - 2], "href"), inner)]
    return "".join(pieces)


def inline_text(markdown: str) -> str:
    """A line of Markdown as the words that a reader sees."""
    if _HAS_MARKUP.search(markdown):
        # After a word, nothing at the line's start can be taken for a list or a heading.
        markdown = plain_text(_PARSER.html(f"x {markdown}")).lstrip()[1:]
    return " ".join(markdown.split())


def plain_text(markup: str) -> str:
    joined = re.sub(r"</?(?:a|b|i|em|strong|span|code)\b[^<>]*+>", "", markup)
    return html.unescape(re.sub(r"<[^<>]*+>", " ", joined))


def _below_the_title(markup: str) -> str:
    """The page's title is its one h1, and no level is skipped below it."""
    levels = sorted({level for _, level in _HEADING.findall(markup)})
    return _HEADING.sub(lambda tag: f"<{tag[1]}h{min(levels.index(tag[2]) + 2, 6)}>", markup)


def _attribute(attributes: str, name: str) -> str:
    return html.unescape(dict(re.findall(r' ([a-z]+)="([^"]*)"', attributes)).get(name, ""))


def _linkified(markup: str) -> str:
    if "://" not in markup:
        return markup
    parts = re.split(rf"(<[a-z0-9]+{_ATTRIBUTES}>)", markup)
    parts[::2] = [_BARE_URL.sub(r'<a href="\g<0>" rel="noreferrer">\g<0></a>', text) for text in parts[::2]]
    return "".join(parts)
