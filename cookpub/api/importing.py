"""import."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from datetime import date
from typing import Annotated, Any

from cookpub.api.shared.area import Area, operation
from cookpub.api.shared.arguments import EntryType, FilePath, path_in
from cookpub.api.shared.checking import NOT_EMPTY
from cookpub.api.shared.written import Written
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


# Given the items of a step and its label, it yields the items, as tqdm does.
Progress = Callable[[Sequence[Any], str], Iterable[Any]]


class Importing(Area):
    @operation
    def import_(
        self,
        paths: Annotated[Sequence[FilePath], NOT_EMPTY],
        *,
        type: EntryType | None = None,
        tags: Sequence[str] = (),
        prefix: str = "",
        dry_run: bool = False,
        allow_private: bool = False,
        progress: Progress | None = None,
    ) -> Written[Imported]:
        """Bring in notes, spreadsheets, recipe pages and other tools' exports, from paths and addresses."""
        from cookpub.api.shared import writing
        from cookpub.editing.leftover_assets import leftover_warnings
        from cookpub.importers.batch import import_drafts
        from cookpub.importers.draft import Defaults
        from cookpub.importers.sources import find_sources, read_source
        from cookpub.notebook.tags import split_tags
        from cookpub.store.change import Change

        watch: Progress = progress or (lambda items, label: items)
        defaults = Defaults(date.today(), type, allow_private)
        sources = find_sources(list(map(path_in, paths)))
        read = [
            item
            for source in watch(sources, f"Reading {len(sources)} files")
            for item in read_source(source, defaults)
        ]

        def decide(change: Change) -> writing.Decision[Imported]:
            added, skipped = import_drafts(
                change,
                read,
                split_tags(*tags),
                prefix,
                lambda drafts: watch(drafts, f"Preparing {len(drafts)} entries"),
            )
            imported = [Import(draft.source, draft.name) for draft in added]
            remarks = list(dict.fromkeys(remark for draft in added for remark in draft.remarks))
            warnings = list(dict.fromkeys(warning for draft in added for warning in draft.warnings))
            left_out = LeftOut.of(added)
            summary = [
                *(f"{each.slug}  <-  {each.source}" for each in imported if dry_run),
                *remarks,
                *(f"Left out {each.kind}: {', '.join(each.fields)}." for each in left_out),
                *(f"Skipped {each.source}: {each.reason}" for each in skipped),
                f"{'Would import' if dry_run else 'Imported'} {len(imported)}, skipped {len(skipped)}.",
            ]
            message = (
                f"import {imported[0].slug}" if len(imported) == 1 else f"import {len(imported)} entries"
            )
            value = Imported(imported, skipped, dry_run or None, remarks or None, left_out or None)
            return writing.Decision(message, value, summary, warnings + leftover_warnings(change))

        return (writing.dry_run if dry_run else writing.write)(self._workspace, decide)
