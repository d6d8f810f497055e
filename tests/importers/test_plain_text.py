import pytest

from harness import write_file

TEXT = "Šťouchané brambory\n\nSuroviny:\n1 kg brambor\n50 g másla\n\nPostup:\nUvaříme a rozšťoucháme <nahrubo>.\n"


@pytest.mark.parametrize(
    ("name", "encoding", "line_end"),
    [
        ("a.txt", "utf-8", "\n"),
        ("a.TXT", "utf-8-sig", "\r\n"),
        ("a.txt", "cp1250", "\r\n"),
        ("a.txt", "utf-16", "\r\n"),
        ("a.txt", "utf-16-le", "\r\n"),
        ("a", "utf-8", "\r"),
    ],
)
def test_text_however_it_was_saved(book, tmp_path, name, encoding, line_end):
    write_file(tmp_path / "in" / name, TEXT.replace("\n", line_end).encode(encoding))
    book.run("import", tmp_path / "in")
    shown = book.json("show", "a")
    assert shown["body"] == "# " + TEXT.replace("<", "\\<")
    assert [(each["quantity"], each["unit"]) for each in shown["ingredients"]] == [(1, "kg"), (50, "g")]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_an_encoding_can_be_named(book, tmp_path, name):
    write_file(tmp_path / "in" / name, f"# {TEXT}".encode("iso-8859-2"))
    write_file(tmp_path / "in/b.txt", TEXT)
    book.run("import", tmp_path / "in", "--encoding", "no-such", code=2)
    book.run("import", tmp_path / "in", "--encoding", "iso-8859-2")
    assert [each["title"] for each in book.json("list")] == ["Šťouchané brambory"] * 2


def test_only_the_notes_of_a_folder_come_in(book, tmp_path):
    notes = {
        "Husa na sv. Martina": "Husu osolíme a pečeme se zelím.",
        "kaše.txt": "---\nKrupici vsypeme do mléka.\n",
        "vdolky/README.md": "# Vdolky\n- 500 g mouky\n- 2 vejce\n",
        "buchty/index.md": "# Buchty\n- 500 g mouky\n- 2 vejce\n\n[Vdolky](../vdolky/)\n",
    }
    others = {
        "LICENSE": "Take it with a pinch of salt.",
        "README.txt": "Our soups and cakes, one to a file.",
        "Makefile": "all:\n\tbake cookies\n",
        "build": "#!/bin/sh\necho salt and pepper\n",
        "settings": "salt = 3\npepper = 4\nrice = 5\n",
        "telefony.txt": "Jana 602 000 000\n",
        "blob": b"\x7fELF\x01\x02\x03",
        "index.md": "# Recepty\n\nVítejte.\n\n- [Vdolky](vdolky/)\n- [Buchty](buchty/index.md)\n",
        "sladké/_index.md": "---\ntitle: Sladké\n---\n",
        "vše/index.md": "{% for post in site.posts %}\n{{ post.title }}\n{% endfor %}\n",
        "pečení.md": "# Pečení\n- [[vdolky]]\n- [[buchty]]\n- [[kaše]]\n",
    }
    for path, content in (notes | others).items():
        write_file(tmp_path / "in" / path, content)
    result = book.json("import", tmp_path / "in")
    assert sorted(book.slugs("list")) == ["buchty", "husa-na-sv-martina", "kase", "vdolky"]
    assert {each["source"] for each in result["skipped"]} == {str(tmp_path / "in" / path) for path in others}
    assert book.json("import", tmp_path / "in/telefony.txt")["imported"][0]["slug"] == "telefony"


def test_real_text_files(book, corpus):
    folder = corpus / "formats/plain-text"
    result = book.json("import", folder)
    assert len(result["imported"]) == len(list((folder / "recepty").iterdir()))
    assert (len(result["skipped"]), result.get("unsplit")) == (2, None)
