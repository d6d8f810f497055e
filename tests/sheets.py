"""Spreadsheets for tests, saved as other programs save them."""

import csv
import io
from datetime import date

from odf import opendocument, table, text
from openpyxl import Workbook

HEADINGS = [
    "Název", "Druh", "Původ", "Prodejce", "Ročník", "Cena (Kč)", "Hmotnost [g]", "Datum nákupu", "Hodnocení",
    "Štítky", "Teplota (°C)", "Poznámka", "Police", "Vlhkost", "Otevřeno",
]  # fmt: skip
_TEAS = [
    ("Da Hong Pao", "oolong", "Wuyi"), ("Dračí studna", "zelený", "Če-ťiang"), ("Bílá pivoňka", "bílý", "Fu-ťien"),
    ("Železná bohyně", "oolong", "An-si"), ("Šeng z Jü-wu", "pu-erh", "Jün-nan"), ("Žluté pupeny", "žlutý", "S’-čchuan"),
    ("Sencha", "zelený", "Šizuoka"), ("Ďábelský kouř", "černý", "Tchung-mu"), ("Měsíční svit", "bílý", "Ťing-ku"),
    ("Mateřídouška", "bylinný", "Šumava"),
]  # fmt: skip


def thirty_teas():
    rows = [
        [
            *_TEAS[n % 10], ("Čajový sklep", "U Tří růží")[n % 2], 2019 + n // 10, 190 + n * 45.5, (50, 100, 357)[n % 3],
            date(2024, n % 12 + 1, n % 28 + 1), 3 + n % 5 / 2, "chata, pražený" if n % 4 == 0 else "", 70 + n,
            'Těžký; "kouřový".\nLepší druhý den.' if n % 7 == 0 else "", "ABC"[n % 3], 60 + n / 4, date(2025, 1, n + 1),
        ]
        for n in range(30)
    ]  # fmt: skip
    return [["Moje čaje"], [], HEADINGS, *rows[:12], [], *rows[12:]]


def czech_csv(rows, delimiter=";"):
    def shown(value):
        if isinstance(value, date):
            return f"{value.day}.{value.month}.{value.year}"
        return f"{value:,.2f}".replace(",", "\xa0").replace(".", ",") if isinstance(value, float) else value

    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([map(shown, row) for row in rows])
    return saved.getvalue()


def xlsx(sheets, finish=lambda workbook: None):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    finish(workbook)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def ods_cell(shown, **attributes):
    cell = table.TableCell(**attributes)
    for line in str(shown).splitlines():
        cell.addElement(text.P(text=line))
    return cell


def ods(sheets):
    def cell(value):
        if isinstance(value, date):
            return ods_cell(value, valuetype="date", datevalue=value.isoformat())
        if isinstance(value, int | float):
            return ods_cell(value, valuetype="float", value=value)
        if isinstance(value, str):
            return ods_cell(value, valuetype="string") if value else table.TableCell()
        return value

    document = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        for values in rows:
            sheet.addElement(row := table.TableRow())
            for value in values:
                row.addElement(cell(value))
            # LibreOffice pads each row, and the sheet, to its full size.
            row.addElement(table.TableCell(numbercolumnsrepeated=1000))
        sheet.addElement(padding := table.TableRow(numberrowsrepeated=1_000_000))
        padding.addElement(table.TableCell(numbercolumnsrepeated=1024))
        document.spreadsheet.addElement(sheet)
    saved = io.BytesIO()
    document.write(saved)
    return saved.getvalue()
