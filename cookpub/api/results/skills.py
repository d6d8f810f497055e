"""Results of the `skill` group."""

from collections.abc import Iterable
from dataclasses import field
from typing import Any, Self

from cookpub.api.results.upkeep import FileProblem
from cookpub.result import IF_SET, Listing, Result
from cookpub.skills.catalogue import BUNDLED, PACK
from cookpub.skills.installing import KeptSkill
from cookpub.skills.packs.folder import files_in
from cookpub.skills.packs.results import ImportSummary as ImportSummary
from cookpub.skills.packs.results import SearchResult, Skill, SkillStatus
from cookpub.skills.packs.results import Verification as Verification
from cookpub.skills.reading import SkillFile


class SkillInfo(Result):
    name: str
    # "bundled", "workspace" or "pack".
    origin: str
    description: str
    learned: bool
    available: bool
    # Programs that it needs and this machine lacks.
    missing: list[str]
    overrides: str | None
    path: str
    problems: list[FileProblem]
    # Of a pack.
    status: str | None = field(metadata=IF_SET)

    @classmethod
    def of(cls, skill: SkillFile | Skill, **more: Any) -> Self:
        if isinstance(skill, Skill):
            is_active, path, status = skill.status == SkillStatus.ACTIVE, skill.source_path, str(skill.status)
            return cls(
                skill.skill_id, PACK, skill.description, False, is_active, [], None, path, [], status, **more
            )
        missing = skill.missing()
        return cls(
            skill.name,
            skill.origin,
            skill.description,
            learned=skill.learned,
            available=not missing and not skill.problems,
            missing=missing,
            overrides=BUNDLED if skill.overrides else None,
            path=skill.path,
            problems=list(map(FileProblem.of, skill.problems)),
            status=None,
            **more,
        )


class SkillText(SkillInfo):
    text: str
    # Of a SKILL.md.
    body: str | None = field(default=None, metadata=IF_SET)
    bins: list[str] | None = field(default=None, metadata=IF_SET)
    any_bins: list[str] | None = field(default=None, metadata=IF_SET)
    references: list[str] | None = field(default=None, metadata=IF_SET)
    # Of a pack.
    verification: str | None = None
    files: list[str] | None = field(default=None, metadata=IF_SET)

    @classmethod
    def shown(cls, skill: SkillFile | Skill) -> Self:
        if isinstance(skill, SkillFile):
            needs = {"bins": skill.bins, "any_bins": skill.any_bins}
            return cls.of(skill, text=skill.text, body=skill.body, references=[*skill.references], **needs)
        paths, verification = sorted(files_in(skill.folder)), skill.manifest.verification
        lines = [f"{skill.display_name} ({skill.status})", skill.description, verification, str(skill.folder)]
        text = "\n".join([*filter(None, lines), *(f"  {path}" for path in paths)])
        return cls.of(skill, text=text, verification=verification, files=paths)


class SkillValidation(Result):
    problems: list[FileProblem]
    # What a host may misread, or hold a skill back for.
    warnings: list[FileProblem]


class Installed(Result):
    installed: list[str]
    skipped: list[KeptSkill]


class SkillProposal(Result):
    name: str
    trigger: str
    does: str


class SkillSaved(Result):
    name: str
    proposal: SkillProposal
    changes: list[str]
    overrides: str | None


class Forgotten(Result):
    name: str
    # The path that now holds its text.
    kept: str


class Passages(Listing[SearchResult]):
    def __init__(self, hits: Iterable[SearchResult], warnings: Iterable[str], is_cut: bool) -> None:
        super().__init__(hits, warnings)
        # Whether the limit left some out.
        self.is_cut = is_cut
