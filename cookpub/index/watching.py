"""Sparing a long-running process the look at every file, where the kernel can say that none has changed.

inotify queues an event before the write returns, so an edit made a moment ago is never missed.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from inotify_simple import INotify, flags

_CHANGES = flags.MODIFY | flags.ATTRIB | flags.CLOSE_WRITE | flags.CREATE | flags.DELETE | flags.MOVED_FROM
_CHANGES |= flags.MOVED_TO | flags.DELETE_SELF | flags.MOVE_SELF
# On a network's or a virtual machine's shared folder, another machine's edits raise no event.
_LOCAL = ("ext2", "ext3", "ext4", "xfs", "btrfs", "f2fs", "zfs", "tmpfs", "overlay")


class Watch:
    def __init__(self, root: Path, folders: list[Path]) -> None:
        """`folders` are those that hold the files, and all between them and the root."""
        self._root, self._folders = root, folders
        self._inotify, self._lock = INotify(nonblocking=True), Lock()
        self._last: dict[str, int] | None = None

    def scanned(
        self, scan: Callable[[], dict[str, int]], is_settled: Callable[[dict[str, int]], bool]
    ) -> dict[str, int]:
        with self._lock:
            if not self._has_events() and self._last is not None:
                return self._last
            is_watched = self._watch()
            found = scan()
            self._last = found if is_watched and is_settled(found) else None
            return found

    def _has_events(self) -> bool:
        events = []
        while more := self._inotify.read(timeout=0):
            events += more
        return bool(events)

    def _watch(self) -> bool:
        """False where a change could pass unseen: behind a link, or on a shared disk."""
        with suppress(OSError):
            for folder in (
                each for each in (self._root, *self._folders) if each == self._root or os.path.lexists(each)
            ):
                self._inotify.add_watch(folder, _CHANGES)
                if not _is_local(folder) or (folder != self._root and _has_links(folder)):
                    return False
            return True
        return False


def _has_links(folder: Path) -> bool:
    with os.scandir(folder) as entries:
        return folder.is_symlink() or any(entry.is_symlink() for entry in entries)


def _is_local(folder: Path) -> bool:
    mounts = [line.split()[1:3] for line in Path("/proc/mounts").read_text().splitlines()]
    over = [(point, kind) for point, kind in mounts if folder.is_relative_to(point.replace("\\040", " "))]
    return bool(over) and max(reversed(over), key=lambda mount: len(mount[0]))[1] in _LOCAL
