import io
import re
import zipfile
from datetime import date, datetime, time

import pytest
from odf.table import CoveredTableCell

from harness import Notebook, write_file
from sheets import czech_csv, ods, ods_cell, thirty_teas, xlsx


def reasons(result):
    return {item["source"]: item["reason"] for item in result.get("error", result)["skipped"]}


def repacked(content, part, old, new):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert re.search(old, source.read(part))
        for name in source.namelist():
            copy.writestr(name, re.sub(old, new, source.read(name)) if name == part else source.read(name))
    return saved.getvalue()


def test_one_sheet_gives_the_same_teas_however_it_was_saved(tmp_path, on):
    on("2026-10-01")
    rows = thirty_teas()
    saved = {
        "utf8.csv": czech_csv(rows).encode(),
        "bom.csv": czech_csv(rows, ",").encode("utf-8-sig"),
        "windows.csv": ("sep=;\r\n" + czech_csv(rows)).encode("cp1250"),
        "unicode.tsv": czech_csv(rows, "\t").encode("utf-16"),
        "excel.xlsx": xlsx({"Čaje": rows, "List2": []}),
        "calc.ods": ods({"Čaje": rows}),
    }
    notebooks = []
    for name, content in saved.items():
        book = Notebook(tmp_path / f"book-{name}")
        result = book.json("import", write_file(tmp_path / name, content), "--type", "caj")
        assert (len(result["imported"]), result["skipped"], result.get("warnings", [])) == (30, [], [])
        assert result["imported"][-1] == {"source": f"{tmp_path / name}, row 34", "slug": "materidouska-2021"}
        notebooks.append({place.name: place.read_bytes() for place in (book.root / "cook/caj").iterdir()})
    assert all(notebook == notebooks[0] for notebook in notebooks)
    assert book.read("cook/caj/materidouska-2021.md").count("price: 1509.50 Kč\n") == 1
    assert book.read("cook/caj/da-hong-pao-2019.md") == (
        "---\ntype: caj\ncategory: oolong\norigin: Wuyi\nvendor: Čajový sklep\nyear: 2019\ngrams: 50 g\n"
        "price: 190 Kč\npurchased: 2024-01-01\nrating: 3\nbrewing:\n  temp: 70 °C\ntags: [chata, pražený]\n"
        "added: 2026-10-01\nPolice: A\nVlhkost: 60\nOtevřeno: 2025-01-01\n---\n"
        '# Da Hong Pao\n\nTěžký; "kouřový".\n\nLepší druhý den.\n'
    )
    assert book.json("validate") == {"problems": []}
    assert book.json("import", tmp_path / "windows.csv")["status"] == "unchanged"


def test_it_is_one_change_with_the_usual_options(book, bring):
    content, before = "Název;Štítky\nA;x\nB;\n", book.files()
    assert len(bring(content, "--dry-run")["imported"]) == 2
    assert book.files() == before
    bring(content, "--tags", "Chata", "--prefix", "máma")
    assert {each["slug"]: each["tags"] for each in book.json("list")} == {
        "mama-a": ["x", "chata"],
        "mama-b": ["chata"],
    }
    assert bring(content, "--prefix", "máma")["imported"] == bring(content)["imported"] == []
    book.run("undo")
    assert book.files() == before


def test_chinese_in_gb18030(book, bring, fields):
    result = bring(
        "茶名,茶类,产地,年份,价格/元,重量（克）,购买日期,备注\n大红袍,乌龙茶,武夷山,2019年,380,2两,2024年3月5日,岩韵明显\n".encode(
            "gb18030"
        ),
        type=None,
    )
    assert result["remarks"][1].startswith("s.csv: read as GB18030.")
    assert fields("da-hong-pao") == {
        "category": "乌龙茶", "origin": "武夷山", "year": "2019", "price": "380 元", "grams": "100 g", "purchased": "2024-03-05",
    }  # fmt: skip
    assert book.json("show", "da-hong-pao")["body"] == "# 大红袍\n\n岩韵明显\n"


def test_bad_rows_are_reported_by_the_number_that_a_spreadsheet_shows(book, bring):
    result = bring(
        'sep=,\nTeas\n\nName,Price,Notes\nA,1,"two\nlines"\n,2,\nB,3,50,sweet\nC,4,"never closed\nD ,5,\n'
        'Name,Price,Notes\n???,6,\nTotal Relax,7,\n"E" ,8,\nTotal,28,\n\nPrinted on Monday\n'
    )
    assert sorted(book.slugs("list")) == ["a", "d", "e", "total-relax"]
    assert {source: reason[:24] for source, reason in reasons(result).items()} == {
        "s.csv, row 5": "has no name.",
        "s.csv, row 6": "has 4 cells under 3 head",
        "s.csv, row 7": 'has a quotation mark (")',
        "s.csv, row 10": 'the name "???" has no le',
        "s.csv, row 13": "is a row of totals.",
        "s.csv, row 15": '"Printed on Monday" look',
    }
    assert result["remarks"] == ['s.csv: left out what is above the headings: "Teas".']


def test_cells_as_excel_stores_them(bring, fields):
    def finish(workbook):
        sheet = workbook.active
        sheet.merge_cells("C3:C4")
        sheet.merge_cells("B5:E5")
        sheet["D3"].number_format = '#,##0.00\\ "Kč"'
        sheet["D4"].number_format = "[$€-407]#,##0.00"
        sheet["H3"].number_format = "0%"

    rows = [
        [],
        [None, "Name", "Vendor", "Price", "Year", "Bought", "Steep time", "Oxidation"],
        [None, "A", "Meetea", 1.234, 2019.0, datetime(2024, 2, 1, 9, 30), time(1, 30), 0.35, "no heading"],
        [None, "B", None, "=2*6", "2019.0", 45323],
        [None, "Green teas"],
        [None, "C", "#N/A", "=1+1"],
    ]
    content = repacked(
        xlsx({"S": rows}, finish), "xl/worksheets/sheet1.xml", rb"(2\*6</f>)<v(?: ?/|></v)>", rb"\1<v>12</v>"
    )
    result = bring(content, name="s.xlsx")
    assert fields("a") == {
        "vendor": "Meetea", "price": "1.23 Kč", "year": "2019", "purchased": "2024-02-01",
        "brewing": {"steeps": "1:30"}, "Oxidation": "35 %", "column I": "no heading",
    }  # fmt: skip
    assert fields("b") == {"vendor": "Meetea", "price": "€12", "year": "2019", "purchased": "2024-02-01"}
    assert fields("c") == {"Vendor (sheet)": "#N/A", "Price (sheet)": "a formula with no saved result"}
    assert reasons(result) == {"s.xlsx, row 5": '"Green teas" is a heading across several columns.'}
    assert result["warnings"] == [
        "s.xlsx, row 3: Steep time: the time 1:30 was read as 90 seconds.",
        "s.xlsx, row 6: Vendor holds #N/A.",
        "s.xlsx, row 6: Price holds a formula with no saved result.",
    ]


def test_cells_as_libreoffice_stores_them(bring, fields):
    price = ods_cell("1 250,00 Kč", valuetype="currency", currency="CZK", value=1250, formula="of:=2*625")
    rows = [
        ["Název", "Obchod", "Cena", "Koupeno"],
        ["A", ods_cell("Meetea", valuetype="string", numberrowsspanned=2), price, date(2024, 2, 1)],
        ["B", CoveredTableCell(), 99.9],
    ]
    bring(ods({"S": rows}), name="s.ods")
    assert fields("a") == {"vendor": "Meetea", "price": "1250 Kč", "purchased": "2024-02-01"}
    assert fields("b") == {"vendor": "Meetea", "price": "99.90"}


def test_several_sheets(book, bring):
    def hide(workbook):
        workbook["Staré"].sheet_state = "hidden"

    sheets = {
        "Zelené": [["Čaj"], ["Sencha"]],
        "Černé": [["Název", "Rok", "Gramáž"], ["Assam", 2020, 50], [None, 2021]],
        "Vaření": [["Název", "Suroviny", "Postup"], ["Guláš", "maso", "Uvař."]],
        "Součty": [["Měsíc", "Útrata"], ["leden", 500]],
        "Staré": [["Čaj"], ["Pigi"]],
    }
    result = bring(xlsx(sheets, hide), name="s.xlsx")
    assert sorted(book.slugs("list")) == ["assam", "sencha"]
    assert {
        source.removeprefix("s.xlsx, sheet "): reason[:22] for source, reason in reasons(result).items()
    } == {
        '"Černé", row 3': "has no name.",
        '"Vaření"': "does not seem to list ",
        '"Součty"': "has no column of names",
        '"Staré"': "is hidden. Unhide it t",
    }
    assert [each["slug"] for each in bring(xlsx(sheets, hide), name="s.xlsx", type=None)["imported"]] == [
        "gulas"
    ]
    assert book.slugs("list", "--type", "recept") == ["gulas"]


def far_cell():
    return xlsx({"S": [["Name"], ["A"]]}, lambda workbook: workbook.active.cell(1_048_576, 16_384, "x"))


def locked_ods():
    return repacked(
        ods({"S": [["Name"]]}),
        "META-INF/manifest.xml",
        b"</manifest:manifest>",
        b"<manifest:encryption-data/></manifest:manifest>",
    )


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("s.csv", lambda: "", "is empty"),
        ("s.csv", lambda: "Název;Cena\n", "no rows under them"),
        ("s.csv", lambda: "Sencha;230\n", "has no column of names"),
        ("s.csv", lambda: "Název;Poznámka\nA;b\n", "Add --type caj or --type recept"),
        ("s.csv", lambda: "Název;Typ\nA;caj\nB;recept\n", "Add --type caj or --type recept"),
        ("s.csv", lambda: xlsx({"S": [["Name"]]}), "is not text"),
        ("s.csv", lambda: "Name\n" + "a\n" * 5000, "below row 5,000"),
        ("s.csv", lambda: "Name" + ",a" * 200, "more than 200 columns"),
        ("s.csv", lambda: b"a" * (20 * 2**20 + 1), "limit of 20 MB"),
        ("s.xlsx", far_cell, "below row 5,000"),
        ("s.ods", lambda: ods({"S": [[ods_cell("x", valuetype="string", numbercolumnsrepeated=10**9)]]}), "200 columns"),
        ("s.ods", lambda: repacked(ods({"S": [["Name"]]}), "content.xml", b"Name", b" " * 51 * 2**20), "limit of 50 MB"),
        ("s.xlsx", lambda: xlsx({"S": [["Name"]]})[:900], "is damaged"),
        ("s.xlsx", lambda: repacked(xlsx({"S": [["Name"]]}), "xl/worksheets/sheet1.xml", b"</row>", b""), "is damaged"),
        ("s.xlsx", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "protected by a password"),
        ("s.ods", locked_ods, "protected by a password"),
        ("s.xls", lambda: b"x", "Save it as .xlsx"),
    ],
)  # fmt: skip
def test_a_file_that_cannot_come_in_says_why(book, bring, name, content, reason):
    before = book.files()
    assert reason in reasons(bring(content(), name=name, type=None, code=1))[name]
    assert book.files() == before


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Thé à la menthe", "cp1252"),
        ("Crème brûlée", "cp1252"),
        ("Piña colada", "cp1252"),
        ("Mateřídouška", "cp1250"),
        ("Černý čaj", "cp1250"),
        ("Thé à la menthe", "utf-8"),
    ],
)
def test_a_short_csv_keeps_its_letters(book, bring, title, encoding):
    bring(f"Name,Price\n{title},{'€4' if encoding == 'cp1250' else '£4'}\n".encode(encoding))
    [entry] = book.json("list")
    assert entry["title"] == title
    assert "Ł" not in book.json("show", entry["slug"])["fields"]["price"]


def test_an_encoding_can_be_named(book, bring):
    bring("Název\nŠípkový\n".encode("cp852"), "--encoding", "cp852")
    assert book.json("list")[0]["title"] == "Šípkový"


def test_a_workbook_with_backslashes_in_its_members_names(book, bring):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(xlsx({"A": [["Čaj"], ["Sencha"]]}))) as source,
        zipfile.ZipFile(saved, "w") as copy,
    ):
        for name in source.namelist():
            copy.writestr(name.replace("/", "\\"), source.read(name))
    bring(saved.getvalue(), name="s.xlsx")
    assert book.slugs("list") == ["sencha"]
