"""Where skills are: bundled with cookpub, or in the workspace, which overrides by name."""

from pathlib import Path

from cookpub.store import bundled
from cookpub.store.workspace import Workspace

BUNDLED, WORKSPACE, PACK = "bundled", "workspace", "pack"


def skill_path(name: str) -> str:
    return f"skills/{name}/SKILL.md"


def bundled_files() -> dict[str, Path]:
    return _files_in(bundled.SKILLS)


def skill_files(workspace: Workspace) -> dict[str, tuple[str, Path]]:
    """Each name's origin and SKILL.md, as a host would resolve them."""
    folder = workspace.root / "skills"
    own = {} if folder.resolve() == bundled.SKILLS else _files_in(folder)
    shipped = {name: (BUNDLED, place) for name, place in bundled_files().items()}
    return dict(sorted((shipped | {name: (WORKSPACE, place) for name, place in own.items()}).items()))


def _files_in(folder: Path) -> dict[str, Path]:
    return {place.parent.name: place for place in sorted(folder.glob("[!.]*/SKILL.md"))}
