import json
import os
import subprocess
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness import recipe, write_file

LIST = "pantry/data/shopping.json"


def day(ahead):
    return (date.today() + timedelta(ahead)).isoformat()


@pytest.fixture
def week(book):
    book.add("gulas", recipe("450 g másla", "2 cibule", "sůl"), "--title", "Guláš", "--set", "servings=4")
    book.add("salat", recipe("100 g rukoly"), "--title", "Salát", "--set", "servings=2")
    book.run("profile", "set", "language", "cs")
    book.run("menu", "set", day(0), "gulas")
    book.run("menu", "set", day(6), "salat")
    book.run("shop", "menu", "--yes")
    return book


def open_file(page, book, tmp_path):
    page.goto(write_file(tmp_path / "list.html", book.run("shop", "list", "--format", "html").out).as_uri())


def ticked(page):
    return page.locator("label:has(:checked) .name").all_inner_texts()


def run_command(page, book):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "COOKPUB_WORKSPACE": str(book.root)}
    command = ["sh", "-c", page.input_value("#command")]
    done = subprocess.run(command, cwd=book.root, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


def waiting(book):
    return sorted(item["name"] for item in book.json("shop", "list")["items"] if not item["checked"])


def test_the_served_list_keeps_ticks_and_works_on_offline(page, week, tmp_path):
    week.run("buy", "1 ananas=40")
    week.run("shop", "add", "1 ananas")
    with week.served("--lang", "cs") as client:
        page.goto(f"{client.base_url}")
        page.get_by_role("link", name="Nákupní seznam").click()
        titles = page.locator(".aisle h2").all_inner_texts()
        assert titles[:3] == ["Ovoce a zelenina", "Mléčné a tofu", "Zkontrolovat doma"]
        assert titles[3].startswith("Koupit později")
        expect(page.locator("label", has_text="máslo")).to_contain_text("450 g 2 × 250 g Guláš (")
        expect(page.locator(".lead")).to_contain_text("Odhad ceny: 40 ")
        page.locator("label", has_text="máslo").click()
        page.reload()
        assert ticked(page) == ["máslo"]
        download = client.get("/shopping?download=1")
        assert download.headers["content-disposition"].startswith("attachment")
        assert download.text.strip() == week.json("shop", "list", "--format", "html")["html"].strip()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.locator("label", has_text="cibule").click()
    expect(page.locator("#command")).to_have_value("cookpub buy 'cibule 2 ks' 'máslo 500 g'")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Uložit jako soubor").click()
    saving.value.save_as(tmp_path / "saved.html")
    page.goto(saved := (tmp_path / "saved.html").as_uri())
    assert ticked(page) == ["cibule", "máslo"]
    page.locator("label", has_text="cibule").click()
    page.reload()
    expect(page.locator("#command")).to_have_value("cookpub buy 'máslo 500 g'")
    assert {url for url in requests if not url.startswith(("blob:", "data:"))} == {saved}
    assert page.locator("a:not([href^='#'])").count() == 0


def test_a_tick_stays_with_its_own_line_and_lapses(page, week, tmp_path):
    week.run("shop", "add", "1 l mléka", "kopr")
    open_file(page, week, tmp_path)
    for name in ("mléko", "kopr", "máslo"):
        page.locator("label", has_text=name).click()
    week.run("menu", "clear", day(0))
    week.run("menu", "set", day(1), "gulas")
    open_file(page, week, tmp_path)
    expect(page.locator(".notice:visible")).to_contain_text("Jídelníček se od sestavení seznamu změnil.")
    week.run("shop", "menu", "--yes")
    week.run("shop", "add", "ananas")
    open_file(page, week, tmp_path)
    assert ticked(page) == ["kopr", "mléko"]
    page.clock.set_fixed_time(datetime.now() + timedelta(6))
    page.reload()
    assert ticked(page) == []


def test_the_same_food_listed_again_on_one_day_is_not_ticked(page, book, tmp_path):
    book.run("shop", "add", "1 l mléka")
    open_file(page, book, tmp_path)
    page.get_by_role("checkbox").check()
    run_command(page, book)
    book.run("shop", "clear")
    book.run("shop", "add", "1 l mléka")
    open_file(page, book, tmp_path)
    expect(page.get_by_role("checkbox")).not_to_be_checked()


AWKWARD = [
    "máslo - jen když bude v akci", "máslo", "Kellogg's \"Special K\"", "$(touch x) `touch y` $HOME; *!",
    "--store", "omega=3", "taška", "sleva", "7up", "老干妈", "mléko bez laktózy", "mléko", "a\nb \\",
    "</script><b>x", "barva #5", "2 % tvaroh",
]  # fmt: skip


@pytest.mark.parametrize("half", [0, 1])
def test_buy_reads_the_ticks_back_through_a_shell(page, book, tmp_path, half):
    amounts = [None, {"value": 0.333333, "unit": "kg"}, {"value": 2, "unit": "can"}]
    items = [
        {"id": str(place), "name": name, "quantity": amounts[place % 3], "checked": False}
        for place, name in enumerate(AWKWARD)
    ]
    book.write(LIST, json.dumps({"categories": {"food": {"items": items}}}))
    open_file(page, book, tmp_path)
    for label in page.locator(".aisle label").all():
        if label.locator(".name").text_content() in AWKWARD[half::2]:
            label.click()
    run_command(page, book)
    assert waiting(book) == sorted(AWKWARD[1 - half :: 2])
    bought = book.json("purchases")["records"][0]["items"]
    assert {item["name"]: item["quantity"] for item in bought} == {
        item["name"]: item["quantity"] for item in items[half::2]
    }
    assert not {"x", "y"} & set(book.files())


def test_a_whole_list_is_bought_and_what_is_early_is_said(page, week, tmp_path):
    open_file(page, week, tmp_path)
    for box in page.get_by_role("checkbox").all():
        box.check()
    assert "rukola may not keep until its day" in run_command(page, week)
    assert waiting(week) == []
    week.run("shop", "menu", "--yes")
    assert waiting(week) == ["rukola"]


def test_an_item_with_an_id_takes_another_amount_a_price_and_an_old_id(week):
    butter = next(item["id"] for item in week.json("shop", "list")["items"] if item["name"] == "máslo")
    week.run("buy", f"máslo 250 g #{butter}=59,90", "cibule 2 ks #shop_000000")
    left = {
        item["name"]: item["quantity"] for item in week.json("shop", "list")["items"] if not item["checked"]
    }
    assert (left["máslo"], "cibule" in left) == ({"value": 200, "unit": "g"}, False)
    bought = week.json("purchases")["records"][0]["items"]
    assert [(item["name"], item["price"]) for item in bought] == [("máslo", 59.9), ("cibule", None)]


def test_copying_and_ticking_need_neither_clipboard_nor_storage(page, week, tmp_path):
    page.add_init_script("""
        delete Navigator.prototype.clipboard;
        Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });
    """)
    open_file(page, week, tmp_path)
    page.locator("label", has_text="máslo").click()
    expect(page.locator("[data-forgetful]")).to_be_visible()
    page.get_by_role("button", name="Zkopírovat").click()
    expect(page.get_by_role("status")).to_have_text("Zkopírováno.")
    page.evaluate("document.body.append(Object.assign(document.createElement('input'), {id: 'pasted'}))")
    page.press("#pasted", "ControlOrMeta+v")
    expect(page.locator("#pasted")).to_have_value("cookpub buy 'máslo 500 g'")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Začít znovu").click()
    assert ticked(page) == []


def test_the_list_reads_without_javascript(browser, week, tmp_path):
    page = browser.new_page(java_script_enabled=False)
    open_file(page, week, tmp_path)
    page.locator("label", has_text="máslo").click()
    assert ticked(page) == ["máslo"]
    expect(page.locator(".basket")).to_be_hidden()
    page.close()


def test_both_pages_are_accessible_and_fit_the_screen(page, week):
    week.run("shop", "add", "dlouhé" * 20, "--priority", "high")
    week.run("menu", "set", day(2), "--leftovers", "salat")
    with week.served() as client:
        for scheme, width in (("light", 390), ("dark", 1280)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            for path in ("/menu", "/cook/entries/gulas?servings=8", "/shopping"):
                page.goto(str(client.base_url.join(path)))
                if path == "/shopping":
                    page.get_by_role("checkbox").first.check()
                found = Axe().run(page, options={"preload": False}).response["violations"]
                assert [each for each in found if each["impact"] in ("serious", "critical")] == [], path
                assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert min(row.bounding_box()["height"] for row in page.locator(".aisle label").all()) >= 48
