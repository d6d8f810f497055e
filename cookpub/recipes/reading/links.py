"""The links in a recipe that may lead to other notes."""

from collections.abc import Sequence

from cookpub.language.patterns import pattern
from cookpub.notebook.links import Link, linked_slug, links_in
from cookpub.recipes.values import Item

_IMAGE = pattern(r"!\[\[[^\[\]]*+\]\]|!\[[^\[\]]*+\]\([^()]*+\)")
_LINK = pattern(r"\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\]\([^()]*+\)")
_AS_ALTERNATIVE = pattern(r"\w.*<joins.or>\s*+(?:\[\[|\[[^\[\]]*+\]\(\s*+<?)$")


def note_links(text: str) -> list[Link]:
    if "[" not in text and "href" not in text:
        return []
    text = _IMAGE.sub(lambda image: " " * len(image[0]), text)
    return [link for link in links_in(text) if link.is_wiki or linked_slug(link.target)]


def links_outside(body: str, items: Sequence[Item]) -> tuple[str, ...]:
    """The targets of the links that are not in the ingredient list."""
    if "[" not in body and "href" not in body:
        return ()
    listed = {item.line for item in items}
    rest = [line for number, line in enumerate(body.split("\n"), 1) if number not in listed]
    return tuple(link.target for link in note_links("\n".join(rest)))


def is_an_alternative(link: Link, text: str) -> bool:
    return bool(_AS_ALTERNATIVE.search(text[: link.start][-200:]))


def without_links(text: str) -> str:
    return _LINK.sub(" ", text)
