"""apply, discard, undo, log and commit."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Count, FilePath, path_in
from cookpub.errors import BadArgument, CookpubError
from cookpub.notebook import layout
from cookpub.store.lock import locked
from cookpub.store.slugs import require_slug

if TYPE_CHECKING:
    from cookpub.store.change import Change


class History(Area):
    @operation
    def apply(self, token: str | None) -> results.Written[results.history.Confirmed]:
        """Confirm a change that waits under a token. It writes exactly what its diff showed."""
        from cookpub.api.writing import Decision, carry_out
        from cookpub.store import pending, writer

        token = self._waiting(token)
        with locked(self._workspace):
            change, report = pending.restore(self._workspace, token)
            if not report.sends_to:
                confirmed = results.history.Confirmed(report.details)
                decision = Decision(
                    change.message, confirmed, report.summary, report.warnings, read_back=report.read_back
                )
                written = carry_out(change, decision)
                pending.forget(self._workspace, token)
                return written
            writer.check(change)
            pending.forget(self._workspace, token)
        synced = self.sync(remote=report.sends_to, yes=True)  # Outside the lock, as it waits for the network.
        if synced.error:
            raise CookpubError("conflict", synced.error["message"])
        confirmed = results.history.Confirmed(synced.as_json())
        return results.Written("applied", confirmed, synced.paths, synced.summary, synced.warnings)

    @operation
    def discard(self, token: str | None) -> results.history.Discarded:
        """Decline a change that waits under a token, so that it can no longer be applied."""
        from cookpub.store import pending

        token = self._waiting(token)
        with locked(self._workspace):
            pending.forget(self._workspace, token)
        return results.history.Discarded(token)

    @operation
    def undo(self, *, skip: bool = False) -> results.Written[results.history.Undone]:
        """Take back the last change; again for the one before. `skip` passes any edited since."""
        from cookpub.api.writing import Decision, write
        from cookpub.language.phrasing import some_of
        from cookpub.store import history

        def decide(change: Change) -> Decision[results.history.Undone]:
            undone, skipped = history.undo(change, skip)
            warnings = (
                [f"left as they are, since their files have changed: {some_of(skipped)}."] if skipped else []
            )
            return Decision(f"undo {undone}", results.history.Undone(undone), [f"Undid: {undone}"], warnings)

        return write(self._workspace, decide)

    @operation
    def log(self, slug: str | None = None, *, limit: Count = 20) -> results.Listing[results.history.Event]:
        """List recent changes, of one entry or of all, newest first. A limit of 0 gives all."""
        from cookpub.store import history

        paths = [layout.entry_path(require_slug(slug), kind) for kind in layout.FOLDERS] if slug else []
        events = history.log(self._workspace, [*paths, layout.assets_folder(slug)] if slug else [], limit)
        return results.Listing(map(results.history.Event.of, events))

    @operation
    def commit(self, *, message: str | None = None) -> results.Written[None]:
        """Check files that were edited by hand, and commit them."""
        from cookpub.store import git, history, ignoring

        self._workspace.require()
        with locked(self._workspace):
            paths = history.uncommitted(self._workspace)
            self._require_valid(paths)
            if not paths:
                hidden = [ignoring.WARNING] if ignoring.hidden_folders(self._workspace) else []
                return results.Written("unchanged", None, [], ["Nothing to commit."], hidden)
            diff, warnings = git.diff(self._workspace, paths), []
            try:
                committed = history.commit(
                    self._workspace, paths, message or history.hand_edit_subject(paths)
                )
            except git.GitError as error:
                committed, warnings = False, [f"Not committed: {error.cause}."]
        summary = [f"Committed {path}" for path in paths if committed]
        return results.Written("applied", None, paths, summary, warnings, committed=committed, _diff=diff)

    @operation
    def sync(
        self,
        *,
        remote: str | None = None,
        keep: Sequence[tuple[Literal["mine", "theirs"], FilePath]] = (),
        yes: bool = False,
    ) -> results.syncing.Synced:
        """Fetch, merge and push. `keep` settles a conflict: (mine|theirs, path). A first profile waits."""
        from cookpub.api.syncing import Sync

        self._workspace.require()
        root = self._workspace.root
        sides = {os.path.relpath(root / path_in(path), root): side for side, path in keep}
        return Sync(self._workspace, sides, yes).run(remote)

    def _waiting(self, token: str | None) -> str:
        """Checked before the lock is taken, which would create a notebook that is not there."""
        from cookpub.store import pending

        if token is None:
            raise BadArgument("token", "only a write whose status is pending has one.")
        pending.place_of(self._workspace, token)
        return token

    def _require_valid(self, paths: list[str]) -> None:
        from cookpub.planning.validation import problems_in

        if problems := problems_in(self._workspace, paths):
            listed = "\n".join(problem.cause for problem in problems)
            found = [problem.as_json() for problem in problems]
            raise CookpubError("invalid", "Nothing was committed. Mend these first:", listed, problems=found)
