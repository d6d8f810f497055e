"""What the owner lets through: for one export by its options, and for good by a field of the entry."""

from typing import NamedTuple

from cookpub.store.document import pick, texts_in
from cookpub.store.header import Value

SHARE_ANYWAY = "share_anyway"


class Permissions(NamedTuple):
    prices: bool = False
    documents: bool = False


def let_through(fields: dict[str, Value]) -> list[str]:
    """Texts, fields and files, as the report names them. One line of them has semicolons between."""
    value = pick(fields, SHARE_ANYWAY)
    return texts_in([*value.split(";")] if isinstance(value, str) else value)
