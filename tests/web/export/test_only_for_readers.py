"""An export holds what was written for readers, lists the rest, and lets through what its owner asks for."""

import io
import json
import re

import pytest
from exports import FORMATS, everything_in, export, note
from PIL import Image

from cookpub.language.folding import fold
from harness import PIXEL, files_in, write_file

each_format = pytest.mark.parametrize("format", FORMATS)


def listed(result):
    return [(each["kind"], each["text"]) for each in result["removed"]]


def people(book, *names):
    allergies = [{"name": "ořechy", "who": name} for name in names]
    book.write("pantry/data/profile.json", json.dumps({"allergies": allergies}))


@each_format
def test_a_draft_is_private(book, out, format):
    note(book, type="recept")
    for number, mark in enumerate(["draft: true", "publish: false", "soukromé: ano"]):
        note(book, "skryto", mark, f"skryto{number}", "recept")
    assert export(book, out, format)["slugs"] == ["open"]
    assert "skryto" not in everything_in(out)


@each_format
def test_prices_under_a_currency_go_and_the_weights_stay(book, out, format):
    table = "| Čaj | Váha | Kč | Kč/g | $ | Za kolik |\n|-|-|-|-|-|-|\n| Rou Gui | 43571 | 98701 | 9,87 | 61 | 98704 |"
    note(book, table, type="recept")
    assert listed(export(book, out, format)) == [("price", text) for text in ("98701", "9,87", "61", "98704")]
    assert re.findall(r"9870\d|9,87", everything_in(out)) == []
    assert "43571" in everything_in(out)


@each_format
def test_a_field_goes_only_if_it_is_known_to_be_for_readers(book, out, format):
    header = """facts: [{title: Cena, text: "98518"}, {title: Nadmořská výška, text: "41850"}]
za_gram: 7,80
celkem: 98950
cosi: 98951
ref: AB-98952
telefon: 700 098 953
adresa: U Lesa 98954
order_id: x98955
given_to: skryto
elevation: 41851
lisováno: 2011
kyselost: 7
chuť: švestky
brewing: {first: 41852}"""
    note(book, "", header, type="recept")
    assert listed(export(book, out, format)) == [
        *(("contact", "telefon: 700 098 953"), ("contact", "adresa: U Lesa 98954")),
        *(("contact", "order_id: x98955"), ("household", "given_to: skryto"), ("price", "Cena: 98518")),
        *(("price", "za_gram: 7,80"), ("price", "celkem: 98950")),
        *(("figure", "cosi: 98951"), ("figure", "ref: AB-98952")),
    ]
    text = everything_in(out)
    assert re.findall(r"98 ?[59]\d\d|7,80|skryto", text) == []
    if format != "jsonld":
        assert all(kept in text for kept in ("41850", "41851", "41852", "2011", "svestky"))


@each_format
def test_a_sum_in_any_spelling_goes_and_its_sentence_stays(book, out, format):
    lines = [
        "Dal jsem za něj {}",
        "Got it for {} shipped",
        "Jinde {} celý",
        "Na trhu {}",
        "Byl za {}",
        "Sencha {}, fajn",
    ]
    sums = ["903", "538", "923.-", "552 NT", "tři stovky", "740"]
    note(book, "\n\n".join(map(str.format, lines, sums)), type="recept")
    assert listed(export(book, out, format)) == [*(("price", each) for each in sums[:-1]), ("figure", "740")]
    assert all(fold(line.format("…")) in everything_in(out) for line in lines)


@each_format
@pytest.mark.parametrize("options", [[], ["--prices"]])
def test_contacts_go(book, out, format, options):
    line = "tel. +420 700 000 000, jana@example.org, účet 123456789/0800"
    note(book, f"{line}\n\n[Napiš](mailto:jana@example.org)", type="recept")
    assert listed(export(book, out, format, *options)) == [
        ("contact", text)
        for text in ("+420 700 000 000", "jana@example.org", "123456789/0800", "mailto:jana@example.org")
    ]
    assert re.findall("700 000|jana@|123456789/", everything_in(out)) == []
    assert fold("tel. …, …, účet …") in everything_in(out)


def test_a_web_address_with_a_sum_goes_whole(book, out):
    note(book, "https://example.org/sencha-300kc a https://example.org/f9cad1.html")
    assert listed(export(book, out)) == [("price", "https://example.org/sencha-300kc")]


@each_format
def test_household_records_stay_at_home(book, out, format):
    book.with_samples()
    book.run("buy", "50 g Da Hong Pao=300", "--store", "paní od sousedů")
    book.run("cooked", "gulas", "--note", "Po něm měl děda vysoký cukr", "--rating", "4")
    found, text = listed(export(book, out, format)), everything_in(out)
    assert re.findall("od sousedu|vysoky cukr", text) == []
    assert ("household", "note: Po něm měl děda vysoký cukr") in found
    if format != "jsonld":
        assert ("household", "vendor: paní od sousedů") in found
        assert "cajovna pod skalou" in text
        assert "svestky od tretiho nalevu" in text


@pytest.mark.parametrize("log", ["[{2026-01-02: skryto}]", "{date: 2026-01-02, kdo: skryto}", "skryto, loni"])
def test_a_cook_log_of_any_shape_keeps_its_remarks(book, out, log):
    note(book, "", f"cooked: {log}", type="recept")
    assert [kind for kind, _ in listed(export(book, out))] == ["household"]
    assert "skryto" not in everything_in(out)


@each_format
def test_documents_stay_at_home_and_photos_go(book, out, format, tmp_path):
    note(book, "[Doklad](../assets/open/order.pdf) a [[dopis.txt]].", type="recept")
    given = {"order.pdf": "%PDF skryto", "dopis.txt": "skryto", "talir.png": PIXEL}
    book.run("attach", "open", *(write_file(tmp_path / name, content) for name, content in given.items()))
    expected = [("document", "dopis.txt"), ("document", "order.pdf")]
    assert sorted(listed(export(book, out, format))) == expected
    assert re.findall("skryto|order.pdf|dopis.txt|data:application|data:text", everything_in(out)) == []
    if format == "site":
        assert sorted(files_in(out / "assets/open")) == ["talir.png"]
        export(book, out, format, "--documents")
        assert sorted(files_in(out / "assets/open")) == ["dopis.txt", "order.pdf", "talir.png"]


@each_format
def test_the_profiles_people_go_in_every_form(book, out, format):
    people(book, "teta Eliška", "Marek", "Jiří Novotný", "Olga", "děda", "王小明", "já")
    names = "Eliška Elišce elišku Eliščiným Markovi Markův Marka Jiřího Novotnému Olze dědovi 小明".split()  # noqa: SIM905
    note(book, "\n\n".join(f"Já a teta, pak {name}." for name in names), "tags: [eliska]", type="recept")
    assert listed(export(book, out, format)) == [("person", name) for name in ("eliska", *names)]
    assert re.findall("elis[kc]|markov|jiriho|novotn|olze|dedovi|小明", everything_in(out)) == []


@pytest.mark.parametrize(
    "remark",
    ["Vojta je vegetarián.", "Pro Petru kupuju mléko bez laktózy.", "Vojta doesn't eat the bacon."],
)
def test_a_remark_on_someones_own_diet_stays_at_home(book, out, remark):
    book.run("profile", "add", "avoid", "vegetarian", "--who", "Vojta")
    book.run("profile", "add", "conditions", "lactose intolerance", "--who", "Petra")
    note(book, f"{remark}\n\nBabička znala i veganskou verzi.\n\nVojtovi chutná.", type="recept")
    assert listed(export(book, out)) == [("person", remark.rstrip(".")), ("person", "Vojtovi")]
    assert re.findall("vojt|petr|vegetari|bacon", everything_in(out)) == []


def test_a_persons_name_that_is_an_ordinary_word_stays_and_is_listed(book, out):
    people(book, "Kuba", "Ginger")
    note(
        book,
        "Houbový kuba.\n\nKuba ho miluje.\n\n- Ginger, grated\n\nNot for Ginger",
        slug="kuba",
        type="recept",
    )
    result = export(book, out)
    assert listed(result) == [("person", "Kuba"), ("person", "Ginger")]
    assert [each["text"] for each in result["unsure"]] == ["Houbový kuba.", "- Ginger, grated"]


def test_an_address_or_a_files_name_gives_no_one_away(book, out):
    people(book, "Eliška")
    note(book, "![[eliska_dort.png]] ![[IMG_20240101_123456.png]]")
    for name in ("eliska_dort.png", "IMG_20240101_123456.png"):
        book.write(f"cook/assets/open/{name}", PIXEL)
    note(book, "Dort", slug="dort-pro-elisku")
    result = export(book, out)
    assert (result["slugs"], len(result["left_out"])) == (["open"], 1)
    assert "elisk" not in everything_in(out)
    assert sorted(files_in(out / "assets/open")) == ["IMG_20240101_123456.png", "file-2.png"]
    book.run("edit", "dort-pro-elisku", "--set", "share_anyway=dort-pro-elisku", "--yes")
    assert export(book, out)["entries"] == 2


def test_nothing_is_exported_while_the_profile_cannot_be_read(book, out):
    note(book)
    book.write("pantry/data/profile.json", '{"allergies": [{"who": "Eliška"')
    assert (book.error("export", out)["code"], out.exists()) == ("private", False)


@each_format
def test_what_the_report_lists_can_be_let_through_for_good(book, out, format):
    people(book, "Eliška")
    header = "cosi: 41850\ntelefon: 700 000 001\ncena: 41852\ncooked: [{date: 2026-01-02, note: Víc kmínu}]"
    note(book, "Eliščin, za **41851** Kč; jana@example.org. Qing Xin 41853.", header, type="recept")
    note(book, "Také 41851 Kč.", slug="other", type="recept")
    book.write("cook/assets/open/navod.pdf", "%PDF")
    texts = [each["text"] for each in export(book, out, format)["removed"] if each["slug"] == "open"]
    assert len(texts) == 9
    book.run("edit", "open", "--set", f"share_anyway={'; '.join(texts)}", "--yes")
    for _ in range(2):
        assert export(book, out, format)["removed"] == [
            {"slug": "other", "kind": "price", "text": "41851 Kč"}
        ]
    text = everything_in(out)
    assert all(kept in text for kept in ("eliscin", "41851", "jana@example.org", "41853"))
    assert format == "jsonld" or all(kept in text for kept in ("41850", "700 000 001", "41852", "vic kminu"))
    assert "anyway" not in text


def test_letting_one_thing_through_lets_through_no_other(book, out):
    people(book, "Eliška")
    note(book, "Eliščin koláč. Eliščin cukr. Xin 420, a 1420 Kč.", "share_anyway: [Eliščin koláč, '420']")
    assert listed(export(book, out)) == [("person", "Eliščin"), ("price", "1420 Kč")]
    assert "Eliščin koláč. … cukr. Xin 420, a …." in (out / "caj/open.html").read_text()


def test_a_record_that_is_let_through_by_its_name_is_still_cleaned(book, out):
    note(book, "", "share_anyway: note\ncooked: [{note: Víc kmínu za 35 Kč, kdo: Jan}]", type="recept")
    assert listed(export(book, out)) == [("household", "kdo: Jan"), ("price", "35 Kč")]
    assert "Víc kmínu za …" in (out / "recepty/open.html").read_text()


def test_a_served_photo_is_as_clean_as_an_exported_one(book, out):
    note(book, "![[photo.jpg]]")
    exif = Image.Exif()
    exif.get_ifd(0x8825)[2] = (50.0, 5.0, 0.0)
    Image.new("RGB", (8, 8)).save(book.write("cook/assets/open/photo.jpg", b""), exif=exif)
    export(book, out)
    with book.served() as client:
        served = client.get("/assets/open/photo.jpg")
    assert dict(Image.open(io.BytesIO(served.content)).getexif()) == {}
    assert (served.content, served.headers["content-type"]) == (
        (out / "assets/open/photo.jpg").read_bytes(),
        "image/jpeg",
    )


@pytest.mark.parametrize(
    ("written", "withheld"),
    [
        ("| Čaj | 50 g | 100 g |\n|-|-|-|\n| Rou Gui | 95 | 540 |", ["95", "540"]),
        ("| | 20 g |\n|-|-|\n| Voda | 400 |", []),
        ("Utratil jsem tam 1990. Zaplatil jsem ho v 2019.", ["1990"]),
        ("- Vzorek, 25 g – 98\n- gaiwan 5 g / 95", ["98"]),
        ("Celý vyjde asi na stovku. It set me back 35. Velké balení 1,2k.", ["stovku", "35", "1,2k"]),
        ("Dal jsem mu 85 bodů ze 100. Zahrada leží ve výšce kolem 1400. Mikrovlnka na 600, viz s. 214", []),
        ("Prodejna: Lipová 238/12, Brno. Balík DR1234567890C.", ["Lipová 238/12, Brno", "DR1234567890C"]),
        ("Bydlí v ulici Na Kopci 7. From 12 Mill Lane, York.", ["ulici Na Kopci 7", "12 Mill Lane, York"]),
        ("Jarní 2019, Yiwu. Konvička 120 ml, Yixing. Dayi 7542, Menghai.", []),
        ("Med. Eliška má celiakii. Děda po něm měl vysoký cukr. Pozor na alergie.", ["Eliška má celiakii", "Děda po něm měl vysoký cukr"]),
        ("## Chuť\n\nMed.\n\n## Soukromé\n\nNedávat tchyni.\n\n## Nálevy\n\nDeset.", ["## Soukromé Nedávat tchyni."]),
    ],
)  # fmt: skip
def test_what_people_jot_down_for_themselves_stays_at_home(book, out, written, withheld):
    people(book, "Eliška")
    note(book, written, type="caj")
    assert sorted(text for _, text in listed(export(book, out))) == sorted(withheld)
    assert not [text for text in withheld if len(text) > 4 and fold(text) in everything_in(out)]


def test_a_line_of_the_report_can_be_copied_with_its_kind(book, out):
    note(book, "Rou Gui 98765", 'share_anyway: "figure: 98765"', type="caj")
    assert listed(export(book, out)) == []
    assert "98765" in everything_in(out)
