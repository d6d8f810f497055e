import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import skills_ref

from cookpub.store import bundled
from harness import REPOSITORY, invoke, write_file


def save(book, name="my-sheng", description="Use for sheng.", *options, body="Rinse twice.\n", **how):
    return book.json(
        "skill", "save", name, "--description", description, "--body-file", "-", *options, stdin=body, **how
    )


def listed(book):
    return {skill["name"]: skill for skill in book.json("skill", "list")}


def test_saving_is_proposed_then_written_in_the_portable_form_and_read_back(book):
    waiting = save(book, "my-sheng", "Use for sheng.", "--bin", "git", "--any-bin", "nowhere", code=3)
    assert waiting["proposal"] == {"name": "my-sheng", "trigger": "Use for sheng.", "does": "Rinse twice."}
    assert book.files() == {}
    assert book.json("apply", waiting["token"])["verified"]
    assert book.read("skills/my-sheng/SKILL.md") == (
        '---\nname: my-sheng\ndescription: "Use for sheng."\nmetadata:\n  crablite:\n    learned: true\n'
        "  openclaw:\n    requires:\n      bins:\n        - git\n      anyBins:\n        - nowhere\n---\nRinse twice.\n"
    )
    skill = listed(book)["my-sheng"]
    assert [skill[key] for key in ("origin", "learned", "available", "missing")] == [
        "workspace",
        True,
        False,
        ["nowhere"],
    ]
    assert 'the trigger was "Use for sheng."' in save(book, "my-sheng", "Other.", code=3)["changes"]


@pytest.mark.parametrize(
    "description",
    [
        'Say "hi": it\'s fine',
        "a: b # c",
        "C:\\new",
        "Použij při přípravě čaje.",
        "泡生普时使用：“好”",
        "> [x] {y} 🍵",
        "two\nlines",
        "no",
    ],
)
def test_whatever_is_saved_passes_the_reference_validator(book, description):
    save(book, "123", description, "--bin", "true", "--yes", body="---\n\nČaj\n\n---\n茶\n")
    folder = book.root / "skills/123"
    assert skills_ref.validate(folder) == []
    assert (
        skills_ref.read_properties(folder).description
        == listed(book)["123"]["description"]
        == description.replace("\n", " ")
    )


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["x", "a --- b"], "---"),
        (["x", "d" * 1025], "1024"),
        (["x", "bell\a"], "control"),
        (["../x", "d"], "not a skill name"),
        (["Můj Čaj", "d"], "muj-caj"),
        (["x", "d", "--bin", "a\nb: c"], "program"),
    ],
)
def test_what_a_host_would_drop_is_refused_with_the_reason(book, arguments, reason):
    assert reason in save(book, *arguments, "--yes", code=1)["error"]["message"]
    assert book.files() == {}


@pytest.mark.parametrize("folder", sorted((REPOSITORY / "skills").iterdir()), ids=lambda folder: folder.name)
def test_bundled_skills_pass_agentskills_validate(folder):
    subprocess.run([Path(sys.executable).with_name("agentskills"), "validate", folder], check=True)


def test_an_override_is_said_aloud_and_forgetting_uncovers_the_bundled_one(book):
    shipped = (bundled.SKILLS / "cook/SKILL.md").read_bytes()
    assert "Override it" in book.error("skill", "forget", "cook", "--yes")["message"]
    assert save(book, "cook", "Mine.", "--yes")["overrides"] == listed(book)["cook"]["overrides"] == "bundled"
    saved = book.files()
    book.run("apply", book.json("skill", "forget", "cook", code=3)["token"])
    assert list(book.files()) == ["skills/cook/SKILL.md.forgotten"]
    assert book.json("skill", "show", "cook")["text"].encode() == shipped
    book.run("undo")
    assert book.files() == saved


def test_the_bundled_skills_refuse_writes(book, monkeypatch):
    shutil.copytree(bundled.SKILLS, book.root / "skills")
    monkeypatch.setattr(bundled, "SKILLS", book.root / "skills")
    assert save(book, "cook", "Mine.", code=1)["error"]["code"] == "read_only"


def test_install_updates_its_own_copies_and_keeps_all_others(book, tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "SKILLS", shutil.copytree(bundled.SKILLS, tmp_path / "shipped"))
    book.write("skills/skill-creator/SKILL.md", "the host's own")
    assert book.json("skill", "install")["installed"] == [
        "cook",
        "household",
        "menu",
        "notebook",
        "pantry",
        "tea",
    ]
    assert book.json("skill", "install")["status"] == "unchanged"
    book.write("skills/pantry/SKILL.md", "changed")
    for name in ("cook", "pantry"):
        (bundled.SKILLS / name / "SKILL.md").write_text("newer")
    result = book.json("skill", "install")
    assert (result["installed"], [item["name"] for item in result["skipped"]]) == (
        ["cook"],
        ["pantry", "skill-creator"],
    )
    assert "-changed" in book.json("skill", "install", "pantry", "--replace", code=3)["diff"]


def test_a_broken_skill_is_reported_and_hides_no_other(book):
    book.write("skills/broken/SKILL.md", "---\nname: other\n---\n")
    metadata = json.dumps(json.dumps({"nanobot": {"always": True, "requires": {"bins": ["nowhere"]}}}))
    book.write(
        "skills/theirs/SKILL.md",
        f"---\nname: theirs\ndescription: >\n  Folded\n  text\nmetadata: {metadata}\n---\n",
    )
    assert len(book.json("skill", "validate", code=1)["problems"]) == 2
    assert [listed(book)["theirs"][key] for key in ("description", "missing")] == ["Folded text", ["nowhere"]]
    book.run("skill", "validate", "theirs")
    assert book.error("skill", "forget", "theirs")["code"] == "not_learned"
    assert "`theirs`" in book.error("skill", "show", "their")["message"]


def test_other_peoples_skills_are_read_as_they_are(book, corpus):
    for place in (corpus / "skills").glob("*/SKILL.md"):
        book.write(f"skills/{place.parent.name}/SKILL.md", place.read_bytes())
    assert book.json("skill", "validate")["problems"] == []
    assert book.json("skill", "show", "github")["bins"] == ["gh"]


def test_listing_creates_no_workspace(own_home):
    assert "skill-creator" in invoke("skill", "list").out
    assert not (own_home / "cookbook").exists()


def test_the_skill_creators_commands_run(book):
    assert book.follow((REPOSITORY / "skills/skill-creator/SKILL.md").read_text(encoding="utf-8")) == 8
    assert "95 °C" in book.read("skills/muj-sheng/SKILL.md.forgotten")


def test_packs_are_in_the_catalogue_and_read_only(book, tmp_path):
    write_file(
        tmp_path / "packs/a/run_manifest.json", '{"skill_id": "lesson", "verification": "Can they pour?"}'
    )
    write_file(tmp_path / "packs/a/HOWTO.md", "# Pour\n")
    book.run("skill", "index", tmp_path / "packs")
    assert listed(book)["lesson"]["origin"] == "pack"
    assert "HOWTO.md" in book.run("skill", "show", "lesson").out
    assert book.error("skill", "forget", "lesson")["code"] == "read_only"
    write_file(tmp_path / "packs/a/artifacts.sha256", "0" * 64 + "  HOWTO.md\n")
    assert book.json("skill", "validate", "lesson", code=1)["problems"][0]["path"] == "lesson/HOWTO.md"


def test_reordered_steps_are_named_as_a_change(book):
    save(book, "my-sheng", "Use for sheng.", "--yes", body="Rinse.\nBrew.\n")
    assert "reordered" in save(book, body="Brew.\nRinse.\n", code=3)["changes"][0]
