import re

import pytest

from cookpub.importers.report import Doubts
from cookpub.importers.splitting import recipes_in
from cookpub.store.document import Document
from harness import PIXEL, write_file

DISHES = {
    "Kulajda": (["4 brambory", "200 g hub", "kopr"], "Brambory uvaříme s houbami a přidáme kopr."),
    "Česnečka": (["6 stroužků česneku", "3 brambory"], "Všechno povaříme v osolené vodě."),
    "Lečo": (["4 papriky", "4 rajčata", "2 vejce"], "Zeleninu podusíme a vmícháme vejce."),
    "Lívance": (["200 g mouky", "250 ml mléka"], "Z těsta smažíme malé placky."),
}


def cookbook(title, above_list="", above_method="", bullet="- ", chapter="", top="", after=""):
    blocks = [top]
    for number, (name, (foods, method)) in enumerate(DISHES.items()):
        blocks.append(chapter.format(["Polévky", "", "Hlavní jídla", ""][number]) * (number % 2 == 0))
        listed = "\n".join(bullet + food for food in foods)
        head = title.format(name, upper=name.upper(), n=number + 1)
        blocks += [f"{head}\n{above_list}{listed}", above_method + method, after]
    return "\n\n".join(filter(None, blocks)) + "\n"


def titles(text, name="sešit"):
    return [title for title, *_ in recipes_in(Document.parse(text, "a.md"), name, False)]


LAYOUTS = {
    "first level": cookbook("# {}"),
    "under a book": cookbook("## {}", "### Suroviny\n", "### Postup\n", top="# Z chalupy", after="---"),
    "sections beside": cookbook("## {}", "## Suroviny\n", "## Postup\n", after="## K tomu\nChléb."),
    "all on one level": cookbook("# {}", "# Suroviny\n", "# Postup\n", chapter="# {}"),
    "chapters": cookbook("### {n}. {}", "#### Suroviny\n", "#### Postup\n", chapter="## {}", top="# Doma"),
    "contents": cookbook(
        "## {}",
        chapter="# {}",
        top="# Obsah\n* Maso\n  * [Lečo](#leco)\n* Těstoviny\n* Ryby\n  * [Kulajda](#kulajda)",
    ),
    "a level left out": cookbook("#### {}", "| Suroviny | |\n|-|-|\n", bullet="| ", chapter="## {}"),
    "bold under chapters": cookbook("**{}**", chapter="## {}"),
    "bold groups": cookbook("## {}", "\n**Do hrnce**\n\n", "**Postup**\n\n"),
    "underlined": cookbook("{}\n------", "Suroviny:\n", "Postup:\n", "", chapter="{}\n======"),
    "capitals": cookbook("{upper}\n", "SUROVINY\n", "POSTUP\n", "", chapter="{}"),
    "framed": cookbook("=== {} ===", bullet=""),
    "bare": cookbook("{}\n", "Suroviny:\n", "Postup:\n", "", top="Babiččin sešit", after="Dobrou chuť"),
    "bare with no labels": cookbook("{}", bullet="", chapter="{}"),
    "bare with groups": cookbook("{}\n", "Suroviny:\n\nDo hrnce\n", "Postup:\n", ""),
    "numbered": cookbook("{n}. {}\n", "Suroviny:\n", "Postup:\n1. ", ""),
    "between rules": cookbook("{}", bullet="", after="-----------"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_recipe_is_found_with_all_its_own_lines_and_no_word_is_lost(layout):
    text = LAYOUTS[layout]
    split = list(recipes_in(Document.parse(text, "a.md"), "sešit", False))
    assert [extra for *_, extra in split] == [""] * 4
    found = [(title, note) for title, note, _ in split]
    assert [title.capitalize() for title, _ in found] == list(DISHES)
    for (_, note), (foods, method) in zip(found, DISHES.values(), strict=True):
        shown = note.body.partition("<!--")[0]
        assert all(line in shown for line in (*foods, method))
        assert [other for _, other in DISHES.values() if other in note.body] == [method]
    assert set(re.findall(r"\w+", text)) <= set(re.findall(r"\w+", " ".join(note.text for _, note in found)))
    if "Polévky" in text:
        assert [note.get("category") for _, note in found] == ["polévky"] * 2 + ["hlavní jídla"] * 2


CAKE = (
    "{0} Korpus\n- 4 vejce\n- 100 g mouky\n\nUpečeme.\n\n{0} Višně\n- 300 g višní\n- 50 g cukru\n\nSvaříme.\n"
)


@pytest.mark.parametrize(
    "text",
    [
        "# Višňový dort\n" + CAKE.format("##"),
        "# Nedělní\n## Maso\n- 1 kg krkovice\n- sůl\n## Zelí\n- 1 kg zelí\n- kmín\n## Postup\nUpečeme.\n",
        "Dort\n\nSuroviny:\n\nSpodek\n4 vejce\n100 g mouky\n\nVršek\n300 g višní\n50 g cukru\n\nPostup:\nUpečeme.\n",
        "# Lečo\n- 4 papriky\n- 2 vejce\n\nPodusíme.\n<!--\n# Staré\n- 2 papriky\n- 1 cibule\n-->\n",
    ],
)
def test_the_parts_of_one_dish_are_not_recipes(text):
    assert titles(text) == []


def test_recipes_with_parts_with_no_list_or_with_a_sections_word_stand_among_the_others():
    more = (
        "## Dort\n" + CAKE.format("###") + "## Perník\nDoplním.\n## Návod na chléb\n### Suroviny\n- mouka\n"
    )
    assert titles(cookbook("## {}") + more) == [*DISHES, "Dort", "Perník", "Návod na chléb"]


LISTLESS = {
    "Topinky": "Chleba nakrájím, osmažím na sádle a potřu česnekem.",
    "Bábovka od sousedky": "je v modrém sešitě str. 12",
}
AFTER = "Perník\n300 g mouky\n200 g cukru\nPečeme půl hodiny.\n"


@pytest.mark.parametrize(
    ("title", "chapter"),
    [("{}", "{}"), ("{}", "== {} =="), ("**{}**", "## {}"), ("{upper}", "{}"), ("{}:", "**{}**")],
)
@pytest.mark.parametrize("name", ["NA VÁNOCE", "KE KÁVĚ"])
def test_a_line_marked_like_the_files_titles_or_chapters_is_one(title, chapter, name):
    name = name.capitalize() if "upper" in title else name
    more = {**LISTLESS, "Perník": AFTER.partition("\n")[2]}
    blocks = [f"{title.format(own, upper=own.upper())}\n{text}" for own, text in more.items()]
    text = cookbook(title, bullet="", chapter=chapter)
    if "upper" not in title:
        text = text.replace("Polévky", "POLÉVKY").replace("Hlavní jídla", "HLAVNÍ JÍDLA")
    text += "\n" + "\n\n".join([blocks[0], chapter.format(name), *blocks[1:]])
    found = list(recipes_in(Document.parse(text, "a.md"), "sešit", False))
    assert [own.capitalize() for own, *_ in found] == [*DISHES, *more]
    assert [note.get("category") for _, note, _ in found[3:]] == ["hlavní jídla"] * 2 + [name.lower()] * 2
    assert all(own in note.body for own, (_, note, _) in zip(more.values(), found[4:], strict=True))


def test_steps_that_look_like_titles_start_nothing():
    text = cookbook("{}\n", "Suroviny:\n", "Postup:\n\n", "")
    for number, (_, method) in enumerate(DISHES.values()):
        text = text.replace(method, f"Chystáme {number + 5} minut\n\nVaříme {number + 5} minut\n\n{method}")
    assert titles(text) == list(DISHES)


def test_a_remark_that_is_marked_otherwise_stays_in_its_recipe():
    text = cookbook("{}", bullet="") + "\nNEPŘIPÁLIT!\nPánev má být jen teplá.\n\n" + AFTER
    assert titles(text) == [*DISHES, "Perník"]


def test_the_report_names_the_entries_that_may_hold_another_recipe(book, tmp_path):
    more = f"\nŠopák\n3 rajčata\n1 okurka\n\n{AFTER}\nKaše\n1 l mléka\n80 g krupice\nPovaříme.\n2 vejce\n1 cibule\n"
    place = write_file(tmp_path / "sešit.txt", cookbook("{}", bullet="") + more)
    first, second = book.json("import", place, "--split", "--dry-run")["remarks"]
    assert ("Šopák" in first, "Perník" in first, "Kaše" in second) == (True, True, True)
    assert first in book.run("import", place, "--split").out


def test_the_report_says_when_it_read_only_some_recipes_even_if_those_were_clear():
    assert "150" in "".join(Doubts([], doubted=0, checked=150, total=200).lines())
    assert list(Doubts([], doubted=0, checked=150, total=150).lines()) == []


def test_recipes_in_prose():
    text = "# Lečo\nPapriky podusíme s cibulí.\n# Kaše\nKrupici vsypeme do mléka.\n# Topinky\nChléb s česnekem.\n"
    assert titles(text) == ["Lečo", "Kaše", "Topinky"]


def test_a_file_comes_in_whole_with_a_hint_or_split_and_never_twice(book, tmp_path):
    place = write_file(tmp_path / "sešit.txt", LAYOUTS["bare"].replace("\n", "\r\n").encode("cp1250"))
    whole = book.json("import", place, "--dry-run")
    assert (len(whole["imported"]), whole["unsplit"]) == (1, [{"source": str(place), "recipes": 4}])
    assert "--split" in book.run("import", place).out
    assert book.json("import", place)["imported"] == []
    book.run("undo")
    book.run("import", place, "--split")
    assert sorted(book.slugs("list")) == ["cesnecka", "kulajda", "leco", "livance"]
    assert [each["quantity"] for each in book.json("show", "leco")["ingredients"]] == [4, 4, 2]
    assert book.json("import", place, "--split")["imported"] == book.json("import", place)["imported"] == []


def test_photos_links_namesakes_and_privacy_follow_each_recipe(book, tmp_path):
    write_file(tmp_path / "in/a.png", PIXEL)
    text = (
        "---\ntitle: Sešit\ntags: [chata]\n---\nPro vnučku.\n\n"
        '## Noky <span id="n"></span>\n- 2 vejce\n- 200 g mouky\n\n![](a.png) Viz [web][w].\n\n'
        "## Guláš\n- 1 kg hovězího\n- 3 cibule\n\nK tomu [noky](#n).\n\n## Guláš\n- 4 buřty\n- 3 brambory\n\n"
        "# Soukromé\n\n## Likér\n- 4 žloutky\n- 200 ml rumu\n\n[w]: https://example.org/noky\n"
    )
    book.run("import", write_file(tmp_path / "in/sešit.md", text), "--split")
    shown = {slug: book.json("show", slug) for slug in book.slugs("list", "--tag", "chata")}
    assert sorted(shown) == ["gulas", "gulas-2", "liker", "noky"]
    assert (shown["noky"]["title"], shown["noky"]["assets"]) == ("Noky", ["cook/assets/noky/a.png"])
    assert all(words in shown["noky"]["body"] for words in ("[w]: https://example.org/noky", "Pro vnučku."))
    assert "[noky](noky.md)" in shown["gulas"]["body"]
    assert [slug for slug, each in shown.items() if each["fields"].get("private")] == ["liker"]
    assert book.json("validate") == {"problems": []}


def test_a_private_file_gives_private_recipes():
    found = recipes_in(Document.parse(cookbook("# {}") + "\n#private\n", "a.md"), "a", False)
    assert [note.get("private") for _, note, _ in found] == ["true"] * 4


def test_teas_are_split_at_their_headings(book, tmp_path):
    place = write_file(tmp_path / "a.md", "# Deník\n\n## Sencha\nHrášek a řasa.\n\n## Rou Gui\nSkořice.\n")
    book.run("import", place, "--split", "--type", "caj")
    assert sorted(book.slugs("list", "--type", "caj")) == ["rou-gui", "sencha"]
