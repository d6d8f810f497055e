"""From the paths that the user gave to drafts."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cookpub.errors import BadFile
from cookpub.importers import markdown
from cookpub.importers.draft import Defaults, Draft, Skipped
from cookpub.importers.local_images import ImageFinder, is_image, is_skipped_folder

_SITE_CONFIGS = {"_config.yml", "hugo.toml", "hugo.yaml", "config.toml"}
_SITE_PARTS = {"archetypes", "themes", "layouts", "public", "resources", "_layouts", "_includes", "vendor"}


class Source(NamedTuple):
    name: str
    images: ImageFinder


def find_sources(given: list[str]) -> list[Source]:
    """Each file once, in an order that does not depend on how they were given."""
    found: dict[str, Source] = {}
    for name in given:
        is_folder = os.path.isdir(name)
        images = ImageFinder(Path(name) if is_folder else Path(name).parent)
        for path in _files_in(name) if is_folder else [name]:
            found.setdefault(os.path.abspath(path), Source(path, images))
    return [found[path] for path in sorted(found)]


def read_source(source: Source, defaults: Defaults) -> Iterator[Draft | Skipped]:
    place = Path(source.name)
    try:
        if not os.path.lexists(place):
            raise BadFile(source.name, None, "no such file or folder.")
        if place.is_symlink() and not place.resolve().is_relative_to(source.images.root):
            raise BadFile(source.name, None, "is a link out of the imported folder.")
        if place.name in _SITE_PARTS and place.is_dir():
            raise BadFile(source.name, None, "is part of the site's design. Name it to import it.")
        if place.suffix.lower() not in markdown.SUFFIXES:
            raise BadFile(source.name, None, "is not a Markdown file.")
        yield markdown.read_note(place, source.name, source.images, defaults)
    except BadFile as error:
        yield Skipped.because(source.name, error)


def _files_in(folder: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        site_parts = _SITE_PARTS.intersection(folders) if _SITE_CONFIGS.intersection(names) else set()
        folders[:] = [name for name in folders if not is_skipped_folder(name) and name not in site_parts]
        yield from (os.path.join(parent, name) for name in site_parts)  # To be reported as skipped.
        yield from (os.path.join(parent, name) for name in names if name[0] != "." and not is_image(name))
    yield from (str(error.filename) for error in unreadable)
