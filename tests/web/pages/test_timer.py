"""The timer on a tea's page, and the command that it ends with."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

SENCHA = """---
type: caj
brewing:
  kyusu: {leaf: "4,5 g", water: 150 ml, temp: "60,70,82,5", steeps: [60, 20, 40]}
brews:
- {date: 2020-01-01, vessel: Kyusu, rinse: 5, steep_notes: {2: "<b>sladký</b> 'hrášek'"}}
---
"""


def opened(page, book, tmp_path):
    book.run("export", tmp_path / "site", "--lang", "en")
    page.clock.install(time=0)
    page.goto((tmp_path / "site/caj/a.html").as_uri())
    page.clock.pause_at(3600)


def tap(page, name, then_seconds=0):
    page.get_by_role("button", name=name).click()
    page.clock.run_for(then_seconds * 1000)


def logged_by(book, command):
    assert book.follow(f"```sh\n{command}\n```") == 1
    return book.json("brews", "a")[-1]


def test_it_ends_with_what_was_really_timed(page, book, tmp_path):
    book.write("cook/caj/a.md", SENCHA)
    opened(page, book, tmp_path)
    temp, note, command = page.locator(".temp"), page.locator(".steep-note"), page.get_by_role("textbox")
    expect(temp).to_have_text("60 °C")
    expect(note).to_be_hidden()
    expect(command).to_be_hidden()
    tap(page, "Start", 30)
    tap(page, "+5 s", 35)
    expect(temp).to_have_text("70 °C")
    expect(note).to_have_text("<b>sladký</b> 'hrášek' 1 Jan 2020")
    tap(page, "40 s")  # The second is skipped.
    tap(page, "Start", 10)
    tap(page, "Pause", 100)
    tap(page, "Resume", 2)
    tap(page, "Pour now")
    page.reload()
    expect(page.get_by_role("status")).to_have_text("Infusion 4")
    expect(temp).to_have_text("82.5 °C")
    tap(page, "Start", 40)
    line = (
        "cookpub brew a --vessel Kyusu --leaf 4.5g --water 150ml --rinse '' --temp 60,82.5 --steeps 65,12,40"
    )
    expect(command).to_have_value(line)
    brew = logged_by(book, line)
    assert (brew["temps_c"], brew["steeps_s"], brew["leaf_g"]) == ([60, 82.5], [65, 12, 40], 4.5)
    assert (brew["rinse_s"], brew["steep_notes"]) == (None, {})
    tap(page, "Reset")
    expect(command).to_be_hidden()


def test_the_command_is_quoted_and_copied_from_a_file(page, book, tmp_path):
    vessel = '--Jana\'s "$HOME" `pwd` 盖碗; </textarea>'
    book.add("a", type="caj")
    book.run("brew", "a", "--vessel", vessel, "--temp", "80/5", "--steeps", "1,5", "--steep-note", 1, "hořký")
    opened(page, book, tmp_path)
    expect(page.locator(".steep-note")).to_contain_text("hořký")
    expect(page.locator(".log")).to_contain_text("Infusion 1: hořký")
    expect(page.locator(".log")).to_contain_text("80 / 5 °C")
    tap(page, "Start", 1)
    tap(page, "Start", 5)
    tap(page, "Copy")
    expect(page.locator("[data-copied]")).to_have_text("Copied.")
    page.evaluate("document.body.append(Object.assign(document.createElement('input'), {id: 'paste'}))")
    page.locator("#paste").press("Control+V")
    brew = logged_by(book, page.locator("#paste").input_value())
    assert (brew["number"], brew["vessel"], brew["temps_c"], brew["steeps_s"]) == (2, vessel, [80, 5], [1, 5])


def test_a_served_page_copies_without_the_clipboard_that_plain_http_lacks(page, book):
    book.write("cook/caj/a.md", SENCHA)
    page.add_init_script("delete Navigator.prototype.clipboard")
    with book.served("--lang", "en") as client:
        page.goto(str(client.base_url))
        page.get_by_role("link", name="a", exact=True).click()
        for name in ("Start", "Pour now", "Copy"):
            page.get_by_role("button", name=name).click()
        expect(page.locator("[data-copied]")).to_have_text("Copied.")


@pytest.mark.parametrize(
    "written", ["steep_notes: {1: NOTE}", "steep_notes: [NOTE]", "steeps: [{time: 5, note: NOTE}]"]
)
def test_an_export_cleans_a_steep_note_as_it_does_a_brews_note(book, tmp_path, written):
    note = "'Za 250 Kč lepší než [[tajny]].'"
    book.add("tajny", "# Tajný\n", "--set", "private=true", type="caj")
    book.write(
        "cook/caj/a.md", f"---\ntype: caj\nbrews:\n- note: {note}\n  {written.replace('NOTE', note)}\n---\n"
    )
    book.run("export", tmp_path / "site")
    html = (tmp_path / "site/caj/a.html").read_text()
    assert "Za … lepší než …." in html
    assert "250 Kč" not in html and "tajny" not in html
    book.run("export", tmp_path / "a.db", "--format", "sqlite")
    with closing(sqlite3.connect(tmp_path / "a.db")) as database:
        rows = database.execute("select note, steep_notes from brews").fetchall()
    assert rows == [("Za … lepší než ….", '{"1": "Za … lepší než …."}')]
