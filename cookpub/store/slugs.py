"""Slugs: the ASCII kebab-case names of entries."""

import re

from cookpub.errors import CookpubError
from cookpub.language.folding import fold, tidy
from cookpub.store.file_names import is_reserved

MAX_LENGTH = 100
_SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def is_slug(text: str) -> bool:
    return len(text) <= MAX_LENGTH and _SLUG.fullmatch(text) is not None


def slugify(text: str) -> str:
    """The slug for a name in any script; empty when it has no letters or digits."""
    plain = fold(text)
    if not plain.isascii():
        from anyascii import anyascii

        # Each Han character is a syllable, so 大红袍 becomes da-hong-pao.
        syllables = re.sub("[\u3400-\u9fff]", r" \g<0> ", tidy(plain))
        plain = anyascii(re.sub(r"[^\w']", " ", syllables)).lower()
    return "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:MAX_LENGTH].rstrip("-")


def require_portable(slug: str) -> str:
    """Only of a new name: an entry that has such a one keeps working."""
    if is_reserved(slug):
        cause = f'"{slug}" is a name that Windows keeps for a device, so git could not check it out there.'
        raise CookpubError("bad_slug", cause, f"Make it longer, such as `{slug}-1`.")
    return slug


def require_slug(text: str) -> str:
    if is_slug(text):
        return text
    looks_like_path = "/" in text or "\\" in text
    rule = "give a name, not a path" if looks_like_path else "use a-z, 0-9 and single hyphens"
    if len(text) > MAX_LENGTH:
        rule = f"it is longer than {MAX_LENGTH} characters"
    suggestion = slugify(text)
    raise CookpubError(
        "bad_slug",
        f'"{text[:120]}" cannot be a short name (slug): {rule}.',
        f"Try `{suggestion}`." if suggestion else "",
    )
