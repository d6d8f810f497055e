"""One run of `sync`: commit, fetch, merge, push. The lock is never held while the network is waited for."""

import shlex
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Literal

from cookpub.api.after_merging import work_out_again
from cookpub.api.results.syncing import Synced
from cookpub.errors import CookpubError
from cookpub.store import git, history, writer
from cookpub.store.lock import locked
from cookpub.store.remote import Outrun, Remote
from cookpub.store.repository import Repository
from cookpub.store.workspace import Workspace
from cookpub.sync.disputes import Conflict, Side
from cookpub.sync.incoming import change_for, require_untouched
from cookpub.sync.recount import SYNC, recounts
from cookpub.sync.trees import Merge

_TRIES = 5


class Sync:
    def __init__(
        self, workspace: Workspace, keep: Mapping[str, Side], warn: Callable[[str], object] | None
    ) -> None:
        history.require_git(workspace)
        self._workspace, self._keep, self._warn = workspace, keep, warn
        self._repository = Repository(workspace)
        self._pulled = self._pushed = 0
        self._paths: list[str] = []
        self._merged: list[str] = []
        self._warnings: list[str] = []
        self._settled: dict[str, bytes] = {}

    def run(self, remote_name: str | None) -> Synced:
        with locked(self._workspace):
            self._repository.require_no_lock()
        self._leave_a_failed_pull()
        remote = Remote.of(self._repository, remote_name)
        for _ in range(_TRIES):
            branch, theirs = remote.fetch()
            with locked(self._workspace):
                try:
                    head, conflicts = self._join(theirs)
                finally:
                    self._repository.tidy()
            if conflicts:
                return self._result(conflicts)
            with suppress(Outrun):
                if head and head != theirs:
                    self._push(remote, branch, head, theirs)
                return self._result([])
        raise CookpubError(
            "remote", f"{remote.name} changed {_TRIES} times while this machine merged.", "Sync again."
        )

    def _leave_a_failed_pull(self) -> None:
        if not git.under_way(self._repository.folder):
            return
        from cookpub.sync.rescue import rescue

        with locked(self._workspace):
            if rescued := rescue(self._repository, date.today()):
                self._settled, self._warnings = rescued.settled, rescued.notes
                if rescued.change.writes:
                    writer.apply(rescued.change)

    def _join(self, theirs: str | None) -> tuple[str | None, list[Conflict]]:
        """Returns the commit that this machine is then at."""
        repository = self._repository
        repository.tidy()
        dirty, pulled = self._commit_hand_edits(), self._pulled
        for recount in recounts(repository, date.today()):
            head, conflicts = self._take_in(recount.commit, dirty)
            self._pulled = pulled
            if conflicts:
                return head, conflicts
            self._warnings += recount.notes
        return self._take_in(theirs, dirty)

    def _take_in(self, theirs: str | None, dirty: set[str]) -> tuple[str | None, list[Conflict]]:
        repository = self._repository
        mine = repository.commit_named("HEAD")
        bases = repository.bases(mine, theirs) if mine and theirs else []
        if not theirs or theirs in bases:
            return mine, []
        merge = Merge(repository, self._keep, date.today())
        if is_merge := bool(mine and mine not in bases):
            merge.join(mine or "", theirs, bases)
            merge.contents |= self._settled
            if conflicts := [
                each for each in merge.files.conflicts if repository.prefix + each.path not in self._settled
            ]:
                return mine, conflicts
        else:
            merge.contents = {path: each.after for path, each in repository.differences(mine, theirs).items()}
        change, head = change_for(repository, merge.contents), theirs
        if is_merge:
            work_out_again(change, merge)
            head = repository.new_commit(
                repository.tree_with(mine, merge.blobs()), [mine or "", theirs], SYNC
            )
        require_untouched(repository, merge.contents, dirty, mine)
        self._pulled += len(repository.subjects(theirs, mine))
        change.advances = mine, head
        writer.advance(change)
        self._paths += [repository.own(path) or path for path in merge.contents]
        self._merged += merge.files.merged
        self._warnings += merge.files.notes
        self._settled = {}
        return head, []

    def _commit_hand_edits(self) -> set[str]:
        """Those that are valid. Returns all that git still has not got."""
        repository, workspace = self._repository, self._workspace
        if not (dirty := repository.dirty()) or not any(map(repository.own, dirty)):
            return dirty
        from cookpub.planning.validation import problems_in

        paths = history.uncommitted(workspace)
        problems = problems_in(workspace, paths)
        self._warnings += [f"left out of the sync: {problem.cause}" for problem in problems]
        if sound := [path for path in paths if all(problem.path != path for problem in problems)]:
            history.commit(workspace, sound, history.hand_edit_subject(sound))
        return dirty - {repository.prefix + path for path in sound}

    def _push(self, remote: Remote, branch: str, head: str, theirs: str | None) -> None:
        repository = self._repository
        pantry = f"{repository.prefix}pantry"
        if repository.blob_at(head, pantry) and not repository.blob_at(theirs, pantry):
            notice = (
                f"pantry/ goes to {remote.name} for the first time. That includes the profile, with "
                "allergies and health, and what you bought. Keep that remote private."
            )
            self._warnings.append(notice)
            if self._warn:
                self._warn(notice)
        remote.push(head, branch)
        self._pushed = len(repository.subjects(head, theirs))

    def _result(self, conflicts: list[Conflict]) -> Synced:
        status: Literal["applied", "unchanged", "conflict"]
        status = "conflict" if conflicts else "applied" if self._pulled or self._pushed else "unchanged"
        error = None
        if conflicts:
            paths = list(dict.fromkeys(each.path for each in conflicts))
            # Nothing was merged, so the choices made so far must be given again.
            sides = {**self._keep, **dict.fromkeys(paths, "mine")}
            choices = " ".join(f"--keep {side} {shlex.quote(path)}" for path, side in sides.items())
            message = f"The two machines disagree in {', '.join(paths)}. Nothing was merged.\n"
            error = {"code": "conflict", "message": f"{message}Choose mine or theirs: cookpub sync {choices}"}
        changed, merged, warnings = (
            sorted({*self._paths}),
            sorted({*self._merged}),
            [*dict.fromkeys(self._warnings)],
        )
        return Synced(status, self._pulled, self._pushed, changed, merged, conflicts, warnings, error)
