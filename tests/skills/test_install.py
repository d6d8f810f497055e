"""`skill install`, and the references that travel with a skill."""

import shutil
from hashlib import sha256

import pytest

from cookpub.store import bundled

MANUAL, RULES = "skills/menu/SKILL.md", "skills/menu/references/rules.md"
OTHER = "skills/menu/references/without-recipes.md"


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """The folder above a copy of the bundled skills, which a test may upgrade."""
    monkeypatch.setattr(bundled, "SKILLS", shutil.copytree(bundled.SKILLS, tmp_path / "shipped/skills"))
    return tmp_path / "shipped"


def kept(result):
    return {each["path"]: each["reason"] for each in result["skipped"]}


def test_every_page_is_installed_and_one_undo_takes_them_back(book, shipped):
    book.run("skill", "install")
    pages = {page.relative_to(shipped).as_posix(): page.read_bytes() for page in shipped.rglob("*.md")}
    assert {path: content for path, content in book.files().items() if path.endswith(".md")} == pages
    assert book.json("skill", "install")["status"] == "unchanged"
    book.run("undo")
    assert book.files() == {}


def test_an_install_by_the_first_release_is_upgraded_unless_it_was_changed(book, shipped):
    for name in ("cook", "pantry"):
        book.write(f"skills/{name}/SKILL.md", "old\n")
        book.write(f"skills/{name}/.cookpub-installed", sha256(b"old\n").hexdigest() + "\n")
    book.write("skills/pantry/SKILL.md", "old, and mine\n")
    result = book.json("skill", "install")
    assert kept(result) == {"skills/pantry/SKILL.md": "it was changed after it was installed"}
    assert book.read("skills/pantry/SKILL.md") == "old, and mine\n"
    for path in ("skills/cook/SKILL.md", "skills/cook/references/importing.md", RULES):
        assert book.files()[path] == (shipped / path).read_bytes()


def test_a_changed_reference_is_kept_and_named_while_the_rest_is_updated(book, shipped):
    book.run("skill", "install", "menu")
    book.write(RULES, "mine")
    for path in (MANUAL, RULES, OTHER):
        (shipped / path).write_text("newer")
    assert f"Kept {RULES}: it was changed" in book.run("skill", "install", "menu").out
    assert [book.read(path) for path in (MANUAL, RULES, OTHER)] == ["newer", "mine", "newer"]
    assert kept(book.json("skill", "install", "menu")) == {RULES: "it was changed after it was installed"}
    book.run("apply", book.json("skill", "install", "menu", "--replace", code=3)["token"])
    assert book.read(RULES) == "newer"


def test_a_reference_that_is_no_longer_shipped_goes_unless_it_was_changed(book, shipped):
    book.run("skill", "install", "menu")
    book.write(RULES, "mine")
    own = book.write("skills/menu/references/own.md", "my own")
    shutil.rmtree(shipped / "skills/menu/references")
    assert list(kept(book.json("skill", "install", "menu"))) == [RULES]
    assert (book.read(RULES), own.read_text(), OTHER in book.files()) == ("mine", "my own", False)


def test_someone_elses_skill_of_that_name_gets_no_references(book):
    book.write(MANUAL, "A restaurant's")
    assert kept(book.json("skill", "install", "menu")) == {MANUAL: "it came from elsewhere"}
    assert list(book.files()) == [MANUAL]


def test_a_receipt_speaks_only_for_the_skills_own_pages(book):
    book.add("gulas")
    digest = sha256(book.files()["cook/recepty/gulas.md"]).hexdigest()
    book.write("skills/menu/.cookpub-installed", f"{digest}  ../../cook/recepty/gulas.md\n")
    assert book.json("skill", "install", "menu")["installed"] == ["menu"]
    assert book.slugs("list") == ["gulas"]


def test_show_reads_a_reference_by_any_of_its_names(book):
    listed = book.json("skill", "show", "menu")["references"]
    assert listed == ["references/rules.md", "references/without-recipes.md"]
    for name in ("rules", "rules.md", "references/rules.md"):
        assert book.run("skill", "show", "menu", name).out.startswith("# Rules")
    assert "It has references/rules.md" in book.error("skill", "show", "menu", "../SKILL.md")["message"]
    book.run("skill", "install")
    book.write(RULES, "mine")
    shown = book.json("skill", "show", "menu", "rules")
    assert (shown["path"], shown["text"]) == (RULES, "mine")
