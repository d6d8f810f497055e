"""Bundled, workspace and pack skills as one catalogue. A SKILL.md wins over a pack of the same name."""

from typing import Any

from cookpub.errors import BadFile
from cookpub.skills.catalogue import PACK, skill_files
from cookpub.skills.packs.folder import files_in
from cookpub.skills.packs.results import Problem, Skill, SkillStatus
from cookpub.skills.packs.sources import known_packs, survey
from cookpub.skills.packs.verifying import verify_pack
from cookpub.skills.reading import no_such_skill, read_skills
from cookpub.store.workspace import Workspace


def list_skills(workspace: Workspace) -> list[dict[str, Any]]:
    skills = [skill.as_json() for skill in read_skills(workspace).values()]
    return skills + [_pack_json(pack) for pack in _packs(workspace).values()]


def show_skill(workspace: Workspace, name: str) -> dict[str, Any]:
    skills, packs = read_skills(workspace), _packs(workspace)
    if skill := skills.get(name):
        if not skill.text and skill.problems:
            raise skill.problems[0]
        needs = {"bins": skill.bins, "any_bins": skill.any_bins}
        return skill.as_json() | needs | {"text": skill.text, "body": skill.body}
    if not (pack := packs.get(name)):
        raise no_such_skill(name, [*skills, *packs])
    paths, verification = sorted(files_in(pack.folder)), pack.manifest.verification
    lines = [f"{pack.display_name} ({pack.status})", pack.description, verification, str(pack.folder)]
    text = "\n".join([*filter(None, lines), *(f"  {path}" for path in paths)])
    return _pack_json(pack) | {"verification": verification, "files": paths, "text": text}


def validate_skills(workspace: Workspace, name: str | None) -> tuple[list[BadFile], list[BadFile]]:
    """Problems and warnings, of one skill or of all. Packs are held to their checksums."""
    skills, packs, found = read_skills(workspace), _packs(workspace), survey(workspace)
    refused = [problem for problem in found.refused.values() if name in (None, problem.skill_id)]
    if name and name not in skills and name not in packs and not refused:
        raise no_such_skill(name, [*skills, *packs])
    chosen = [skill for skill in skills.values() if name in (None, skill.name)]
    checked = [verify_pack(pack) for pack in packs.values() if name in (None, pack.skill_id)]
    refused += [] if name else found.unreadable_folders
    refused += [problem for each in checked for problem in (*each.checksum_failures, *each.errors)]
    problems = [problem for skill in chosen for problem in skill.problems] + list(map(_as_bad_file, refused))
    warnings = [warning for skill in chosen for warning in skill.warnings]
    return problems, warnings + [_as_bad_file(warning) for each in checked for warning in each.warnings]


def is_only_a_pack(workspace: Workspace, name: str) -> bool:
    return name in _packs(workspace)


def _packs(workspace: Workspace) -> dict[str, Skill]:
    taken = skill_files(workspace)
    return {pack.skill_id: pack for pack in known_packs(workspace) if pack.skill_id not in taken}


def _pack_json(pack: Skill) -> dict[str, Any]:
    return {
        "name": pack.skill_id,
        "origin": PACK,
        "description": pack.description,
        "learned": False,
        "available": pack.status == SkillStatus.ACTIVE,
        "missing": [],
        "overrides": None,
        "path": pack.source_path,
        "problems": [],
        "status": str(pack.status),
    }


def _as_bad_file(problem: Problem) -> BadFile:
    return BadFile("/".join(filter(None, (problem.skill_id, problem.path))), None, problem.message)
