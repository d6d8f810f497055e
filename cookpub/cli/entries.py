"""add, edit, rename, delete and attach."""

import sys
from datetime import date
from pathlib import Path
from typing import Any

import click

from cookpub.cli.base import command, options, report, tell, workspace
from cookpub.cli.parameters import EntryType, complete_slug, complete_tag, slug_argument, yes_option
from cookpub.cli.writing import read_input, write
from cookpub.errors import CookpubError
from cookpub.notebook import layout
from cookpub.notebook.editing import Revision, add_entry, claim_slug, edit_entry, rewrite_entry
from cookpub.store.change import Change

_field_options = options(
    click.option("--title", help="The title, written as the note's first heading."),
    click.option("--category", help="Such as polévka or oolong."),
    click.option("--cuisine", help="For recipes."),
    click.option("--origin", help="For teas."),
    click.option("--tags", shell_complete=complete_tag, help="All its tags, separated by commas."),
    click.option(
        "--set", "settings", multiple=True, metavar="KEY=VALUE", help="Any other field; repeatable."
    ),
    click.option("--body-file", metavar="FILE", help="Take the note's text from this file; - is stdin."),
)


@command(
    "add",
    "add gulas --type recept --title Guláš --tags chata,hovězí < gulas.txt",
    'add da-hong-pao --type caj --title "Da Hong Pao" --origin Wuyi --body-file note.md',
)
@click.argument("slug")
@click.option("--type", "entry_type", type=EntryType(), required=True, help="A recipe or a tea.")
@_field_options
def add(slug: str, entry_type: str, title: str | None, body_file: str | None, **fields: Any) -> None:
    """Add a recipe or a tea.

    The note's text comes from --body-file, or else from stdin. An existing slug is refused.
    """
    revision = Revision(title=title, fields=_fields(**fields))
    claim_slug(Change(workspace()), slug)  # Before anyone types a whole recipe in vain.
    if not body_file and sys.stdin and sys.stdin.isatty():
        tell("Type the note, and end it with Ctrl-D.")
    revision.body = read_input(body_file or "-")
    write(lambda change: add_entry(change, slug, entry_type, revision, date.today()))


@command(
    "edit",
    "edit gulas --add-tag zima",
    'edit gulas --replace "2 cibule" "4 cibule"',
    'edit gulas --append "Příště víc kmínu." --yes',
    "edit gulas --editor",
)
@slug_argument
@click.option("--type", "entry_type", type=EntryType(), help="Move it to the other type.")
@_field_options
@click.option("--add-tag", multiple=True, metavar="TAG", shell_complete=complete_tag, help="Repeatable.")
@click.option("--remove-tag", multiple=True, metavar="TAG", shell_complete=complete_tag, help="Repeatable.")
@click.option("--unset", multiple=True, metavar="KEY", help="Remove a field; repeatable.")
@click.option("--replace", nargs=2, multiple=True, metavar="OLD NEW", help="OLD must occur once; repeatable.")
@click.option("--append", metavar="TEXT", help="Add text at the end.")
@click.option("--editor", is_flag=True, help="Edit a copy in $EDITOR, then check and save it.")
@yes_option
def edit(
    slug: str,
    entry_type: str | None,
    title: str | None,
    body_file: str | None,
    add_tag: tuple[str, ...],
    remove_tag: tuple[str, ...],
    unset: tuple[str, ...],
    replace: tuple[tuple[str, str], ...],
    append: str | None,
    editor: bool,
    yes: bool,
    **fields: Any,
) -> None:
    """Change an entry, after showing the diff.

    With no options it prints the file's path; run `cookpub commit` after editing that by hand.
    """
    place = workspace()
    path = layout.find(place, slug)
    revision = Revision(
        type=entry_type,
        title=title,
        fields=_fields(**fields) | dict.fromkeys(unset, ""),
        add_tags=list(add_tag),
        remove_tags=list(remove_tag),
        body=read_input(body_file) if body_file else None,
        replacements=list(replace),
        append=append,
    )
    if editor and revision != Revision():
        raise click.UsageError("--editor cannot be combined with other changes.")
    if editor:
        _edit_in_editor(path, yes)
    elif revision == Revision():
        absolute = str(place.inside(path))
        report({"slug": slug, "path": path, "absolute_path": absolute}, [absolute])
    else:
        write(lambda change: edit_entry(change, slug, revision), ask=not yes, show_diff=True)


@command("rename", "rename gulas segedinsky-gulas")
@click.argument("old", shell_complete=complete_slug)
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Change a slug, moving its assets and mending links."""
    from cookpub.notebook.moving import rename_entry

    write(lambda change: rename_entry(change, old, new))


@command("delete", "delete gulas")
@slug_argument
@yes_option
def delete(slug: str, yes: bool) -> None:
    """Delete an entry, after showing it. Its assets are kept."""
    from cookpub.notebook.moving import delete_entry

    write(lambda change: delete_entry(change, slug), ask=not yes)


@command("attach", "attach da-hong-pao list.jpg etiketa.pdf")
@slug_argument
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
def attach(slug: str, files: tuple[Path, ...]) -> None:
    """Copy photos or documents into an entry's assets.

    Its page shows them, whether or not the note links to them.
    """
    from cookpub.notebook.assets import attach_files

    write(lambda change: attach_files(change, slug, list(files)))


def _fields(settings: tuple[str, ...], **named: str | None) -> dict[str, str]:
    fields = {key: named[key] for key in ("category", "cuisine", "origin", "tags")}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals or not all(key.strip().split(".")):
            raise click.BadParameter(f'"{setting}" is not KEY=VALUE.', param_hint="--set")
        fields[key.strip()] = value
    return {key: value for key, value in fields.items() if value is not None}


def _edit_in_editor(path: str, yes: bool) -> None:
    opened = Change(workspace())
    original = opened.read(path) or b""
    edited = click.edit(original, extension=".md", require_save=False) or b""

    def rule(change: Change) -> None:
        change.relied_on.update(opened.relied_on)
        rewrite_entry(change, path, edited)

    try:
        write(rule, ask=not yes, show_diff=True)
    except (CookpubError, click.Abort):
        if edited != original:
            rescued = opened.workspace.state / f"unsaved-{Path(path).name}"
            rescued.write_bytes(edited)
            tell(f"Your text is kept in {rescued}")
        raise
