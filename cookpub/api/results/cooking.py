"""The result of can-cook."""

from dataclasses import field

from cookpub.result import IF_SET, Result


class Cookable(Result):
    slug: str
    missing: list[str]
    uses_up: list[str]
    # From the household's allergies and what it avoids.
    objections: list[str]
    # With `without`: the lines that could not be checked for it.
    unchecked: list[str] | None = field(metadata=IF_SET)
