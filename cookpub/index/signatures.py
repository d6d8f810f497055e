"""Telling whether files have changed, without reading them."""

import os
from collections.abc import Iterable
from pathlib import Path
from time import time_ns
from zlib import crc32

Signatures = dict[str, int]

# A file written this close to a scan could change again within one tick of the file system's clock.
_CLOCK_TICK_NS = 20_000_000
UNSETTLED = 0


def signatures_in(folder: Path, names: Iterable[str]) -> Signatures:
    """Size, mtime, ctime and inode of each name, as one number."""
    signatures: Signatures = {}
    if not folder.is_dir():
        return signatures
    recent = time_ns() - _CLOCK_TICK_NS
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        for name in names:
            try:
                status = os.stat(name, dir_fd=descriptor)
            except OSError:  # A dangling link: reading it will report the problem.
                signatures[name] = 1
                continue
            changed = status.st_ctime_ns
            unsettled = changed > recent and changed <= time_ns()
            signatures[name] = (
                UNSETTLED if unsettled else hash((status.st_size, status.st_mtime_ns, changed, status.st_ino))
            )
    finally:
        os.close(descriptor)
    return signatures


def fingerprint_of(found: Signatures) -> str:
    names = crc32("/".join(found).encode(errors="replace"))
    return f"{names} {hash(tuple(found.values()))}"
