"""Fetching and pushing. Nothing here forces, asks for a password, or waits without end."""

import os
import select
import signal
import subprocess
from contextlib import suppress
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.store import git
from cookpub.store.repository import Repository

# A transfer that reports progress may take as long as it likes.
SILENT_SECONDS = 60
_NO_PROMPTS = {"GIT_TERMINAL_PROMPT": "0", "SSH_ASKPASS_REQUIRE": "never", "GCM_INTERACTIVE": "never"}
_NO_PROMPTS |= {"GIT_ASKPASS": "", "LC_MESSAGES": "C", "LANGUAGE": "C"}
_NEEDS_A_KEY = ("terminal prompts disabled", "Permission denied (", "Authentication failed", "Host key verif")
_MAIN_NAMES = {"main": "master", "master": "main"}


class Outrun(Exception):
    """Another machine pushed first."""


class Remote(NamedTuple):
    repository: Repository
    name: str
    # The remote's branches that ours may go with, likeliest first.
    branches: tuple[str, ...]

    @classmethod
    def of(cls, repository: Repository, named: str | None) -> "Remote":
        branch = repository.run("symbolic-ref", "--quiet", "--short", "HEAD", allow=(1,)).strip()
        if not branch:
            raise CookpubError("git", "git is not on a branch.", "Go back to one, with `git switch main`.")
        known, places = repository.run("remote").split(), "%(upstream:remotename) %(upstream:remoteref)"
        tracked, _, ref = (
            repository.run("for-each-ref", f"--format={places}", f"refs/heads/{branch}")
            .strip()
            .partition(" ")
        )
        name = named or (tracked if tracked in known else known[0] if len(known) == 1 else "origin")
        if name not in known:
            cause = (
                f'This notebook has no git remote "{name}".' if known else "This notebook has no git remote."
            )
            next_step = (
                f"Name one with --remote: {', '.join(known)}."
                if known
                else "Add one: `git remote add origin URL`."
            )
            raise CookpubError("no_remote", cause, next_step)
        if name == tracked:
            return cls(repository, name, (ref.removeprefix("refs/heads/"),))
        return cls(repository, name, (branch, *filter(None, [_MAIN_NAMES.get(branch)])))

    def fetch(self) -> tuple[str, str | None]:
        """Our branch's name there, and its latest commit if it has any."""
        self._talk(
            "fetch", "--progress", "--prune", "--", self.name, f"+refs/heads/*:refs/remotes/{self.name}/*"
        )
        tips = (
            (branch, self.repository.commit_named(f"refs/remotes/{self.name}/{branch}"))
            for branch in self.branches
        )
        return next(((branch, tip) for branch, tip in tips if tip), (self.branches[0], None))

    def push(self, commit: str, branch: str) -> None:
        self._talk("push", "--progress", "--", self.name, f"{commit}:refs/heads/{branch}")

    def _talk(self, *arguments: str) -> None:
        # In a session of its own it has no terminal, at which ssh would ask.
        with subprocess.Popen(
            ["git", *arguments],
            cwd=self.repository.top,
            env=git.environment() | _NO_PROMPTS,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as process:
            try:
                said = _all_said(process)
            finally:
                if process.poll() is None:
                    with suppress(OSError):
                        os.killpg(process.pid, signal.SIGTERM)
        if said is None or process.returncode:
            raise self._failure(arguments[0], said)

    def _failure(self, deed: str, said: str | None) -> Exception:
        said = f"no answer in {SILENT_SECONDS} seconds" if said is None else said
        if (
            any(
                sign in said
                for sign in ("(fetch first)", "(non-fast-forward)", "cannot lock ref", "incorrect old value")
            )
            and deed == "push"
        ):
            return Outrun()
        lines = [line.strip() for line in said.replace("\r", "\n").splitlines()]
        told = [line for line in lines if line.startswith(("remote:", "! [", "ssh:")) and "%" not in line]
        cause = "; ".join(filter(None, [*told[-3:], git.cause_in(said)]))
        next_step = "Your notebook is whole. Check the remote with `git remote -v`, and sync again."
        if any(sign in said for sign in _NEEDS_A_KEY):
            next_step = "cookpub never asks for a password. Set up an ssh key or a git credential helper."
        return CookpubError(
            "remote", f"Cannot {deed} {'from' if deed == 'fetch' else 'to'} {self.name}: {cause}.", next_step
        )


def _all_said(process: "subprocess.Popen[bytes]") -> str | None:
    """None if it falls silent."""
    assert process.stdout
    said, silence = b"", 0
    while silence < SILENT_SECONDS:
        if not select.select([process.stdout], [], [], 1)[0]:
            silence += 1
            # A shared ssh connection keeps the pipe open after git is done.
            if process.poll() is None:
                continue
        elif more := os.read(process.stdout.fileno(), 65536):
            said, silence = said[-8000:] + more, 0
            continue
        process.wait()
        return said.decode(errors="replace")
    return None
