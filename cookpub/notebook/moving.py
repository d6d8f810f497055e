"""Renaming and deleting entries, with their assets."""

import contextlib
import posixpath
import re
from typing import NamedTuple

from cookpub.errors import BadFile, CookpubError
from cookpub.notebook import layout
from cookpub.notebook.editing import claim_slug
from cookpub.notebook.links import Link, linked_asset, linked_slug, retarget, split_suffix
from cookpub.store import files
from cookpub.store.change import Change
from cookpub.store.document import Document


class Renaming(NamedTuple):
    old_path: str
    new_path: str
    # Other entries, whose links now lead to the new slug.
    mended: list[str]


def rename_entry(change: Change, old: str, new: str) -> Renaming:
    workspace = change.workspace
    old_path = layout.find(workspace, old)
    claim_slug(change, new)
    new_path = f"{posixpath.dirname(old_path)}/{new}.md"
    old_assets, new_assets = layout.assets_folder(old), layout.assets_folder(new)
    if workspace.files_under(new_assets):
        cause = f"{new_assets}/ already has files, left by a deleted entry."
        raise CookpubError("exists", cause, "Move them away, or choose another slug.")
    change.move(old_path, new_path, with_links_mended(change.read(old_path) or b"", old_path, old, new))
    for path in workspace.files_under(old_assets):
        change.move(path, new_assets + path.removeprefix(old_assets))
    change.empty_folders.append(old_assets)
    mended = []
    for folder in layout.FOLDERS.values():
        for path in sorted(f"{folder}/{name}" for name in layout.note_names(workspace, folder)):
            with contextlib.suppress(BadFile):  # One unreadable note must not block the rename.
                content = files.read_bytes(workspace.root / path, path)
                is_own_file = path != old_path and not (workspace.root / path).is_symlink()
                if is_own_file and with_links_mended(content, path, old, new) != content:
                    change.write(path, with_links_mended(change.read(path) or b"", path, old, new))
                    mended.append(path)
    return Renaming(old_path, new_path, mended)


def delete_entry(change: Change, slug: str) -> tuple[str, list[str]]:
    """The entry's path, and its assets, which are kept."""
    path = layout.find(change.workspace, slug)
    change.remove(path)
    folder = layout.assets_folder(slug)
    kept = change.workspace.files_under(folder)
    if not kept:
        change.empty_folders.append(folder)
    return path, kept


def with_links_mended(content: bytes, path: str, old: str, new: str) -> bytes:
    if not re.search(rb"\]\(|\[\[|\]:|src=|href=|assets/", content):
        return content
    text = content.decode(errors="surrogateescape")
    try:
        body_start = Document.parse(text, path).body_start
    except (BadFile, UnicodeError):
        body_start = 0
    # Header values such as `image:` point into assets too.
    header = re.sub(rf"(?<=[\s\"'\[])((?:\.\./|/|cook/)?assets/){old}/", rf"\g<1>{new}/", text[:body_start])
    body = text[body_start:]
    mended = retarget(body, lambda link: _new_target(link, body, old, new))
    return (header + mended).encode(errors="surrogateescape")


def _new_target(link: Link, body: str, old: str, new: str) -> str | None:
    if (asset := linked_asset(link.target)) and asset[0] == old:
        return link.target.replace(f"assets/{old}/", f"assets/{new}/", 1)
    if linked_slug(link.target) != old:
        return None
    path, mark, anchor = link.target.partition("#")
    folder, slash, name = re.sub(r"/(?:index\.\w+)?$", "", path).rpartition("/")
    stem, suffix = split_suffix(name)
    # [[Guláš]] shows its target, and those words are the user's.
    shows_target = link.is_wiki and stem != old and body[link.start + len(link.target)] == "]"
    # In a table a bare bar would end the cell.
    bar = "\\|" if shows_target and body.startswith("|", body.rfind("\n", 0, link.start) + 1) else "|"
    return f"{folder}{slash}{new}{suffix}{mark}{anchor}" + (bar + link.target if shows_target else "")
