"""Which of an entry's files may leave, and under what names."""

import posixpath
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from cookpub.notebook.assets import files_named
from cookpub.store.document import Document, texts_in
from cookpub.text import sharing_words as said
from cookpub.text.comments import comments_in
from cookpub.text.folding import tidy_lines
from cookpub.text.spans import blanked
from cookpub.text.word_lists import has_one_of
from cookpub.web.export.findings import Kind
from cookpub.web.export.household_records import without_records
from cookpub.web.export.permissions import Permissions, let_through
from cookpub.web.pages.note import is_photo

# Other kinds can hold a location that we cannot remove (video), or run scripts (HTML, SVG).
DOCUMENTS = (".pdf", ".txt")


class SharedFile(NamedTuple):
    # None for a file that stays at home.
    name: str | None
    # Why it stays, or has another name.
    kind: Kind | None


def shared_files(
    document: Document, names: list[str], allowed: Permissions, tells: Callable[[str], Kind | None]
) -> dict[str, SharedFile]:
    """By their own names. A name that `tells` too much gives way to a number."""
    body, wanted = tidy_lines(document.body), let_through(document.fields)
    comments = comments_in(body, is_markdown=True)
    header = texts_in(without_records(document, wanted)[0])
    shown = files_named(names, [blanked(body, comments), *header])
    # Line by line, since an indented line of a comment is no code.
    lines = [line.strip() for start, end in comments for line in body[start:end].split("\n")]
    commented = files_named(names, lines) - shown
    stems = {posixpath.splitext(name)[0] for name in names}
    free = (stem for number in count(1) if (stem := f"file-{number}") not in stems)
    files = {}
    for name, number in zip(sorted(names), free, strict=False):
        if name in wanted:
            files[name] = SharedFile(name, None)
        elif name in commented:
            files[name] = SharedFile(None, "comment")
        elif not allowed.prices and has_one_of(name, said.RECEIPTS):
            files[name] = SharedFile(None, "price")
        elif name.lower().endswith(DOCUMENTS) and not allowed.documents:
            files[name] = SharedFile(None, "document")
        elif is_photo(name) and name not in shown:
            files[name] = SharedFile(None, "photo")
        else:
            kind = tells(name)
            files[name] = SharedFile(number + posixpath.splitext(name)[1] if kind else name, kind)
    return files
