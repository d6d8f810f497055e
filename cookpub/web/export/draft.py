"""An export in the making. New files wait in a folder, and those that are still right stay where they are."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple


class Placed(NamedTuple):
    """A file as an export left it in the destination."""

    made_from: str
    signature: int | None


@dataclass
class Draft:
    folder: Path
    destination: Path
    earlier: Mapping[str, Placed] = field(default_factory=dict)
    # Every file of the export, with what it was made from.
    files: dict[str, str] = field(default_factory=dict)

    def has(self, name: str, made_from: str) -> bool:
        """Whether the destination holds this file, untouched since it was made from the same."""
        placed = self.earlier.get(name)
        return bool(placed) and placed == (made_from, signature_of(f"{self.destination}/{name}"))

    def has_all(self, files: Mapping[str, str]) -> bool:
        return all(self.has(*each) for each in files.items())

    def write(self, name: str, content: bytes) -> dict[str, str]:
        """Returns its part of `files`, which a worker process cannot change."""
        digest = sha256(content).hexdigest()
        if not self.has(name, digest):
            place = f"{self.folder}/{name}"
            os.makedirs(os.path.dirname(place), exist_ok=True)
            with open(place, "wb") as file:
                file.write(content)
        return {name: digest}

    def place_of(self, name: str) -> Path:
        return self.folder / name if (self.folder / name).exists() else self.destination / name


def signature_of(place: str) -> int | None:
    try:
        status = os.lstat(place)
    except OSError:
        return None
    return hash((status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino))
