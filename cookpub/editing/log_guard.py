"""What --set and --unset must leave alone: logs, and the inside of any list."""

from collections.abc import Sequence

from cookpub.errors import CookpubError
from cookpub.language.folding import fold
from cookpub.notebook import layout
from cookpub.notebook.log_records import is_log, is_other_use
from cookpub.store.document import Document, pick
from cookpub.store.header import Value

# Each log's type of entry, and how it is changed.
_LOGS = {
    "brews": (
        layout.TEA,
        "Correct a brew with `cookpub brew {slug} --amend N`, or take it out with `--remove N`. "
        "`cookpub brews {slug}` shows the numbers.",
    ),
    "cooked": (
        layout.RECIPE,
        "Correct a cooking with `cookpub cooked {slug} --amend N`, or take it out with `--remove N`. "
        "`cookpub cookings {slug}` shows the numbers.",
    ),
    "lots": (
        layout.TEA,
        "Add a purchase with `cookpub buy`, or correct one with `cookpub edit {slug} --editor`. "
        "For a brew, use `cookpub brew {slug} --amend N`.",
    ),
}


def require_no_damage(document: Document, entry_type: str, keys: Sequence[str], value: str) -> None:
    """An empty value removes its key."""
    slug = document.path.rpartition("/")[2].removesuffix(".md")
    name = fold(keys[0]).partition("[")[0].strip()
    if name in _LOGS:
        own_type, advice = _LOGS[name]
        held = document.get(name)
        # What holds no records may be cleared, or be a count as in other people's notes.
        is_harmless = len(keys) == 1 and "[" not in keys[0] and (not value or is_other_use(value))
        if (isinstance(held, list) and held) or (
            own_type == entry_type and (is_log(held) or not is_harmless)
        ):
            cause = f"`{name}` is a log, which --set and --unset do not change."
            raise CookpubError("bad_field", cause, advice.format(slug=slug))
    inner: Value = document.fields
    for depth, key in enumerate(keys[:-1], 1):
        if isinstance(inner := pick(inner, fold(key)), list):
            cause = (
                f"`{'.'.join(keys[:depth])}` is a list, and --set and --unset cannot change a part of one."
            )
            next_step = f"Use `cookpub edit {slug}` with --replace OLD NEW, or with --editor."
            raise CookpubError("bad_field", cause, next_step)
