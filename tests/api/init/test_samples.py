"""`init --samples`."""

import cookpub
from harness import REPOSITORY, Notebook, files_in, invoke

SAMPLES = {f"cook/{path}": content for path, content in files_in(REPOSITORY / "cook").items()}


def test_the_samples_are_copied_in_one_commit_that_one_undo_takes_back(own_home):
    book = Notebook(own_home / "cookbook two")
    assert invoke("init", book.root, "--samples").out.splitlines() == [
        f"Started a notebook in {book.root}",
        "Added 15 sample recipes and 4 sample teas. `cookpub undo` takes the samples out again.",
        "Next, try `cookpub list`, `cookpub show gulas` or `cookpub serve --open` in that folder.",
    ]
    assert book.files() == SAMPLES
    assert (book.git("log", "--format=%s"), book.git("status", "-s")) == ("cook: add the samples\n", "")
    book.run("undo")
    assert (book.files(), book.git("status", "-s")) == ({}, "")


def test_a_plain_init_adds_none_and_mentions_them(book):
    assert "`cookpub init --samples`" in book.run("init").out
    assert book.files() == {}


def test_a_second_time_nothing_changes(book):
    first, second = book.json("init", "--samples"), book.json("init", "--samples")
    assert (first["status"], first["committed"], first["paths"].count("cook/recepty/gulas.md")) == (
        "applied",
        True,
        1,
    )
    assert (len(first["samples"]), first["left_out"]) == (19, [])
    assert (second["status"], second["samples"], second["left_out"]) == ("unchanged", [], first["samples"])
    assert book.files() == SAMPLES


def test_a_name_that_is_taken_is_left_out_whatever_has_it(book):
    book.add("gulas", "# Můj guláš\n")
    book.add("kulajda", type="caj")
    book.write("cook/recepty/cesnecka.md", "No header.\n")
    book.write("cook/recepty/Mapo Tofu.md", "By hand.\n")
    own = book.files()
    printed = book.run("init", "--samples").out
    assert "Added 11 sample recipes and 4 sample teas." in printed
    assert "Left out, as you have entries of these names: cesnecka, gulas, kulajda, mapo-tofu." in printed
    taken = {f"cook/recepty/{slug}.md" for slug in ("cesnecka", "gulas", "kulajda", "mapo-tofu")}
    assert book.files() == {path: SAMPLES[path] for path in SAMPLES.keys() - taken} | own
    book.run("undo")
    assert book.files() == own


def test_a_title_that_is_taken_is_left_out_and_no_link_is_left_dead(book):
    book.add("dahongpao", "# Da hong pao\n", type="caj")
    printed = book.run("init", "--samples").out
    assert "Left out da-hong-pao: your dahongpao has its title." in printed
    assert "Left out svestkovy-kolac: it links to da-hong-pao." in printed
    assert (len(book.json("list")), book.run("validate").err) == (18, "")


def test_with_an_agent_undo_takes_the_samples_and_leaves_the_skills(tmp_path):
    book = Notebook(tmp_path / "agent")
    started = book.json("init", "--agent", "--samples")
    assert (len(started["samples"]), started["settings"]["shell"]["COOKPUB_WORKSPACE"]) == (
        19,
        str(book.root),
    )
    assert SAMPLES.items() < book.files().items()
    book.run("undo")
    assert (book.json("list"), "skills/cook/SKILL.md" in book.files()) == ([], True)


def test_they_go_in_while_a_hosts_gitignore_waits_for_a_yes(tmp_path):
    host = Notebook(tmp_path / "host")
    host.write(".gitignore", "/*\n!.gitignore\n")
    host.git("init")
    pending = host.json("init", "--agent", "--samples", code=3)
    assert SAMPLES.items() < host.files().items()
    host.run("apply", pending["token"])
    host.run("commit")
    assert sorted(host.git("ls-files", "cook").split()) == sorted(SAMPLES)


def test_from_python(tmp_path):
    book = cookpub.Notebook(tmp_path / "book")
    assert book.init(samples=True).value.samples[:2] == ["bai-mu-dan", "bramborova-kase"]
    assert book.show("gulas").as_json()["path"] == "cook/recepty/gulas.md"
