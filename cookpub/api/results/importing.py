"""The result of import."""

from dataclasses import field

from cookpub.importers.draft import Import, LeftOut, Skipped
from cookpub.result import IF_SET, Result


class Imported(Result):
    imported: list[Import]
    skipped: list[Skipped]
    dry_run: bool | None = field(metadata=IF_SET)
    # How each spreadsheet was read.
    remarks: list[str] | None = field(default=None, metadata=IF_SET)
    # What the sources held that no note got.
    left_out: list[LeftOut] | None = field(default=None, metadata=IF_SET)
