"""add, edit, rename, delete and attach."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import EntryType, Field, FilePath, as_typed, path_in
from cookpub.api.checking import NOT_EMPTY
from cookpub.errors import BadArgument
from cookpub.notebook import layout

if TYPE_CHECKING:
    from cookpub.store.change import Change

# A dict, or lines of KEY=VALUE. Keys may be dotted.
Settings = Mapping[str, Field] | Sequence[str]


class Entries(Area):
    @operation
    def add(
        self,
        slug: str,
        *,
        type: EntryType,
        title: str | None = None,
        category: str | None = None,
        cuisine: str | None = None,
        origin: str | None = None,
        tags: Sequence[str] | None = None,
        set: Settings = (),
        body: str = "",
    ) -> results.Written[results.saving.Saved]:
        """Add a recipe or a tea."""
        from cookpub.api.writing import Decision, write
        from cookpub.notebook.editing import Revision, add_entry

        fields = header_fields(set, tags, category=category, cuisine=cuisine, origin=origin)
        revision = Revision(title=title, fields=fields, body=_note(body))

        def decide(change: Change) -> Decision[results.saving.Saved]:
            entry = add_entry(change, slug, type, revision, date.today())
            saved = results.saving.Saved(slug, results.finding.Entry.of(entry.as_json()))
            return Decision(f"add {slug}", saved, [f"Added {entry.path}"])

        return write(self._workspace, decide)

    @operation
    def edit(
        self,
        slug: str,
        *,
        type: EntryType | None = None,
        title: str | None = None,
        category: str | None = None,
        cuisine: str | None = None,
        origin: str | None = None,
        tags: Sequence[str] | None = None,
        set: Settings = (),
        body: str | None = None,
        add_tag: Sequence[str] = (),
        remove_tag: Sequence[str] = (),
        unset: Sequence[str] = (),
        replace: Sequence[tuple[str, str]] = (),
        append: str | None = None,
        editor: Callable[[bytes], bytes] | None = None,
        yes: bool = False,
    ) -> results.Written[results.saving.Edited]:
        """Change an entry, once confirmed. With nothing to change, say where its file is."""
        from cookpub.api.writing import Decision, dry_run, write
        from cookpub.notebook.editing import Revision, edit_entry, rewrite_entry
        from cookpub.store.change import Change

        path = layout.find(self._workspace, slug)
        fields = header_fields(set, tags, category=category, cuisine=cuisine, origin=origin)
        revision = Revision(
            type=type,
            title=title,
            fields=fields | dict.fromkeys(unset, ""),
            add_tags=list(add_tag),
            remove_tags=list(remove_tag),
            body=body and _note(body),
            replacements=list(replace),
            append=append,
        )
        if editor and revision != Revision():
            raise BadArgument(None, "--editor cannot be combined with other changes.")
        if not editor and revision == Revision():
            place = results.saving.Edited(slug, path=path, absolute_path=self._workspace.inside(path))
            return dry_run(self._workspace, lambda _: Decision("", place, [str(place.absolute_path)]))
        # The editor runs outside the lock, so the change relies on the file as it was when that opened.
        opened = Change(self._workspace)
        edited = editor(opened.read(path) or b"") if editor else b""
        if not isinstance(edited, bytes):
            raise BadArgument("editor", "it must return the file's new bytes.")

        def decide(change: Change) -> Decision[results.saving.Edited]:
            change.relied_on.update(opened.relied_on)
            entry = rewrite_entry(change, path, edited) if editor else edit_entry(change, slug, revision)
            value = results.saving.Edited(slug, results.finding.Entry.of(entry.as_json()))
            return Decision(f"edit {slug}", value, [f"Edited {entry.path}"] if change.writes else [])

        return write(self._workspace, decide, ask=not yes)

    @operation
    def rename(self, old: str, new: str) -> results.Written[results.entries.Renamed]:
        """Change a slug, moving its assets and mending links."""
        from cookpub.api.writing import Decision, write
        from cookpub.notebook.moving import rename_entry

        def decide(change: Change) -> Decision[results.entries.Renamed]:
            old_path, new_path, mended = rename_entry(change, old, new)
            summary = [f"Renamed {old_path} to {new_path}", *(f"Mended links in {path}" for path in mended)]
            warnings: list[str] = []
            if (change.workspace.root / "pantry/data").is_dir():
                from datetime import date

                from cookpub.api.renaming import rename_in_pantry
                from cookpub.pantry.kitchen import Kitchen

                paths, warnings = rename_in_pantry(Kitchen(change, date.today()), old, new)
                summary += [f"Mended its slug in {path}" for path in paths]
            renamed = results.entries.Renamed(new, new_path, mended)
            return Decision(f"rename {old} to {new}", renamed, summary, warnings)

        return write(self._workspace, decide)

    @operation
    def delete(self, slug: str, *, yes: bool = False) -> results.Written[results.entries.Deleted]:
        """Delete an entry, once confirmed. Its assets are kept."""
        from cookpub.api.writing import Decision, write
        from cookpub.notebook.moving import delete_entry

        def decide(change: Change) -> Decision[results.entries.Deleted]:
            path, kept = delete_entry(change, slug)
            summary = [f"Deleted {path}"]
            if kept:
                names = ", ".join(Path(asset).name for asset in kept)
                summary.append(f"Kept {layout.assets_folder(slug)}/, which has {names}")
            return Decision(f"delete {slug}", results.entries.Deleted(slug, kept), summary)

        return write(self._workspace, decide, ask=not yes)

    @operation
    def attach(
        self, slug: str, files: Annotated[Sequence[FilePath], NOT_EMPTY]
    ) -> results.Written[results.entries.Attached]:
        """Copy photos or documents into an entry's assets."""
        from cookpub.api.writing import Decision, write
        from cookpub.notebook.assets import attach_files

        def decide(change: Change) -> Decision[results.entries.Attached]:
            attached = attach_files(change, slug, [Path(path_in(file)) for file in files])
            summary = [
                f"{'Attached' if each.is_new else 'Already attached'} {each.path}" for each in attached
            ]
            return Decision(f"attach to {slug}", results.entries.Attached(slug, attached), summary)

        return write(self._workspace, decide)


def header_fields(
    settings: Settings, tags: Sequence[str] | None = None, **named: str | None
) -> dict[str, str]:
    """The keys to set, as text. An empty value removes its key."""
    named["tags"] = None if tags is None else ",".join(tags)
    fields = {key: value for key, value in named.items() if value is not None}
    pairs = (
        [(key, "=", as_typed(value)) for key, value in settings.items()]
        if isinstance(settings, Mapping)
        else [setting.partition("=") for setting in settings]
    )
    for key, equals, value in pairs:
        if not equals or not all(key.strip().split(".")):
            raise BadArgument("set", f'"{key}{equals}{value}" is not KEY=VALUE.')
        fields[key.strip()] = value
    return fields


def _note(body: str) -> str:
    """Held to the limit before anything parses it."""
    from cookpub.store import files

    files.require_size(len(body.encode()), "body", files.NOTE_LIMIT)
    return body.removeprefix("\ufeff")
