"""relabel changes a label wherever `list` finds it, and no other byte."""

import random

import pytest

TEA = "cook/caj/a.md"


def note(header, type="caj"):
    return f"---\ntype: {type}\n{header}\nnote: chta, Wuyi # chta\n---\n# Chta\n\n#chta Wuyi\n"


@pytest.mark.parametrize(
    ("arguments", "before", "after"),
    [
        ("tag|chta|chata", "tags: [a,chta,  b]  # c", "tags: [a,chata,  b]  # c"),
        ("tag|#CHTA|#Chata", "Tags:\n  - a\n  - 'Chtá' # c\n  - b", "Tags:\n  - a\n  - 'chata' # c\n  - b"),
        ("tag|chta|chata", "tags: a chta b", "tags: a chata b"),
        ("tag|chta|chata", "tags: a b; chta, chta-2", "tags: a b; chata, chta-2"),
        ("tag|chta|chata", 'tags: ["#chta #b"]', 'tags: ["#chata #b"]'),
        ("tag|chta|chata", "tags: #a #chta", "tags: #a #chata"),
        ("tag|chta|chata", "tags:\n- #chta\n- b", "tags:\n- #chata\n- b"),
        ("tag|chta|chata", "tags:\n- #chta\n- chata", "tags:\n- chata"),
        ("tag|chta|chata", "tags: [chta, a, Chata]", "tags: [a, Chata]"),
        ("tag|chta|chata", "tags: [chata,a,chta]", "tags: [chata,a]"),
        ("tag|chta|chata", "tags: [\n  chata, # c\n  chta\n]", "tags: [\n  chata, # c\n]"),
        ("tag|chta|chata", "tags:\n  - chata\n  - chta # c", "tags:\n  - chata\n  # c"),
        ("tag|chta|chata", "tags: chata, chta, a", "tags: chata, a"),
        ("tag|prazeny|pražený", "tags: [prazeny, a, pražený]", "tags: [a, pražený]"),
        ("tag|chta|na chatu", "tags: a chta", "tags: [a, na chatu]"),
        ("tag|chta|no", "tags: [chta]", 'tags: ["no"]'),
        ("tag|chta|a: b", "tags: [chta]", 'tags: ["a: b"]'),
        ("tag|岩茶|乌龙", "tags: 🍵、岩茶、红茶", "tags: 🍵、乌龙、红茶"),
        ("tag|chta|chata", "category: chta\ntags: chta", "category: chta\ntags: chata"),
        ("category|ulong|Oolong", "Category: Úlong # c", "Category: Oolong # c"),
        ("category|oolong|oolong", "category: Oolong", "category: oolong"),
        ("category|a|it's", "category: 'a'", 'category: "it\'s"'),
        ("origin|wuyi|Wuyi Shan", "origin: Wuyi,  Fujian", "origin: Wuyi Shan,  Fujian"),
        ("origin|fujian|福建", 'origin: "Wuyi, Fujian"', 'origin: "Wuyi, 福建"'),
        ("origin|wuyi, fujian|Čína", "origin: [Wuyi, Fujian]", "origin: [Čína]"),
        ("origin|wuyi, fujian|Čína", "origin: Wuyi, Fujian", "origin: Čína"),
        ("origin|wuy|Wuyi, Fujian", "origin: Wuy, Fujian", "origin: Wuyi, Fujian"),
        ("origin|wuyi|Wuyi, Fujian", "origin: [Wuyi, Čína]", 'origin: ["Wuyi, Fujian", Čína]'),
        ("origin|wuyi|Anxi", "origin: {hory: Wuyi, kraj: Fujian}", "origin: {hory: Anxi, kraj: Fujian}"),
        ("origin|wuyi|Anxi", "origin: >\n  Wuyi,\n  Fujian", "origin: >\n  Anxi,\n  Fujian"),
        ("vendor|meetea|Mee Tea", "storage: Meetea\nProdejce: Meetea", "storage: Meetea\nProdejce: Mee Tea"),
        ("vendor|meetea|Čaj #1", "shop: Meetea", 'shop: "Čaj #1"'),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_label_changes(book, arguments, before, after, newline):
    book.write(TEA, note(before).replace("\n", newline))
    done = book.json("relabel", *arguments.split("|"), "--yes")
    assert (done["slugs"], done["warnings"]) == (["a"], [])
    assert book.read(TEA) == note(after).replace("\n", newline)


def test_four_entries_are_one_preview_one_commit_and_one_undo(book):
    for slug, tags in {"a": "chta", "b": "chta,x", "c": "chata,chta", "d": "chtá", "e": "chata"}.items():
        book.add(slug, "text\n", "--tags", tags)
    before = book.files()
    preview = book.run("relabel", "tag", "chta", "chata", code=3)
    assert 'The tag "chta" becomes "chata" in 4 entries: a, b, c, d\n' in preview.out
    assert preview.out.count("\n+tags: ") == 4 and book.files() == before
    assert book.json("apply", preview.err.split()[-1])["count"] == 4
    assert book.slugs("list", "--tag", "chata") == [*"abcde"] and book.slugs("list", "--tag", "chta") == []
    assert book.git("log", "-1", "--format=%s") == "cook: relabel tag chta to chata in 4 entries\n"
    assert book.json("relabel", "tag", "chata", "Chata")["status"] == "unchanged"
    book.run("undo")
    assert book.files() == before


def test_a_label_that_nothing_has_is_refused(book):
    book.add("a", "text\n", "--tags", "pražený", "--category", "oolong")
    book.write("cook/caj/broken.md", "---\ntags: [prazen\n---\n")
    error = book.error("relabel", "tag", "prazen", "x")
    assert (error["code"], error["suggestions"]) == ("missing", ["pražený"])
    assert "cook/caj/broken.md" in error["message"]
    assert "relabel category" in book.error("relabel", "tag", "oolong", "x")["message"]
    for old, new in (("pražený", "#"), ("pražený", "a, b"), (" ", "a")):
        assert "give one tag" in book.run("relabel", "tag", old, new, code=2).err


def test_files_that_cannot_be_changed_are_named(book):
    book.write(TEA, note("tags: [chta]"))
    book.write("cook/caj/broken.md", "---\ntags: [chta\n---\n")
    (book.root / "cook/caj/link.md").symlink_to(book.write("cook/assets/x.md", note("tags: [chta]")))
    done = book.json("relabel", "tag", "chta", "chata", "--yes")
    assert done["paths"] == [TEA]
    assert [warning.split(":")[0] for warning in done["warnings"]] == [
        "left out cook/caj/broken.md",
        "left out cook/caj/link.md",
    ]


def test_the_menus_rules_follow(book):
    book.add("a", "text\n", "--tags", "rybi,rychlé", "--cuisine", "ceska")
    book.run("menu", "rule", "add", "--day", "fri", "--tag", "#Rybí,rychlé", "--cuisine", "ceska")
    book.run("menu", "rule", "add", "--tag", "ryba", "--tag", "rybi", "--min", "1")
    book.run("menu", "rule", "add", "--category", "rybi", "--min", "2")
    before, ids = book.files(), [rule["id"] for rule in book.json("menu", "rule", "list")]
    assert book.json("relabel", "tag", "rybi", "ryba", "--yes")["rules"] == ids[:2]
    assert book.json("relabel", "cuisine", "česká", "česká", "--yes")["rules"] == ids[:1]
    assert [rule["filters"] for rule in book.json("menu", "rule", "list")] == [
        {"cuisine": "česká", "tag": ["#ryba,rychlé"]},
        {"tag": ["ryba"]},
        {"category": "rybi"},
    ]
    book.run("undo")
    book.run("undo")
    assert book.files() == before
    book.write("pantry/data/menu/rules.json", "{")
    done = book.json("relabel", "tag", "rybi", "ryba", "--yes")
    assert done["slugs"] == ["a"] and "rules.json" in done["warnings"][0]


def test_any_way_of_writing_tags_keeps_the_others(book):
    chance = random.Random(14)
    styles = [
        lambda tags: f"[{', '.join(tags)}]",
        lambda tags: "".join(f"\n  - {tag}" for tag in tags),
        lambda tags: "".join(f"\n- '#{tag}' # c" for tag in tags),
        lambda tags: "; ".join(tags),
        lambda tags: f'"{" ".join(tags)}"',
        lambda tags: " ".join(f"#{tag}" for tag in tags),
        lambda tags: "[\n" + "".join(f"  {tag},\n" for tag in tags) + "  ]",
    ]
    for number in range(150):
        tags = chance.choices(["old", "Óld", "new", "older", "x y", "茶"], k=chance.randint(1, 4))
        book.write(f"cook/caj/n{number}.md", note(f"tags: {chance.choice(styles)(tags)}"))
    for old, new in (("old", "new"), ("new", "x y"), ("茶", "older")):
        renamed = {old: new, old.replace("o", "ó"): new}
        expected = [{renamed.get(tag, tag) for tag in entry["tags"]} for entry in book.json("list")]
        assert book.json("relabel", "tag", old, new, "--yes")["warnings"] == []
        assert [set(entry["tags"]) for entry in book.json("list")] == expected


def test_a_vendor_changes_in_lots_and_in_their_purchases(book):
    lots = "lots:\n- {date: 2026-01-01, grams: 5, obchod: 'metea'} # c\n- {date: 2026-01-02, grams: 5, shop: Amana}"
    book.write(TEA, note(f"vendor: Amana\n{lots}"))
    book.write("cook/caj/b.md", "---\ntype: caj\nvendor: Metea\n---\n# Rou Gui\n")
    book.run("buy", "50 g Rou Gui=230", "--store", "Metea")
    book.run("buy", "1 l mléka=20", "--store", "Metea")
    before = book.files()
    assert book.json("relabel", "vendor", "Metea", "Meetea", "--yes")["slugs"] == ["a", "b"]
    assert book.read(TEA) == note(f"vendor: Amana\n{lots.replace('metea', 'Meetea')}")
    assert book.read("cook/caj/b.md").count("vendor: Meetea\n") == 2
    assert [each["store"] for each in book.json("purchases")["records"]] == ["Meetea", "Metea"]
    book.run("undo")
    assert book.files() == before
