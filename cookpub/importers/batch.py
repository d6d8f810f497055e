"""Giving drafts their slugs, and making one change of them all."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from cookpub.errors import BadFile, CookpubError
from cookpub.importers.draft import Draft, Skipped
from cookpub.notebook import layout
from cookpub.notebook.editing import claim_slug
from cookpub.notebook.entry import read_document, title_of
from cookpub.notebook.leftover_assets import set_leftovers_aside
from cookpub.notebook.tags import with_tags
from cookpub.notebook.validation import save
from cookpub.store.change import Change, digest, file_digest, load
from cookpub.store.document import Document
from cookpub.text.slugs import slugify


def import_drafts(
    change: Change,
    read: list[Draft | Skipped],
    tags: list[str],
    prefix: str,
    progress: Callable[[list[Draft]], Iterable[Draft]],
) -> tuple[list[Draft], list[Skipped]]:
    """The drafts that came in, each named by its slug, and the rest."""
    drafts = [draft for draft in read if isinstance(draft, Draft)]
    skipped = [item for item in read if isinstance(item, Skipped)]
    if not drafts:
        reasons = "\n".join(f"{item.source}: {item.reason}" for item in skipped[:20])
        cause = "Nothing could be imported." if skipped else "There are no notes to import there."
        raise CookpubError("nothing_to_import", cause, reasons, skipped=[item.as_json() for item in skipped])
    notes = [draft for draft in drafts if not draft.is_row]
    namesakes = Counter(draft.name for draft in notes)
    # Drafts that keep their own name go first, so that a prefixed one cannot take it.
    named = [
        replace(
            draft, name=slugify(f"{prefix} {draft.folder if namesakes[draft.name] > 1 else ''} {draft.name}")
        )
        for draft in sorted(notes, key=lambda draft: namesakes[draft.name] > 1)
    ]
    if rows := [draft for draft in drafts if draft.is_row]:
        from cookpub.importers.spreadsheets.namesakes import name_rows

        new_rows, known_rows = name_rows(change.workspace, rows, prefix)
        named += new_rows
        skipped += known_rows
    added: dict[str, Draft] = {}
    for draft in progress(named):
        slug = draft.name
        try:
            if slug in added:
                raise CookpubError(
                    "exists", f"`{slug}` went to {added[slug].source}; import it alone with --prefix."
                )
            _add(change, draft, slug, tags)
            added[slug] = draft
        except CookpubError as error:
            skipped.append(Skipped.because(draft.source, error))
    return list(added.values()), skipped


def _add(change: Change, draft: Draft, slug: str, tags: list[str]) -> None:
    document = draft.document(slug)
    for path in layout.paths_of(change.workspace, slug):
        if _is_same_note(change, path, document):
            raise CookpubError("exists", f"already imported as `{slug}`.")
        raise CookpubError("exists", f"{path} already exists; --prefix brings this one in beside it.")
    claim_slug(change, slug)
    new_assets = {}
    for name, content in draft.assets.items():
        path = f"{layout.assets_folder(slug)}/{name}"
        present = file_digest(change.workspace.inside(path))
        if present is None:
            new_assets[path] = content
        elif present != digest(load(content)):
            raise CookpubError("exists", f"{path} already exists; --prefix brings this one in beside it.")
    save(change, replace(with_tags(document, tags, []), path=layout.entry_path(slug, draft.type)))
    set_leftovers_aside(change, slug, document, draft.assets)
    for path, content in new_assets.items():
        change.write(path, content)


def _is_same_note(change: Change, path: str, document: Document) -> bool:
    try:
        existing = read_document(change.workspace, path)
    except BadFile:
        return False
    return (existing.body, title_of(existing)) == (document.body, title_of(document))
