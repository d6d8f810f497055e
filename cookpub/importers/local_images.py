"""Finding the images that a note shows, where Obsidian, Jekyll and Hugo keep them."""

import os
import re
from functools import cached_property
from pathlib import Path

from cookpub.language.folding import tidy
from cookpub.language.vocabulary import words
from cookpub.notebook.layout import PHOTO_SUFFIXES
from cookpub.notebook.links import is_local, path_of

_IMAGE_SUFFIXES = (*PHOTO_SUFFIXES, ".svg", ".bmp", ".tif", ".tiff")
SITE_CONFIGS = {"_config.yml", "hugo.toml", "hugo.yaml", "config.toml"}
_SITE_MARKERS = (".obsidian", *SITE_CONFIGS, "static", "cook")
_LEVELS_UP = 4


def is_image(name: str) -> bool:
    return name.lower().endswith(_IMAGE_SUFFIXES)


class ImageFinder:
    """Looks only inside the imported folder, or the site or vault that it belongs to.

    A note from someone else therefore cannot pull in pictures from elsewhere on the disk.
    """

    def __init__(self, folder: Path) -> None:
        folder = folder.resolve()
        above = [
            place for place in [folder, *folder.parents][:_LEVELS_UP] if place not in (Path.home(), Path("/"))
        ]
        sites = (place for place in above if any((place / marker).exists() for marker in _SITE_MARKERS))
        self.root = next(sites, folder)

    def find(self, note: Path, target: str) -> Path | None:
        # Jekyll writes {{ site.baseurl }}/img/x.jpg, or {{ "/img/x.jpg" | relative_url }}.
        filtered = re.match(r"""\{\{ *["']([^"']+)["'] *\| *(?:relative_url|absolute_url|prepend)""", target)
        path = path_of(filtered[1] if filtered else target.rpartition("}}")[2])
        if not is_local(target) or not is_image(path) or len(os.fsencode(path)) > 1000 or "\0" in path:
            return None
        folder = note.parent.resolve()
        bases = [base for base in (folder, *folder.parents) if base.is_relative_to(self.root)]
        places = [base / inner / path.lstrip("/") for base in bases for inner in ("", "static")]
        found = next(filter(self._is_usable, [folder / path, *places]), None)
        if found or ".." in path.split("/"):
            return found
        # Obsidian embeds, and names saved with other accents or letter case, go by name alone.
        wanted = "/" + _key(path.removeprefix("./").lstrip("/"))
        namesakes = [
            place
            for place in self._by_name.get(_key(Path(path).name), [])
            if _key(str(place)).endswith(wanted)
        ]
        near = [place for place in namesakes if place.is_relative_to(folder)] or namesakes
        return near[0] if len(near) == 1 and self._is_usable(near[0]) else None

    def _is_usable(self, place: Path) -> bool:
        return (
            os.path.isfile(place)
            and place.resolve().is_relative_to(self.root)
            and is_image(place.resolve().name)
        )

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        images: dict[str, list[Path]] = {}
        for parent, folders, names in os.walk(self.root):
            folders[:] = [name for name in folders if not is_skipped_folder(name)]
            for name in filter(is_image, names):
                images.setdefault(_key(name), []).append(Path(parent, name))
        return images


def is_skipped_folder(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "node_modules", "_site")


def folders_saved_with(page: str) -> list[str]:
    """What a browser may call the folder of a saved page's pictures."""
    return [f"{page}_{word}" for word in words("imports.saved files")]


def _key(name: str) -> str:
    return tidy(name).casefold()
