"""Sync keeps to the remote's branch, and to the user's own signing, hooks, keys and version of git."""

import json
import os
import shlex
import shutil
import subprocess

import pytest
from machines import Machine, agree, git, machines

from harness import write_file


def branches(tmp_path):
    return Machine(tmp_path / "remote.git").git("for-each-ref", "--format=%(refname:short)").split()


def each_adds_one(a, b):
    a.add("kulajda")
    b.add("svickova")
    agree(a, b)
    assert {"kulajda", "svickova"} <= {*a.slugs("list")}


def test_an_empty_remote_gets_the_branch_that_it_awaits(tmp_path):
    git("init", "--bare", tmp_path / "remote.git")
    git("-C", tmp_path / "remote.git", "symbolic-ref", "HEAD", "refs/heads/trunk")
    a, b = Machine(tmp_path / "a"), Machine(tmp_path / "b")
    a.add("gulas")
    a.git("remote", "add", "origin", str(tmp_path / "remote.git"))
    a.sync()
    git("clone", tmp_path / "remote.git", b.root)
    assert b.slugs("list") == ["gulas"]
    each_adds_one(a, b)
    assert branches(tmp_path) == ["trunk"]


@pytest.mark.parametrize("name", ["main", "trunk"])
@pytest.mark.parametrize("others", [[], ["old-idea"]])
def test_a_renamed_branch_is_followed(pair, tmp_path, name, others):
    remote = Machine(tmp_path / "remote.git")
    remote.git("branch", "-m", "master", name)
    for other in others:
        remote.git("branch", other)
    each_adds_one(*pair)
    assert branches(tmp_path) == sorted([name, *others])


def test_machines_that_have_drifted_to_two_branches_meet_again(pair, tmp_path):
    a, b = pair
    Machine(tmp_path / "remote.git").git("branch", "-m", "master", "main")
    a.git("branch", "-m", "main")
    b.run("pantry", "use", "2 vejce")
    b.git("push", "origin", "master")
    each_adds_one(a, b)
    assert a.stock()["vejce"] == 4


def test_a_side_branch_stays_one(pair, tmp_path):
    a, b = pair
    b.git("switch", "-c", "pokus")
    b.add("kulajda")
    b.sync()
    assert (a.sync()["pulled"], branches(tmp_path)) == (0, ["master", "pokus"])


def test_the_notebook_never_goes_to_the_branch_of_a_website(book, tmp_path):
    site = Machine(tmp_path / "site")
    site.write("index.html", "")
    for step in (["init"], ["checkout", "-b", "gh-pages"], ["add", "."], ["commit", "-m", "Site"]):
        site.git(*step)
    git("clone", "--bare", site.root, tmp_path / "remote.git")
    book.add("gulas")
    book.git("remote", "add", "origin", str(tmp_path / "remote.git"))
    assert book.json("sync")["pulled"] == 0
    assert branches(tmp_path) == ["gh-pages", "master"]


@pytest.mark.parametrize("is_a_merge", [False, True])
def test_a_hook_takes_what_became_private_off_the_site(pair, tmp_path, is_a_merge):
    a, b = pair
    export = shlex.join(b.command("export", tmp_path / "site"))
    b.git("config", "core.hooksPath", str(tmp_path / "my hooks"))
    write_file(tmp_path / "my hooks/post-commit", f"#!/bin/sh\n{export}\n").chmod(0o755)
    b.add("kulajda") if is_a_merge else b.run("export", tmp_path / "site")
    assert (tmp_path / "site/recepty/gulas.html").exists()
    a.run("edit", "gulas", "--set", "private=true", "--yes")
    a.sync()
    assert b.sync()["warnings"] == []
    assert not (tmp_path / "site/recepty/gulas.html").exists()


def test_a_hook_runs_only_when_something_came_and_its_failure_is_told(pair):
    a, b = pair
    b.write(".git/hooks/post-merge", "#!/bin/sh\necho plný disk >&2\nexit 1\n").chmod(0o755)
    assert b.sync()["warnings"] == []
    a.add("kulajda")
    a.sync()
    [warning] = b.sync()["warnings"]
    assert "plný disk" in warning and "kulajda" in b.slugs("list")


def test_the_merge_is_signed(pair, tmp_path):
    a, b = pair
    key = tmp_path / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    signers = write_file(tmp_path / "signers", f"test@example.org {key.with_suffix('.pub').read_text()}")
    settings = {"gpg.format": "ssh", "user.signingkey": key, "gpg.ssh.allowedSignersFile": signers}
    for name, value in (settings | {"commit.gpgsign": "yes"}).items():
        b.git("config", name, str(value))
    each_adds_one(a, b)
    assert b.git("log", "--merges", "--format=%G?").split() == ["G"]


def test_the_printed_settings_let_a_server_reach_ssh_agent(pair, tmp_path, monkeypatch):
    from mcp.client.stdio import get_default_environment

    a, _ = pair
    # In place of ssh: it lets in whoever can list the agent's keys, and runs git's command on this machine.
    script = '#!/bin/sh\nssh-add -l >/dev/null 2>&1 || { echo "Permission denied (publickey)." >&2; exit 255; }\nexec sh -c "$2"\n'
    (ssh := write_file(tmp_path / "ssh", script)).chmod(0o755)
    a.git("config", "core.sshCommand", str(ssh))
    a.git("config", "ssh.variant", "simple")
    a.git("remote", "set-url", "origin", f"kuchyne.invalid:{tmp_path / 'remote.git'}")
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    with subprocess.Popen(["ssh-agent", "-D", "-s"], stdout=subprocess.PIPE, text=True) as agent:
        try:
            monkeypatch.setenv("SSH_AUTH_SOCK", agent.stdout.readline().split("=")[1].split(";")[0])
            subprocess.run(["ssh-add", "-q", tmp_path / "key"], check=True)
            server = a.json("init", "--agent")["settings"]["mcp"]["mcpServers"]["cookpub"]
            command = [server["command"], *server["args"][:-1], "sync", "--json"]
            without, printed = (
                json.loads(
                    subprocess.run(command, env=get_default_environment() | more, capture_output=True).stdout
                )
                for more in ({}, server["env"])
            )
        finally:
            agent.terminate()
    assert "SSH_AUTH_SOCK" in without["error"]["message"]
    assert printed["pushed"] == 1


@pytest.mark.parametrize("how", ["--rebase", "--no-rebase"])
@pytest.mark.parametrize("then", [[], ["push"]])
def test_eggs_that_a_plain_pull_took_for_the_same_are_counted_again_once(pair, how, then, on):
    a, b = pair
    on("2026-03-01")  # In one second, both machines write the same bytes.
    for machine in pair:
        machine.run("pantry", "use", "2 vejce")
    b.add("kulajda")
    a.sync()
    b.git("pull", how, "--no-edit", "-X", "ours")
    for step in then:
        b.git(step)
        a.git("pull", "origin", "master")
    assert b.stock()["vejce"] == 4
    agree(a, b)
    agree(b, a)
    assert (a.stock()["vejce"], "kulajda" in a.slugs("list")) == (2, True)


def test_a_rebase_that_drops_the_only_commit_is_counted_too(pair):
    a, b = pair
    for machine in pair:
        machine.run("pantry", "use", "2 vejce")
    a.sync()
    b.git("pull", "--rebase", "-X", "ours")
    assert b.stock()["vejce"] == 4
    agree(a, b)
    assert a.stock()["vejce"] == 2


def test_a_git_that_is_too_old_is_named(pair, tmp_path, monkeypatch):
    a, _ = pair
    script = f"""#!/bin/sh
case "$*" in
*version) echo git version 2.24.3 ;;
*--pathspec-from-file*) echo "error: unknown option" >&2; exit 129 ;;
*) exec {shutil.which("git")} "$@" ;;
esac
"""
    write_file(tmp_path / "old/git", script).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'old'}{os.pathsep}{os.environ['PATH']}")
    for said in (a.add("kulajda")["warnings"][-1], a.error("sync")["message"]):
        assert "2.24.3" in said and "2.25" in said


def test_a_git_that_speaks_german_still_has_its_cause_named(pair, monkeypatch):
    a, _ = pair
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("LANGUAGE", "de")
    a.write(".git/index.lock", "")
    if (
        "existiert"
        not in subprocess.run(["git", "add", "."], cwd=a.root, capture_output=True, text=True).stderr
    ):
        pytest.skip("this git has no German messages")
    assert "delete that file" in a.add("kulajda")["warnings"][-1]


@pytest.mark.parametrize("references", ["files", "reftable"])
def test_a_failed_pull_that_nobody_touched_gives_no_alarm(tmp_path, monkeypatch, references):
    monkeypatch.setenv("GIT_DEFAULT_REF_FORMAT", references)
    a, b = machines(tmp_path)
    if not (b.root / ".git/reftable").exists() and references == "reftable":
        pytest.skip("reftable needs git 2.45")
    a.run("pantry", "use", "1 vejce")
    b.run("pantry", "use", "2 vejce")
    a.sync()
    b.git("pull", "--no-rebase", check=False)
    assert len(agree(a, b)["warnings"]) == 1
    assert (a.stock()["vejce"], (b.root / ".cookpub/rescued").exists()) == (3, False)
