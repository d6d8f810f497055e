"""From the paths and addresses that the user gave to the files to read."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cookpub.importers.local_images import ImageFinder, is_image, is_skipped_folder

_SITE_CONFIGS = {"_config.yml", "hugo.toml", "hugo.yaml", "config.toml"}
SITE_PARTS = {"archetypes", "themes", "layouts", "public", "resources", "_layouts", "_includes", "vendor"}


class Source(NamedTuple):
    name: str
    images: ImageFinder

    @property
    def is_url(self) -> bool:
        return bool(re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*://", self.name))


def find_sources(given: list[str]) -> list[Source]:
    """Each file once, in an order that does not depend on how they were given."""
    found: dict[str, Source] = {}
    for name in given:
        is_folder = os.path.isdir(name)
        images = ImageFinder(Path(name) if is_folder else Path(name).parent)
        for path in _files_in(name) if is_folder else [name]:
            found.setdefault(os.path.abspath(path), Source(path, images))
    return [found[path] for path in sorted(found)]


def _files_in(folder: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        site_parts = SITE_PARTS.intersection(folders) if _SITE_CONFIGS.intersection(names) else set()
        pages = [name.rpartition(".")[0] for name in names if name.lower().endswith((".html", ".htm"))]
        passed_over = site_parts | {f"{page}_{word}" for page in pages for word in ("files", "soubory")}
        folders[:] = [name for name in folders if not is_skipped_folder(name) and name not in passed_over]
        yield from (os.path.join(parent, name) for name in site_parts)  # To be reported as skipped.
        yield from (os.path.join(parent, name) for name in names if name[0] != "." and not is_image(name))
    yield from (str(error.filename) for error in unreadable)
