"""The places in a note that a link can name after #: headings, ^blocks and <a name>."""

import re
from functools import cached_property
from urllib.parse import unquote

from cookpub.language.patterns import pattern
from cookpub.store.markdown import headings
from cookpub.store.slugs import slugify

BLOCK_ID = r"\^([A-Za-z0-9-]{1,50}+)"
_NAMED = pattern(rf"""(?m)(?:^|\s){BLOCK_ID}[ \t\r]*+$|<a\s(?:name|id)=["']?([^"'<>]{{1,100}}+)""")
_NOT_SHOWN = pattern(r"\]\([^()]{0,500}+\)|\[\[[^\[\]|]{0,300}+\||\[\^\w++\]|<[^<>]{0,300}+>|&#?\w{1,30};")


def anchor_of(name: str) -> str:
    return slugify(name) or "section"


class Anchors:
    def __init__(self, body: str) -> None:
        self._body = body
        self._counts: dict[str, int] = {}

    def add(self, heading: str) -> str:
        """The anchor of the next heading. As on GitHub, a second Postup is postup-1."""
        name = anchor_of(heading)
        self._counts[name] = count = self._counts.get(name, -1) + 1
        return f"{name}-{count}" if count else name

    def find(self, fragment: str) -> str | None:
        """Obsidian writes #Těsto 1.5 and GitHub #těsto-15, so only letters and digits count."""
        return self._known.get(_key(fragment))

    @cached_property
    def _known(self) -> dict[str, str]:
        from html import unescape

        def shown(found: re.Match[str]) -> str:
            return unescape(found[0]) if found[0][0] == "&" else ""

        titles = (_NOT_SHOWN.sub(shown, heading.text) for heading in headings(self._body))
        names = [*map(self.add, titles), *(anchor_of(a or b) for a, b in _NAMED.findall(self._body))]
        return {_key(name): name for name in reversed(names)}


def section_of(body: str, fragment: str) -> str | None:
    """A heading with all that is under it, or the paragraph or list item that ends in ^block."""
    if fragment.startswith("^"):
        if not (mark := re.search(rf"(?m)(?:^|\s){re.escape(fragment)}[ \t]*+$", body)):
            return None
        block = body[: mark.start()].rstrip().rpartition("\n\n")[2]
        last = block.rpartition("\n")[2].lstrip()
        return last if mark[0][0] == " " and re.match(r"[-*+] |\d+[.)] ", last) else block
    found = list(headings(body))
    for index, heading in enumerate(found):
        if _key(_NOT_SHOWN.sub("", heading.text)) == _key(fragment):
            ends = (later.line.start for later in found[index + 1 :] if later.level <= heading.level)
            return body[heading.line.start : next(ends, None)]
    return None


def _key(fragment: str) -> str:
    """In a path of headings such as #Postup#Těsto, the last one counts."""
    return anchor_of(unquote(fragment).rpartition("#")[2]).replace("-", "")
