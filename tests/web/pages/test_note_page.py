"""Notes as Obsidian and GitHub show them, and the rest of an entry's page."""

import io
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from pi_heif import register_heif_opener
from PIL import Image
from playwright.sync_api import expect

from harness import PIXEL, REPOSITORY, files_in, recipe

NOTE = """# Guláš

> [!tip]
> Dej ==hodně **cibule**==, ale `==ne==` sůl.[^sul]
>
> > [!warning]- Pálí
> > Opravdu.

Viz [[Houskový knedlík]], [[knedle#Těsto 1.5|těsto]], [[Tip: 1/2 kuřete]], [níže](#příprava-1) a [[Nikde]].^[Na okraj.]

![[knedlik#Těsto 1.5]]

![[knedlik#^rada]]

![[kotlik.png|120]] ![[ztracena.jpg]] ![[navod.pdf]]

- [x] nakoupit
- [ ] uvařit

| Co | Kolik |
|---|--:|
| [[knedlik\\|příloha]] | <neco> |

<iframe src="https://example.org/video"></iframe><script>alert(1)</script>

## Příprava

<div markdown="1">
<br>
### **Náplně**
</div>

<details>
  <summary>Více</summary>
    **Tučně**
</details>

## Příprava

[^sul]: Až nakonec.
"""
DUMPLING = """---
type: recept
aliases: [Knedle]
---
# Houskový knedlík

Vař zvolna. ^rada

## Těsto 1.5

Zadělej. ![[gulas]]

## Vaření

Dvacet minut.
"""


@pytest.fixture
def vault(book):
    book.add("gulas", NOTE)
    book.add("kure", "# Tip: 1/2 kuřete\n")
    book.write("cook/recepty/knedlik.md", DUMPLING)
    book.write("cook/assets/gulas/kotlik.png", PIXEL)
    book.write("cook/assets/gulas/navod.pdf", "%PDF-")
    return book


def exported(page, book, tmp_path, path, language="en"):
    book.run("export", tmp_path / "site", "--documents", "--lang", language)
    page.goto((tmp_path / f"site/{path}.html").as_uri())


def assert_it_reads_as_in_obsidian(page):
    def own(selector):
        return page.locator(f".note {selector}:not(.embed *)")

    expect(own(".callout > .title")).to_have_text(["Tip", "Pálí"])
    expect(own("details.callout p")).to_be_hidden()
    expect(own("mark")).to_have_text("hodně cibule")
    expect(own("code")).to_have_text("==ne==")
    expect(own(".footnotes li")).to_have_text(["↩ Až nakonec.", "↩ Na okraj."])
    expect(own(".dead-link")).to_have_text("Nikde")
    expect(own(".missing")).to_have_text(["Not found: ztracena.jpg", "Not shown: <script>"])
    expect(own("td")).to_have_text(["příloha", "<neco>"])
    expect(own("td").last).to_have_css("text-align", "right")
    expect(own("h3 strong")).to_have_text("Náplně")
    expect(own("details strong")).to_have_text("Tučně")
    expect(own("img")).to_have_attribute("width", "120")
    assert [box.is_checked() for box in own("input").all()] == [True, False]
    section, block = own(".embed").all()
    expect(section).to_contain_text("Zadělej.")
    expect(section).not_to_contain_text("Dvacet minut")
    expect(block).to_have_text("Houskový knedlíkVař zvolna.")
    links = {link.inner_text(): link.get_attribute("href").rpartition("/")[2] for link in own("a").all()}
    wanted = {
        "Houskový knedlík": "knedlik",
        "těsto": "knedlik#testo-1-5",
        "Tip: 1/2 kuřete": "kure",
        "příloha": "knedlik",
    }
    wanted |= {"navod.pdf": "navod.pdf", "https://example.org/video": "video"}
    assert {words: links[words].replace(".html", "") for words in wanted} == wanted
    own("sup a").first.click()
    expect(page.locator(":target")).to_contain_text("Až nakonec.")
    own("a:text('níže')").click()
    expect(page.locator("h2:target")).to_have_id("priprava-1")
    own("a:text-is('těsto')").click()
    expect(page.locator("h2:target")).to_have_text("Těsto 1.5")


def test_an_exported_note(page, vault, tmp_path):
    exported(page, vault, tmp_path, "recepty/gulas")
    assert_it_reads_as_in_obsidian(page)


def test_a_served_note_and_the_table_of_notes(page, vault):
    with vault.served("--lang", "en") as client:
        page.goto(str(client.base_url.join("/cook/entries/gulas")))
        assert_it_reads_as_in_obsidian(page)
        table = client.get("/cook/notes").text
        addresses = set(re.findall(r'(?:href|src)="(/(?:assets|cook/entries)/[^"]+)"', table))
        assert {"/assets/gulas/kotlik.png", "/cook/entries/knedlik#testo-1-5"} <= addresses
        assert {client.get(address).status_code for address in addresses} == {200}
        assert "[[" not in table


def test_validate_warns_of_links_that_lead_nowhere(vault):
    vault.write(
        "cook/caj/a.md", "---\ntype: caj\n---\n[[gulas#Nic]] `[[kod]]`\n[x](#nic) [y](https://example.org)\n"
    )
    checked = vault.run("validate")
    assert checked.out == "No problems.\n"
    found = re.findall(r'(\w+)\.md\D+(\d+).*"(.*)" leads nowhere', checked.err)
    assert [(slug, target) for slug, _, target in found] == [
        ("a", "gulas#Nic"),
        ("a", "#nic"),
        ("gulas", "Nikde"),
        ("gulas", "ztracena.jpg"),
    ]
    assert [line for _, line, _ in found[:2]] == ["4", "5"]


def test_the_samples_have_no_dead_link_and_the_first_release_stays_valid(book):
    assert book.with_samples().run("validate").err == ""
    shutil.copytree(REPOSITORY / "tests/fixtures/first-release/cook", book.root / "cook", dirs_exist_ok=True)
    assert book.json("validate")["problems"] == []


def test_a_link_or_an_embed_brings_in_nothing_that_stays_at_home(book, tmp_path):
    book.write(
        "cook/caj/tajny.md", "---\ntype: caj\nprivate: true\naliases: [Skrytý]\n---\n# Jana\n\nxyzzy\n"
    )
    book.write(
        "cook/caj/b.md",
        "---\ntype: caj\n---\n# Béčko\n\nDobrý. <!-- xyzzy --> ![[Skrytý]]\n\nCena: 4321 Kč\n",
    )
    book.add("a", "![[tajny]] ![[Jana]] ![[Skrytý]] [[Skrytý]] ![[Béčko]]\n", type="caj")
    book.run("export", tmp_path / "site")
    assert "Dobrý." in (tmp_path / "site/caj/a.html").read_text()
    assert not [
        path
        for path, content in files_in(tmp_path / "site").items()
        if re.search(b"xyzzy|4321|tajny|Jana", content)
    ]


def test_a_heic_photo_shows_without_its_location(page, book, tmp_path):
    register_heif_opener()
    book.add("a", "![[IMG_1.HEIC]]\n")
    photo = (REPOSITORY / "tests/fixtures/red-with-location.heic").read_bytes()
    place = book.write("cook/assets/a/IMG_1.HEIC", photo)
    assert Image.open(place).getexif().get_ifd(0x8825)
    book.add("b", "![[broken.heic]]\n")
    book.write("cook/assets/b/broken.heic", b"no photo")
    assert "broken.heic" in book.run("export", tmp_path / "site").err
    book.run("export", tmp_path / "folders", "--format", "jsonld")
    copies = [
        (tmp_path / path).read_bytes() for path in ("site/assets/a/IMG_1.HEIC.jpg", "folders/a/full.jpg")
    ]
    with book.served() as client:
        copies.append(client.get("/assets/a/IMG_1.HEIC").content)
        assert client.get("/assets/b/broken.heic").status_code == 404
        for address in (client.base_url.join("/cook/entries/a"), (tmp_path / "site/recepty/a.html").as_uri()):
            page.goto(str(address))
            expect(page.locator(".note img")).to_have_js_property("naturalWidth", 64)
    for copy in copies:
        assert Image.open(io.BytesIO(copy)).format == "JPEG"
        assert b"Exif" not in copy and b"Apple" not in copy


def test_an_avif_photo_is_exported(book, tmp_path):
    book.add("a", "![](../assets/a/list.avif)\n")
    Image.new("RGB", (64, 48), "red").save(book.write("cook/assets/a/list.avif", b""))
    book.run("export", tmp_path / "site")
    assert Image.open(tmp_path / "site/assets/a/list.avif").size == (64, 48)


def test_a_header_with_a_photo_an_entity_and_a_link(page, book, tmp_path):
    book.add("gulas", "# Guláš\n")
    header = 'title: Salát s&nbsp;rajčaty R&copy\nimage: pryc.jpg\nauthor: <b>Jana</b>\nsource: "[[Guláš]]"'
    book.write("cook/recepty/a.md", f"---\ntype: recept\n{header}\n---\n")
    exported(page, book, tmp_path, "recepty/a")
    expect(page.locator("h1")).to_have_text("Salát s rajčaty R&copy")
    expect(page.locator(".details dd")).to_have_text(["<b>Jana</b>", "Guláš"])
    expect(page.locator(".details a")).to_have_attribute("href", "../recepty/gulas.html")
    expect(page.locator(".missing")).to_have_text("Not found: pryc.jpg")


@pytest.mark.parametrize(
    ("header", "cards"),
    [
        (
            "brewing: {temp: 90}\nbrews: [{temp: 95, rating: 5}, {temp: 80, rating: 2}]",
            ["Brewing", "Best brew"],
        ),
        (
            "brewing: {temp: 90}\nbrews: [{vessel: gaiwan, rating: 5}, {vessel: mug, rating: 4}]",
            ["Brewing", "Best brew: gaiwan"],
        ),
        ("brewing: {temp: 90}\nbrews: [{temp: 95}]", ["Brewing"]),
        ("brews: [{temp: 95}]", ["Last brew"]),
    ],
)
def test_only_a_rated_brew_is_called_best(page, book, tmp_path, header, cards):
    book.write("cook/caj/a.md", f"---\ntype: caj\n{header}\n---\n")
    exported(page, book, tmp_path, "caj/a")
    expect(page.locator(".brewing h2")).to_have_text(cards)


def test_ratings_rinses_and_steeps_are_as_written(page, book, tmp_path):
    methods = "brewing:\n  flash: {steeps: [0, 0, 0]}\n  cold: {steeps: 8 h}"
    book.write(
        "cook/caj/a.md",
        f"---\ntype: caj\n{methods}\nbrews: [{{rating: 3.5, rinse: 5}}, {{rating: 4.5}}]\n---\n",
    )
    exported(page, book, tmp_path, "caj/a")
    expect(page.locator(".log .stars")).to_have_text(["★★★★☆ 4.5", "★★★☆☆ 3.5"])
    expect(page.locator(".log .half")).to_have_count(2)
    expect(page.locator(".log .used").last).to_have_text("rinse 5 s")
    expect(page.locator(".brewing").first).to_contain_text("Poured at once")
    expect(page.locator(".steeps button")).to_have_text(["8:00:00"])
    expect(page.get_by_role("timer")).to_have_text(["8:00:00"])


@pytest.mark.parametrize(("scheme", "text_size"), [("light", "100%"), ("dark", "200%")])
def test_czech_pages_fit_a_small_phone_and_are_accessible(page, vault, tmp_path, scheme, text_size):
    vault.add("a", "", "--set", "brewing.steeps=8 h,10", "--set", "brewing.temp=82,5", type="caj")
    vault.add("b", recipe("100 g mouky"), "--set", "servings=4")
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 320, "height": 700})
    for path, taps in {
        "caj/a": ["Zalít", "Slít hned", "Zalít", "Pauza"],
        "recepty/b": ["2×"],
        "recepty/gulas": [],
    }.items():
        exported(page, vault, tmp_path, path, "cs")
        page.evaluate("(size) => document.documentElement.style.fontSize = size", text_size)
        for name in taps:
            page.get_by_role("button", name=name).click()
        misfits = """(buttons) => buttons.filter((button) => {
            const [box, words] = [button.getBoundingClientRect(), document.createRange()];
            words.selectNodeContents(button);
            return box.right > button.closest(".brewing").getBoundingClientRect().right || words.getClientRects().length > 1;
        }).map((button) => button.textContent)"""
        assert page.locator(":is(.timer, .adjust) button").evaluate_all(misfits) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
        violations = Axe().run(page, options={"preload": False}).response["violations"]
        assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == [], path
