"""Copying the bundled skills into an agent's workspace."""

from cookpub.result import Result
from cookpub.skills.catalogue import bundled_files, skill_path
from cookpub.skills.reading import no_such_skill
from cookpub.store.change import Change, digest

# Holds the hash of what was installed, which tells an old copy from one that the user changed.
_RECEIPT = ".cookpub-installed"


class KeptSkill(Result):
    name: str
    reason: str


def install_skills(change: Change, names: list[str], replace: bool) -> tuple[list[str], list[KeptSkill]]:
    """The names of those installed, and those that were left as the user has them."""
    shipped = bundled_files()
    installed, skipped = [], []
    for name in names or shipped:
        if name not in shipped:
            raise no_such_skill(name, list(shipped))
        path, receipt_path = skill_path(name), f"skills/{name}/{_RECEIPT}"
        content, receipt = _as_committed(shipped[name].read_bytes()), change.read(receipt_path)
        present = (found := change.read(path)) and _as_committed(found)
        if present == content:
            continue
        if present is not None and not replace and (receipt or b"").strip() != digest(present).encode():
            reason = "it was changed after it was installed" if receipt else "it came from elsewhere"
            skipped.append(KeptSkill(name, reason))
            continue
        change.write(path, content)
        change.write(receipt_path, f"{digest(content)}\n".encode())
        installed.append(name)
    return installed, skipped


def _as_committed(content: bytes) -> bytes:
    """With core.autocrlf, git checks text out with other line ends. That is no change by the user."""
    return content.replace(b"\r\n", b"\n")
