"""The `skill` group."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from cookpub.api.area import Area, operation
from cookpub.api.arguments import Count, FilePath, path_in
from cookpub.api.results.skills import (
    Forgotten,
    Installed,
    Passages,
    SkillInfo,
    SkillProposal,
    SkillSaved,
    SkillText,
    SkillValidation,
)
from cookpub.api.results.upkeep import FileProblem
from cookpub.api.results.written import Written
from cookpub.api.writing import Decision, start_workspace, write
from cookpub.errors import BadArgument, CookpubError
from cookpub.result import Listing
from cookpub.skills import authoring, listing
from cookpub.skills.catalogue import BUNDLED, bundled_files
from cookpub.skills.installing import install_skills
from cookpub.skills.packs import sources
from cookpub.skills.packs.results import ImportSummary, Verification
from cookpub.skills.reading import SkillFile, read_reference
from cookpub.store.change import Change

PassageType = Literal["frontmatter", "section", "transcript"]


class Skills(Area):
    """Teach the agent, and search reviewed skill packs."""

    @operation
    def list(self) -> Listing[SkillInfo]:
        """List bundled, workspace and pack skills."""
        return Listing(map(SkillInfo.of, listing.list_skills(self._workspace)))

    @operation
    def show(self, name: str, reference: str | None = None) -> SkillText:
        """Read a skill or its `reference`. Start with cook, tea, pantry, menu, household or notebook."""
        skill = listing.find_skill(self._workspace, name)
        if reference is None:
            return SkillText.shown(skill)
        if not isinstance(skill, SkillFile):
            raise BadArgument("reference", f"{name} is a pack, which `skill search` reads.")
        path, text = read_reference(self._workspace, skill, reference)
        return replace(SkillText.of(skill, text=text), path=path)

    @operation
    def validate(self, name: str | None = None) -> SkillValidation:
        """Check one skill or all. A problem breaks the specification, or hides the skill from a host."""
        problems, warnings = listing.validate_skills(self._workspace, name)
        return SkillValidation([*map(FileProblem.of, problems)], [*map(FileProblem.of, warnings)])

    @operation
    def install(
        self, names: Sequence[str] = (), *, replace: bool = False, yes: bool = False
    ) -> Written[Installed]:
        """Install or update the bundled skills here; with `replace`, changed ones too, once confirmed."""

        def decide(change: Change) -> Decision[Installed]:
            installed, kept = install_skills(change, [*names], replace)
            summary = [
                f"{'Removed' if content is None else 'Installed'} {path}"
                for path, content in change.writes.items()
                if path.endswith(".md")
            ]
            summary += [
                f"Kept {each.path}: {each.reason}. To see the difference: skill install {each.name} --replace"
                for each in kept
            ]
            return Decision(f"install skills {', '.join(installed)}", Installed(installed, kept), summary)

        return write(self._workspace, decide, ask=replace and not yes)

    @operation
    def save(
        self,
        name: str,
        *,
        description: str,
        body: str,
        bin: Sequence[str] = (),
        any_bin: Sequence[str] = (),
        yes: bool = False,
    ) -> Written[SkillSaved]:
        """Save what the user taught as a skill, once confirmed."""
        taught = authoring.Lesson(name, description, body.removeprefix("\ufeff"), tuple(bin), tuple(any_bin))

        def decide(change: Change) -> Decision[SkillSaved]:
            lesson, gist, differences = authoring.save_skill(change, taught)
            overrides, summary = BUNDLED if name in bundled_files() else None, []
            if change.writes:
                summary.append(f"Skill: {name}\nWhen: {lesson.description}\nWhat it does: {gist}")
            if differences:
                summary.append(f"What changes: {'; '.join(differences)}.")
            if overrides:
                summary.append(f"This overrides the bundled skill {name}, which stays as it is underneath.")
            value = SkillSaved(name, SkillProposal(name, lesson.description, gist), differences, overrides)
            return Decision(f"save skill {name}", value, summary, read_back=True)

        return write(self._workspace, decide, ask=not yes)

    @operation
    def forget(self, name: str, *, yes: bool = False) -> Written[Forgotten]:
        """Make the agent forget a learned skill, once confirmed. Its folder stays."""

        def decide(change: Change) -> Decision[Forgotten]:
            if listing.is_only_a_pack(change.workspace, name):
                instead = "Stop searching its folder with `cookpub skill index --forget DIR`."
                raise CookpubError("read_only", f"{name} is a pack, and packs are never written to.", instead)
            kept = authoring.forget_skill(change, name)
            summary = [
                f"The agent stops using {name}. Its text stays in {kept}, and `cookpub undo` brings it back."
            ]
            if name in bundled_files():
                summary.append("`cookpub skill install` puts the bundled one in its place.")
            return Decision(f"forget skill {name}", Forgotten(name, kept), summary)

        return write(self._workspace, decide, ask=not yes)

    @operation
    def index(self, folder: FilePath | None = None, *, forget: FilePath | None = None) -> ImportSummary:
        """Verify the skill packs below a folder, which is remembered, and make them searchable."""
        from cookpub.index.skills_api import index_skills

        place = None if folder is None else Path(path_in(folder))
        if forget is not None:
            sources.forget(self._workspace, Path(path_in(forget)))
        if place and place.is_dir() and not self._workspace.exists():
            start_workspace(self._workspace)
        return index_skills(self._workspace, place)

    @operation
    def verify(self, skill_id: str) -> Verification:
        """Hash a pack afresh, and name the files that fail or are unlisted."""
        from cookpub.index.skills_api import verify_skill

        return verify_skill(self._workspace, skill_id)

    @operation
    def search(
        self,
        text: str,
        *,
        skill: str | None = None,
        type: PassageType | None = None,
        all: bool = False,
        limit: Count = 20,
    ) -> Passages:
        """Find passages in packs and SKILL.md files, best first; with `all`, in archived packs too."""
        from cookpub.index.skills_api import index_skills, search_skills

        hits = search_skills(self._workspace, text, skill, type, all, limit and limit + 1)
        summary, shown = index_skills(self._workspace), hits[: limit or None]
        left_out = sorted({each.skill_id or each.path for each in summary.checksum_failures + summary.errors})
        warnings = [f"left out {', '.join(left_out)}; `cookpub skill index` says why."] if left_out else []
        return Passages(shown, warnings, is_cut=len(hits) > len(shown))
