"""Bundled, workspace and pack skills as one catalogue. A SKILL.md wins over a pack of the same name."""

from cookpub.errors import BadFile
from cookpub.skills.catalogue import skill_files
from cookpub.skills.packs.results import Problem, Skill
from cookpub.skills.packs.sources import known_packs, survey
from cookpub.skills.packs.verifying import verify_pack
from cookpub.skills.reading import SkillFile, no_such_skill, read_skills
from cookpub.store.workspace import Workspace


def list_skills(workspace: Workspace) -> list[SkillFile | Skill]:
    return [*read_skills(workspace).values(), *_packs(workspace).values()]


def find_skill(workspace: Workspace, name: str) -> SkillFile | Skill:
    skills, packs = read_skills(workspace), _packs(workspace)
    if skill := skills.get(name):
        if not skill.text and skill.problems:
            raise skill.problems[0]
        return skill
    if name not in packs:
        raise no_such_skill(name, [*skills, *packs])
    return packs[name]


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


def _as_bad_file(problem: Problem) -> BadFile:
    return BadFile("/".join(filter(None, (problem.skill_id, problem.path))), None, problem.message)
