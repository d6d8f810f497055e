import json
import random
import re
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest
from exports import FORMATS, everything_in, export, note

from cookpub.text.folding import fold
from harness import PIXEL, files_in, recipe

PRIVATE = "---\ntype: caj\nprivate: true\naliases: [Horský poklad, 布朗秘藏]\n---\n# Bulang od Zdislavy\n"
TRACES = "tajny|bulang|zdislav|poklad|秘藏|its-photo"


@pytest.fixture
def secret(book):
    book.write("cook/caj/tajny.md", PRIVATE)
    book.write("cook/assets/tajny/its-photo.png", PIXEL)


@pytest.mark.parametrize("format", ["site", "sqlite", "html"])
def test_the_sum_goes_and_the_sentence_stays(book, out, format):
    kept = [
        "Cena odpovídá kvalitě: piju ho už 3 roky.",
        "Cost aside, my advice: brew 5 g at 90 degrees.",
        "Cena/výkon: 9/10",
    ]
    header = """shop: USD 98710
a: Kč 98722
b: 98704 korun
koupeno: za 98709
价格: 98712
cena/výkon: 8/10
brews:
- {date: 2026-01-02, note: "98703,- v Brně", steep_notes: {2: sleva z 98705 na 98706 Kč}}
lots:
- {date: 2026-01-01, grams: 50, price: 98707 Kč, purchase: id98708}"""
    note(book, "\n\n".join([*kept, "Nákupní cena: 98 890 Kč / 357 g", "[cena:: 98726]"]), header)
    result = export(book, out, format)
    text = everything_in(out)
    assert not re.search(r"98 ?[78]\d\d", text)
    for words in (*kept, "Nákupní cena: … / 357 g", "… v Brně", "sleva z …", "8/10"):
        assert fold(words) in text
    assert [each["text"] for each in result["removed"]] == [
        *("USD 98710", "Kč 98722", "98704 korun", "98709", "价格: 98712", "98703,-", "98705 na 98706 Kč"),
        *("price: 98707 Kč", "98 890 Kč", "98726"),
    ]
    assert {(each["slug"], each["kind"]) for each in result["removed"]} == {("open", "price")}
    assert result["unsure"] == []


@pytest.mark.parametrize("format", ["site", "sqlite"])
def test_a_sum_among_obsidians_marks_goes(book, out, format):
    lines = [
        "> [!note] Cena\n> 98701",
        "> [!cena]-\n> 98702",
        "Cena\n====\n\n98707",
        "> [!tip] Voda\n> 850",
        "Za ==98703== Kč, dřív ~~98704~~ Kč, jinde **98705** Kč a 98706 **Kč**.",
    ]
    note(book, "\n\n".join(lines))
    result = export(book, out, format)
    text = everything_in(out)
    assert not re.search(r"9870\d", text)
    assert "> 850" in text
    assert fold("Za ==…==, dřív ~~…~~, jinde **…** a **…**.") in text
    assert (len(result["removed"]), result["unsure"]) == (7, [])


def test_a_photo_shown_only_in_a_comment_stays_at_home(book, out):
    for name in ("a.png", "b b.png", "both.png", "cover.png", "loose.png"):
        book.write(f"cook/assets/open/{name}", PIXEL)
    hidden = "%% ![[a.png]] ![[both.png]] ![[cover.png]] %%\n\n<!--\n    ![](../assets/open/b%20b.png)\n-->"
    note(book, f"{hidden}\n\n![[both.png]]", "cover: cover.png")
    removed = export(book, out)["removed"]
    assert sorted(files_in(out / "assets/open")) == ["both.png", "cover.png"]
    assert [(each["kind"], each["text"]) for each in removed[2:]] == [
        ("comment", "a.png"),
        ("comment", "b b.png"),
        ("photo", "loose.png"),
    ]


def test_a_receipt_that_stays_at_home_leaves_no_broken_photo(book, out):
    book.write("cook/assets/open/uctenka.png", PIXEL)
    note(book, "Před ![[uctenka.png|300]]a ![doklad](../assets/open/uctenka.png)po.")
    export(book, out)
    assert "<p>Před a po.</p>" in (out / "caj/open.html").read_text()


def test_a_tag_that_is_a_private_name_goes(book, out):
    note(book, "# Bulang", "private: true\naliases: [Zlatovláska]", slug="tajny")
    note(book, "Dobrý.", "tags: [Večer, Zlatovláska]")
    assert export(book, out)["removed"] == [{"slug": "open", "kind": "private", "text": "Zlatovláska"}]
    assert "zlatovl" not in everything_in(out)
    assert "vecer" in everything_in(out)


def test_the_report_is_printed_and_prices_can_be_asked_for(book, out):
    note(book, "Dokoupeno za 230 Kč. <!-- drahé -->\n\nCena pak vylezla na 420.")
    assert book.run("export", out).out.splitlines()[1:] == [
        "Removed:",
        "  open: comment: <!-- drahé -->",
        "  open: price: 230 Kč",
        "  open: price: 420",
    ]
    result = book.json("export", out, "--prices")
    assert (result["removed"], result["unsure"]) == (
        [{"slug": "open", "kind": "comment", "text": "<!-- drahé -->"}],
        [],
    )
    assert "za 230 kc" in everything_in(out)


def test_documents_that_are_asked_for_are_cleaned_and_named_and_a_receipt_stays_at_home(book, out):
    note(book, "[doklad](uctenka.txt) ![list](../assets/open/list%20za%2098350%20Kč.png)")
    book.write("cook/assets/open/uctenka.txt", "Rou Gui 98230,00")
    book.write("cook/assets/open/dopis.txt", "Máš ho za 98231 Kč.".encode("cp1250"))
    book.write("cook/assets/open/katalog.pdf", "%PDF")
    book.write("cook/assets/open/list za 98350 Kč.png", PIXEL)
    result = export(book, out, "site", "--documents")
    assert not re.search(r"98[23]\d\d|uctenka", everything_in(out))
    assert (out / "assets/open/dopis.txt").read_bytes().decode("cp1250") == "Máš ho za …."
    assert re.search(r'<img src="../assets/open/file-3.png" alt="list"', (out / "caj/open.html").read_text())
    assert {each["text"] for each in result["removed"]} == {"uctenka.txt", "list za 98350 Kč.png", "98231 Kč"}
    assert [each["text"].split()[0] for each in result["unsure"]] == ["dopis.txt", "katalog.pdf"]
    export(book, out, "site", "--prices", "--documents")
    assert (out / "assets/open/uctenka.txt").read_text() == "Rou Gui 98230,00"


@pytest.mark.parametrize(
    ("body", "header", "left"),
    [
        ("Po [Bulangu od Zdislavy](tajny.md) slabý.", "", "Po … slabý."),
        ("Po [Zdislavině čaji](tajny.md) a [tom druhém](tajny.md).", "", "Po … a tom druhém."),
        ("Lepší než Bulang\nod Zdislavy, i než BULANGU OD ZDISLAVY.", "", "Lepší než …, i než …."),
        ("Jako [[Horský poklad]] a 比布朗秘藏好", "", "Jako … a 比…好"),
        ("Foto: ![[its-photo.png]] konec", "", "Foto:  konec"),
        ("Viz https://example.org/bulang-od-zdislavy tady", "", "Viz … tady"),
        ("text", "viz: Bulang od Zdislavy\njako: [[tajny]]\ncover: its-photo.png", "text"),
        ("", "srovnani: tajny, rou-gui", "rou-gui"),
    ],
)
@pytest.mark.usefixtures("secret")
def test_a_private_entry_is_named_nowhere(book, out, body, header, left):
    note(book, body, header)
    result = export(book, out)
    assert not re.search(TRACES, everything_in(out))
    assert left in (out / "caj/open.html").read_text()
    assert {each["kind"] for each in result["removed"]} == {"private"}


@pytest.mark.usefixtures("secret")
def test_a_renamed_private_entry_stays_hidden(book, out):
    note(book, "", 'related: tajny\nbrews:\n- {date: 2026-01-02, note: "jako [[tajny]]"}')
    book.run("rename", "tajny", "skryty")
    export(book, out)
    assert not re.search(f"skryty|{TRACES}", everything_in(out))


@pytest.mark.usefixtures("secret")
def test_a_private_name_that_is_a_plain_word_stays_and_is_listed(book, out):
    note(book, "# Pesto", "private: true", "pesto", "recept")
    note(book, "# Rou Gui", "private: true", "jany")
    note(book, "# Rou Gui 2019", "", "rou-gui-2019")
    note(book, recipe("100 g pesto", method="Je to tajný recept."), "", "spagety", "recept")
    result = export(book, out)
    assert result["removed"] == []
    assert {(each["slug"], each["text"]) for each in result["unsure"]} == {
        ("rou-gui-2019", "# Rou Gui 2019"),
        ("spagety", "- 100 g pesto"),
        ("spagety", "Je to tajný recept."),
    }


def test_an_allergen_in_a_removed_name_still_counts(book, out):
    note(book, "# Mandle od Zdislavy", "private: true", "dar", "recept")
    note(book, recipe("2 jablka", "50 g mandlí od Zdislavy"), "", "a", "recept")
    export(book, out, "sqlite")
    with closing(sqlite3.connect(out)) as connection:
        assert connection.execute("select allergen from allergens").fetchall() == [("nuts",)]
    assert "zdislav" not in everything_in(out)


@pytest.mark.parametrize("line", ["private:", 'private: ""', "Private: []"])
def test_a_blank_private_is_private(book, out, line):
    note(book)
    note(book, "", line, "blank")
    assert export(book, out)["slugs"] == ["open"]


@pytest.mark.parametrize("how", ["add", "import"])
@pytest.mark.usefixtures("secret")
def test_a_new_entry_does_not_adopt_a_deleted_ones_photo(book, out, tmp_path, how):
    book.run("delete", "tajny", "--yes")
    (tmp_path / "tajny.md").write_text("# Nový\n")
    arguments = ["add", "tajny"] if how == "add" else ["import", tmp_path / "tajny.md"]
    assert "cook/assets/_deleted/tajny/its-photo.png" in book.run(*arguments, "--type", "caj").err
    export(book, out)
    assert "its-photo" not in everything_in(out)
    book.run("validate")
    book.run("undo")
    assert (book.root / "cook/assets/tajny/its-photo.png").read_bytes() == PIXEL


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_selection_is_refused_and_the_last_export_stays(book, out, format):
    book.add("a", "text", "--tags", "chata")
    export(book, out, format)
    before = everything_in(out)
    assert book.error("export", out, "--format", format, "--tag", "chta")["code"] == "nothing_to_export"
    assert everything_in(out) == before


def test_what_was_asked_for_and_cannot_be_is_told(book, out):
    book.add("a")
    book.add("b", type="caj")
    assert (
        "left out a: it does not pass the filters" in book.run("export", out, "a", "b", "--type", "caj").err
    )
    assert "a: it does not pass" in book.error("export", out, "a", "--type", "caj")["message"]
    refusal = book.run("export", out, "--base-url", "https://example.org/x/index.html", code=2)
    assert "not a page in it: https://example.org/x/" in refusal.err


def test_a_note_with_conflict_markers_is_named_and_not_published(book, out):
    note(book)
    note(book, "<<<<<<< HEAD\nsporné\n=======\njiné\n>>>>>>> b", "", "spor")
    result = export(book, out)
    assert (result["slugs"], result["left_out"]) == (
        ["open"],
        ["cook/caj/spor.md: it has git conflict markers"],
    )
    assert "sporne" not in everything_in(out)
    assert "conflict markers" in book.error("export", out, "spor")["message"]


@pytest.mark.parametrize("format", ["site", "html", "sqlite"])
@pytest.mark.parametrize("hidden", ["23 K&#269;", "jana&#64;example.org", "Bulang od <span>Zdislavy</span>"])
@pytest.mark.usefixtures("secret")
def test_the_last_pass_stops_what_markup_hid_from_the_cleaner(book, out, format, hidden):
    note(book)
    export(book, out, format, *(["--title", "Čaje do 500 Kč"] if format != "sqlite" else []))
    before = everything_in(out)
    note(book, hidden)
    error = book.error("export", out, "--format", format)
    assert (error["code"], error["slug"]) == ("private", "open")
    assert everything_in(out) == before


SUMS = [
    *(
        "{} Kč",
        "{},-",
        "${}.50",
        "USD {}",
        "Kč {}",
        "{} korun",
        "{} zł",
        "{}元",
        "€{}",
        "cena: {}",
        "[cena:: {}]",
    ),
    *("Paid: {}", "价格: {}", "sleva z {0} na {0} Kč", "koupeno za {}", "**{}** Kč"),
    *("Dal jsem za něj {}", "got it for {} shipped", "{}.-", "{} NT"),
]
CONTACTS = [
    *("+420 {} 123", "tel. {}", "602{}", "138{}00", "jana{}@example.org", "{}/0800", "objednávka č. {}"),
    *("CZ65 0800 0000 0000 00{}", "4111111111{}", "Elišce", "Eliščin", "ELIŠKA"),
]
HEADINGS = ["Kč", "Kč/g", "$", "Za kolik", "Price (EUR)", "元"]
DRAFT_MARKS = [
    "draft: true",
    "publish: false",
    "published: no",
    "soukromé: ano",
    "tags: [private]",
    "status: draft",
]
COMMENTS = ["<!-- skryto -->", "%% skryto %%", "<!--skryto {} Kč-->"]
NAMES = [
    *("[[tajny]]", "[[tajny|Zdislavin]]", "[Bulangu od Zdislavy](tajny.md)", "Bulang od Zdislavy", "tajny"),
    *(
        "[[Horský poklad]]",
        "Horského pokladu",
        "布朗秘藏",
        "![[its-photo.png]]",
        "![](../assets/tajny/its-photo.png)",
    ),
]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.usefixtures("secret")
def test_nothing_planted_anywhere_gets_out(book, out, format):
    chance, words = random.Random(15), []

    def planted(kinds=SUMS + COMMENTS + NAMES + CONTACTS):
        words.append(f"slovo{len(words)}x")
        return f"{words[-1]} {chance.choice(kinds).format(chance.randrange(987_000, 988_000))} konec"

    book.run("profile", "add", "allergies", "nuts", "--who", "Eliška")
    for number, mark in enumerate(DRAFT_MARKS * 2):
        kind = "recept" if number < len(DRAFT_MARKS) else "caj"
        note(book, f"# Skryto {number}\n\nskryto", mark, f"skryto-{number}", kind)
    for number in range(24):
        slug, kind = f"e{number}", ("recept", "caj")[number % 2]
        fields = {
            key: planted() for key in ("title", "category", "description", "vendor", "source", "storage")
        }
        fields |= {"origin" if kind == "caj" else "cuisine": planted(), planted(): planted()}
        fields |= {"aliases": [planted()], "more": {"deep": [planted(), {"er": planted()}]}}
        fields["tags"] = [planted(["{} Kč", "Bulang od Zdislavy", "%% skryto %%"])]
        fields |= {chance.choice(["telefon", "adresa", "order_id", "za_gram", "celkem", "cosi"]): "987123"}
        fields["facts"] = [{"title": chance.choice(HEADINGS), "text": "9,87"}]
        record = {"date": "2026-01-02", "rating": 5, "note": planted()}
        if kind == "caj":
            fields["brews"] = [record | {"leaf": "5 g", "vessel": planted(), "steep_notes": {1: planted()}}]
            fields["brewing"] = {planted(): {"temp": "90", "note": planted()}}
            fields["lots"] = [
                {"date": "2026-01-01", "grams": 50, "price": "987650 Kč", "vendor": "skryto"},
                {"date": "2026-01-03", "finished": "true", "note": "skryto"},
            ]
        else:
            fields["cooked"] = [record | {"note": "skryto", "kdo": "skryto"}]
        name = planted(["{} Kč", "Bulang od Zdislavy", "cena {}"]).replace(" ", chance.choice(" _-")) + ".png"
        book.write(f"cook/assets/{slug}/{name}", PIXEL)
        book.write(f"cook/assets/{slug}/dopis.txt", planted())
        blocks = [
            *(planted(), f"### {planted()}", f"> {planted()}", "[//]: # (skryto)", f"```\n{planted()}\n```"),
            *(
                f"| a | b |\n|-|-|\n| {planted(SUMS)} | c |",
                f"| g | {chance.choice(HEADINGS)} |\n|-|-|\n| 357 | 9,87 |",
                f"#### {chance.choice(HEADINGS)}\n\n- Amana 9,87\n\n#### Dál",
                f"<p>{planted()}</p>",
                planted(["({})", "{},", "- {}."]),
                f"x[^1]\n\n[^1]: {planted()}",
            ),
            *(f"![{planted(SUMS[:5])}]({quote(name)})", f"[{planted(SUMS[:5])}](https://example.org)"),
            recipe(f"100 g mouky {planted()}", "2 vejce", method=f"1. {planted()}"),
        ]
        header = "\n".join(
            f"{json.dumps(key)}: {json.dumps(value)} # skryto" for key, value in fields.items()
        )
        note(book, "\n\n".join(blocks), header, slug, kind)
    result = export(book, out, format)
    text = everything_in(out)
    assert re.findall(rf".{{0,40}}(?:987\d\d\d|9,87|@example|elis[kc]|skryto|{TRACES})", text) == []
    assert result["entries"] == (12 if format == "jsonld" else 24)
    # The words around what was planted are still there.
    assert len(set(re.findall(r"slovo\d+x", text))) > len(words) * (0.2 if format == "jsonld" else 0.75)


def test_all_that_leaves_the_corpus_is_a_price(book, out, corpus):
    book.run("import", corpus / "recipes", corpus / "tea")
    result = export(book, out, "sqlite")
    assert sorted(each["text"] for each in result["removed"]) == sorted(
        [
            "$15",
            "$15",
            "$15",
            "\\$0.79",
            "一百块",
            "十块钱",
            "24",
            "42 元",
            "30 元",
            "4.9元",
            "29.8元",
            "24.8元",
            "32元",
        ]
    )
    assert result["unsure"] == []
