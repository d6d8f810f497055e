"""Making the links between imported notes lead to the slugs that they were given."""

import os
import posixpath
import re
from collections import defaultdict
from itertools import takewhile

from cookpub.editing.references import mend_references, renamed_target
from cookpub.importers.draft import Draft
from cookpub.importers.markup import recipe_link
from cookpub.importers.recipe import BY_NUMBER
from cookpub.notebook.entry import title_of
from cookpub.notebook.links import Link, linked_slug, links_in, path_of, retarget, split_suffix
from cookpub.store.document import Document, texts_in
from cookpub.store.slugs import slugify

_NUMBERED_LINK = re.compile(rf"\[(#r/\d+)\]\(({BY_NUMBER}\d+)\.md\)")


class Destinations:
    """The drafts of one batch, each named by its slug, by what a link may call them."""

    def __init__(self, drafts: list[Draft]) -> None:
        self._called: dict[str, list[Draft]] = defaultdict(list)
        for draft in drafts:
            for name in filter(None, dict.fromkeys(draft.known_as)):
                self._called[name].append(draft)

    def followed(self, draft: Draft, document: Document) -> tuple[Document, list[Draft], list[str]]:
        """The document with its links mended, the drafts that they lead to, and those that fit several."""
        reached: list[Draft] = []
        unsure: list[str] = []
        body = self._with_titles(document.body)

        def new_target(link: Link) -> str | None:
            is_cooklang = link.target.endswith(".cook")
            target = link.target.removesuffix(".cook") + ".md" * is_cooklang
            if not (old := linked_slug(target)):
                return None
            found = self._meant(draft, old, target)
            if len(found) > 1:
                unsure.append(link.target)
            new = found[0].name if len(found) == 1 else old
            reached.extend(found if len(found) == 1 else [])
            if is_cooklang:
                return f"{new}.md"
            return renamed_target(link, body, old, new) if new != old else None

        text = self._header(draft, document) + retarget(body, new_target)
        return document if text == document.text else Document.parse(text, document.path), reached, unsure

    def _with_titles(self, body: str) -> str:
        """A link by number shows its recipe's title. If the batch has no such recipe, it stays as typed."""

        def titled(link: re.Match[str]) -> str:
            for draft in self._called.get(link[2], [])[:1]:
                return recipe_link(title_of(draft.document(draft.name)) or draft.name, link[2])
            return link[1]

        return _NUMBERED_LINK.sub(titled, body)

    def _header(self, draft: Draft, document: Document) -> str:
        header = document.text[: document.body_start]
        targets = [link.target for link in links_in(document.header)]
        targets += [part for text in texts_in(document.fields) for part in text.split(",")]
        named = {old: target for target in targets if (old := linked_slug(target)) in self._called}
        # Longest first, so that a slug with a prefix is not taken for one that still needs it.
        for old in sorted(filter(None, named), key=len, reverse=True):
            found = self._meant(draft, old, named[old])
            if len(found) == 1 and found[0].name != old:
                header = mend_references(header.encode(), "", old, found[0].name).content.decode()
        return header

    def _meant(self, draft: Draft, name: str, target: str) -> list[Draft]:
        """A link means the namesake at its path, else one whose path ends so, else the nearest."""
        found = self._called.get(name, [])
        if len(found) < 2:
            return found
        found = [each for each in found if each.known_as[0] == name] or found
        path, here = path_of(target), os.path.dirname(os.path.abspath(draft.source))
        exact, ending = _steps(os.path.join(here, path)), _steps(path)
        places = [(each, _steps(os.path.abspath(each.source))) for each in found]
        fitting = [pair for pair in places if pair[1] == exact] or [
            pair for pair in places if pair[1][-len(ending) :] == ending
        ]
        shared = [(_in_common(steps, _steps(here)), each) for each, steps in fitting or places]
        nearest = max(length for length, _ in shared)
        return [each for length, each in shared if length == nearest]


def _in_common(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _steps(path: str) -> list[str]:
    folder, name = posixpath.split(posixpath.normpath(path.replace("\\", "/")))
    steps = [*folder.split("/"), split_suffix(name)[0]]
    return [step for step in map(slugify, steps) if step not in ("", "index")]
