"""Taking out links to entries that stay at home, in every way that Markdown and HTML can write one."""

import re
from collections.abc import Callable

from cookpub.language.patterns import pattern
from cookpub.notebook.links import Link, retarget
from cookpub.web.export.at_home import AtHome

GAP = "…"
_WORDS = r"(?P<words>(?:[^\[\]]|\[[^\[\]]{0,300}+\]){0,500}+)"
_WHOLE_LINKS = {
    "[[": pattern(r"!?\[\[(?P<target>[^\[\]|\n]{1,300}+)(?:\|(?P<words>[^\[\]\n]{0,300}+))?\]\]"),
    "](": pattern(
        rf"!?\[{_WORDS}\]\(\s*+<?"
        r"(?P<target>(?:[^()<>\"\n]|\([^()]{0,99}+\)){1,500}+)>?(?:\"[^\"]{0,500}+\")?\s*+\)"
    ),
    "href=": pattern(
        r"<a\s[^<>]{0,300}?href=[\"']?(?P<target>[^\"'<>]{1,500}+)[^<>]{0,300}+>"
        r"(?P<words>(?s:.){0,500}?)</a>"
    ),
    "src=": pattern(r"<img\s[^<>]{0,300}?src=[\"']?(?P<target>[^\"'<>]{1,500}+)[^<>]{0,300}+>(?P<words>)"),
}
_DEFINITION = pattern(r"^ {0,3}\[([^\]\n^]{1,300}+)\]: *+<?([^\s<>]++).*+\n?", re.MULTILINE)
_MOST_DEFINITIONS = 200


def without_home_links(text: str, slug: str, home: AtHome, tell: Callable[[str, str], None]) -> str:
    """The author's own words stay, unless they name the entry. `tell` gets each entry, and the link to it."""
    if ("[" not in text and "<" not in text) or home.is_empty:
        return text

    def unlinked(link: re.Match[str]) -> str:
        hidden = home.linked(link["target"].partition(" '")[0].strip().removesuffix("\\"), slug)
        if not hidden:
            return link[0]
        tell(hidden, link[0])
        if link[0].startswith(("!", "<img")):
            return ""
        words = without_home_links(link["words"] or "", slug, home, tell)
        return GAP if not words or home.is_named_by(words, hidden) else words

    def leading_nowhere(link: Link) -> str | None:
        if hidden := home.linked(link.target, slug):
            tell(hidden, link.target)
        return hidden and "#"

    for definition in list(_DEFINITION.finditer(text))[:_MOST_DEFINITIONS] if "]:" in text else ():
        if home.linked(definition[2], slug):
            # Spelled out where it is used, and then treated like any link.
            label, inline = re.escape(definition[1]), f"({definition[2]})".replace("\\", "/")
            text = text.replace(definition[0], "")
            text = re.sub(rf"(?<=\])\[{label}\]", inline, text, flags=re.IGNORECASE)
            text = re.sub(rf"(\[{label}\])(?:\[\])?(?!\()", rf"\1{inline}", text, flags=re.IGNORECASE)
    for cue, whole_link in _WHOLE_LINKS.items():
        text = whole_link.sub(unlinked, text) if cue in text else text
    return retarget(text, leading_nowhere)
