"""init, validate and build."""

from __future__ import annotations

from cookpub.api import results
from cookpub.api.area import Area, operation


class Upkeep(Area):
    @operation
    def init(
        self, *, samples: bool = False, agent: bool = False, yes: bool = False
    ) -> results.Written[results.upkeep.Started]:
        """Start a notebook in this folder, in git; `samples` adds entries to try, `agent` the skills."""
        from dataclasses import replace

        started = self._start()
        if agent:
            from cookpub.api.agent_setup import set_up_agent

            return set_up_agent(self._workspace, started, samples, yes)
        if not samples:
            hints = [
                "For recipes and teas to try, run `cookpub init --samples` there.",
                "For an agent, `cookpub init --agent` also installs its skills.",
            ]
            return replace(started, summary=[*started.summary, *hints])
        from cookpub.api.samples import add_samples

        added = add_samples(self._workspace, started.value)
        return replace(
            added,
            paths=started.paths + added.paths,
            summary=started.summary + added.summary,
            warnings=started.warnings + added.warnings,
            status="applied" if started.paths else added.status,
        )

    def _start(self) -> results.Written[results.upkeep.Started]:
        from cookpub.api.writing import start_workspace
        from cookpub.store import git

        root = self._workspace.root
        was_ready = (root / "cook").is_dir() and git.in_repository(self._workspace)
        started = results.upkeep.Started(root)
        if was_ready:
            self._workspace.prepare_state()
            return results.Written("unchanged", started, [], [f"There already is a notebook in {root}"], [])
        warnings = start_workspace(self._workspace)
        return results.Written("applied", started, ["cook"], [f"Started a notebook in {root}"], warnings)

    @operation
    def validate(self) -> results.upkeep.Validation:
        """Check every file."""
        from cookpub.editing.survey import Survey
        from cookpub.editing.validation import validate
        from cookpub.notebook.dead_links import dead_links
        from cookpub.planning.validation import validate as validate_pantry

        workspace = self._workspace
        survey = Survey(workspace)
        found = survey.problems(validate(workspace) + validate_pantry(workspace))
        problems = map(results.upkeep.FileProblem.of, found)
        absence = f"there is no notebook in {workspace.root}, so there is nothing to check."
        warnings = [absence]
        if workspace.exists():
            warnings = [*survey.warnings(), *(link.cause for link in dead_links(workspace))]
        return results.upkeep.Validation(list(problems), warnings)

    @operation
    def build(self, *, full: bool = False) -> results.upkeep.Built:
        """Compile the files into SQLite. Other operations do this by themselves."""
        from cookpub.index import database
        from cookpub.index.catalogue import INDEXES
        from cookpub.index.cook.files import COOK
        from cookpub.index.cook.listing import count_entries
        from cookpub.index.cook.reading import ask_index

        workspace = self._workspace
        workspace.require()
        built, *_ = [
            database.refresh(workspace, each, full or not database.is_sound(workspace, each))
            for each in INDEXES
        ]
        entries, warnings = ask_index(workspace, count_entries)
        path = COOK.path(workspace).relative_to(workspace.root).as_posix()
        return results.upkeep.Built(path, entries, built.updated, built.removed, built.full, warnings)
