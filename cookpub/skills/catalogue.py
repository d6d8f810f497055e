"""Where skills are: bundled with cookpub, or in the workspace, which overrides by name."""

from pathlib import Path

from cookpub.language.patterns import pattern
from cookpub.store import bundled
from cookpub.store.workspace import Workspace

BUNDLED, WORKSPACE, PACK = "bundled", "workspace", "pack"
MANUAL = "SKILL.md"
REFERENCE = pattern(r"references/[^./\\][^/\\]*\.md")


def skill_path(name: str) -> str:
    return f"skills/{name}/SKILL.md"


def bundled_files() -> dict[str, Path]:
    return _files_in(bundled.SKILLS)


def references_of(manual: Path) -> dict[str, Path]:
    """The pages that a SKILL.md leaves its rarer things to, by their paths from it."""
    found = {f"references/{place.name}": place for place in sorted(manual.parent.glob("references/*.md"))}
    return {file: place for file, place in found.items() if REFERENCE.fullmatch(file)}


def skill_files(workspace: Workspace) -> dict[str, tuple[str, Path]]:
    """Each name's origin and SKILL.md, as a host would resolve them."""
    folder = workspace.root / "skills"
    own = {} if folder.resolve() == bundled.SKILLS else _files_in(folder)
    shipped = {name: (BUNDLED, place) for name, place in bundled_files().items()}
    return dict(sorted((shipped | {name: (WORKSPACE, place) for name, place in own.items()}).items()))


def _files_in(folder: Path) -> dict[str, Path]:
    return {place.parent.name: place for place in sorted(folder.glob("[!.]*/SKILL.md"))}
