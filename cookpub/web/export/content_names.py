"""File names that change with their content, so that a cached page never meets another export's files."""

import posixpath
from functools import cache
from hashlib import sha256

from cookpub.text.patterns import pattern
from cookpub.web.pages.renderer import THEME

_BY_CONTENT = pattern(r"(?:theme|thumbnails)/[a-z0-9-]+\.[0-9a-f]{12}\.[a-z]+")
_ONLY_SERVED = ("datasette.css", "kitchen.css", "shopping.js")


def by_content(name: str, content: bytes) -> str:
    stem, suffix = posixpath.splitext(name)
    return f"{stem}.{sha256(content).hexdigest()[:12]}{suffix}"


def is_by_content(name: str) -> bool:
    return bool(_BY_CONTENT.fullmatch(name))


@cache
def theme_files() -> dict[str, tuple[str, bytes]]:
    """By each file's own name, its path in a site and its content."""
    contents = {place.name: place.read_bytes() for place in THEME.iterdir() if place.name not in _ONLY_SERVED}
    return {name: (by_content(f"theme/{name}", content), content) for name, content in contents.items()}
