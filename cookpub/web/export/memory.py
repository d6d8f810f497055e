"""What an export keeps for the next one into the same folder. It stays in the notebook, and is disposable."""

import hmac
import os
import pickle
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import jinja2

from cookpub.store.workspace import STATE_FOLDER, Workspace
from cookpub.web.export.draft import Placed, signature_of
from cookpub.web.export.findings import Findings, Unsure

_SUFFIX, _MOST_DESTINATIONS = ".memory", 10
_SEAL_LENGTH = sha256().digest_size


@dataclass
class Listings:
    """The index and the labels' pages, with what the last pass found in them and in each of their pieces."""

    files: dict[str, str]
    findings: Findings
    read: dict[bytes, tuple[Unsure, ...]]
    # It is not among `files`, since it still lacks the name of the search data.
    index: bytes


@dataclass
class Memory:
    files: dict[str, Placed] = field(default_factory=dict)
    templates: dict[str, bytes] = field(default_factory=dict)
    stems: dict[str, tuple[str, ...]] = field(default_factory=dict)
    titles: str = ""
    # What every page relies on. When it changes, `work` and `listings` are forgotten.
    setting: str = ""
    work: dict[str, dict[Any, Any]] = field(default_factory=dict)
    listings: Listings | None = None

    def hold_to(self, setting: str) -> None:
        if setting != self.setting:
            self.setting, self.work, self.listings = setting, {}, None

    def of(self, kind: str) -> dict[Any, Any]:
        return self.work.setdefault(kind, {})


class MemoryFile:
    """Sealed by the installed program, so that one which is damaged, outdated or foreign is never loaded."""

    def __init__(self, workspace: Workspace, destination: Path) -> None:
        name = sha256(bytes(destination.resolve())).hexdigest()[:16]
        self._place = workspace.inside(f"{STATE_FOLDER}/exports") / f"{name}{_SUFFIX}"
        self._key = _installation()

    def load(self) -> Memory:
        with suppress(OSError):
            sealed = memoryview(self._place.read_bytes())
            if hmac.compare_digest(sealed[:_SEAL_LENGTH], self._seal(sealed[_SEAL_LENGTH:])):
                memory: Memory = pickle.loads(sealed[_SEAL_LENGTH:])
                return memory
        return Memory()

    def save(self, memory: Memory) -> None:
        content, folder = pickle.dumps(memory), self._place.parent
        with suppress(OSError):  # A notebook that is read-only is exported afresh each time.
            folder.mkdir(exist_ok=True)
            with NamedTemporaryFile(suffix=_SUFFIX, dir=folder, delete=False) as file:
                file.writelines([self._seal(content), content])
            os.replace(file.name, self._place)
            for old in sorted(folder.glob(f"*{_SUFFIX}"), key=os.path.getmtime)[:-_MOST_DESTINATIONS]:
                old.unlink()

    def _seal(self, content: bytes | memoryview) -> bytes:
        return hmac.digest(self._key, content, "sha256")


def _installation() -> bytes:
    """Differs once any file of cookpub has changed, or any library was installed beside it."""
    places = [str(Path(jinja2.__file__).parents[1])]
    for folder, folders, names in os.walk(Path(__file__).parents[2]):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        places += [f"{folder}/{name}" for name in sorted(names)]
    return repr(list(map(signature_of, places))).encode()
