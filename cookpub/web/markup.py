"""A note's Markdown as safe HTML."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.deflist import deflist_plugin

from cookpub.notebook.layout import PHOTO_SUFFIXES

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
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}+)(?:\|([^\[\]\n]{0,300}+))?\]\](?!\()")
_BARE_URL = re.compile(r"(?<![^\s(>])https?://[^\s<>\"]*[^\s<>\".,;:!?)]")


class Rewrites(NamedTuple):
    """Given a target and its text, the HTML to put in place of a link or an image."""

    link: Callable[[str, str], str]
    image: Callable[[str, str], str]


def to_html(markdown: str, rewrites: Rewrites) -> str:
    clean = _CLEANER.clean(_PARSER.render(markdown))

    def image(tag: re.Match[str]) -> str:
        return (
            rewrites.image(_attribute(tag[2], "src"), _attribute(tag[2], "alt"))
            if tag[1] == "img"
            else tag[0]
        )

    pieces = _ANCHOR.split(clean)
    for index in range(0, len(pieces), 3):
        pieces[index] = _IMAGE.sub(image, _linkified(pieces[index]))
        if index:
            inner = re.sub(r"<a [^>]*>|</a>", "", _IMAGE.sub(image, pieces[index - 1]))
            pieces[index - 2 : index] = ["", rewrites.link(_attribute(pieces[index - 2], "href"), inner)]
    return "".join(pieces)


def plain_text(markup: str) -> str:
    return html.unescape(
        re.sub(r"<[^>]*+>", " ", re.sub(r"</?(?:a|b|i|em|strong|span)\b[^>]*+>", "", markup))
    )


def _attribute(attributes: str, name: str) -> str:
    return html.unescape(dict(re.findall(r' ([a-z]+)="([^"]*)"', attributes)).get(name, ""))


def _linkified(markup: str) -> str:
    if "://" not in markup:
        return markup
    parts = re.split(rf"(<[a-z0-9]+{_ATTRIBUTES}>)", markup)
    parts[::2] = [_BARE_URL.sub(r'<a href="\g<0>" rel="noreferrer">\g<0></a>', text) for text in parts[::2]]
    return "".join(parts)


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """Obsidian's [[entry]], [[entry|words]] and ![[photo.jpg]]."""
    match = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        target, words = html.escape(match[2].strip()), html.escape(match[3] or match[2])
        is_photo = match[1] and target.lower().endswith(PHOTO_SUFFIXES)
        token = state.push("html_inline", "", 0)
        token.content = f'<img src="{target}" alt="">' if is_photo else f'<a href="{target}">{words}</a>'
    state.pos = match.end()
    return True


_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(deflist_plugin)
_PARSER.inline.ruler.before("link", "wiki_link", _wiki_link)
