"""Time and memory of indexing a pack with a 500 MB video, beside sha256sum. Exits 1 on a missed target."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

VIDEO_MB, RUNS, MEMORY_LIMIT_MB, TIME_LIMIT_RATIO = 500, 3, 100, 2


def measure(*command):
    """Seconds, and peak resident megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def main(folder):
    pack, book = folder / "pack", folder / "book"
    pack.mkdir()
    (pack / "run_manifest.json").write_text('{"skill_id": "lesson"}')
    with (pack / "lesson.mp4").open("wb") as video:
        for _ in range(VIDEO_MB):
            video.write(os.urandom(1024**2))
    sums = subprocess.run(["sha256sum", "lesson.mp4"], cwd=pack, capture_output=True, check=True)
    (pack / "artifacts.sha256").write_bytes(sums.stdout)
    cookpub = (sys.executable, "-m", "cookpub", "--workspace", book)
    measure(*cookpub, "init")
    runs = {"sha256sum": [], "first index": [], "unchanged index": []}
    for _ in range(RUNS):
        (book / ".cookpub/skills.db").unlink(missing_ok=True)
        runs["sha256sum"].append(measure("sha256sum", pack / "lesson.mp4"))
        runs["first index"].append(measure(*cookpub, "skill", "index", pack))
        runs["unchanged index"].append(measure(*cookpub, "skill", "index"))
    seconds = {name: statistics.median(taken for taken, _ in each) for name, each in runs.items()}
    for name, taken in seconds.items():
        print(f"{name:16} {taken:.2f} s")
    memory, ratio = (
        max(peak for _, peak in runs["first index"]),
        seconds["first index"] / seconds["sha256sum"],
    )
    print(f"first index: {memory:.0f} MB at most, {ratio:.2f} times sha256sum")
    return memory >= MEMORY_LIMIT_MB or ratio > TIME_LIMIT_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
