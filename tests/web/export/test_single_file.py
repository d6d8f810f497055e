import pytest

from harness import PIXEL, recipe, write_file


@pytest.fixture
def sent(book, tmp_path, page):
    """Opens an export of these entries, which may ask for nothing but itself."""
    book.add("omacka", recipe("2 rajčata"), "--title", "Omáčka")
    body = recipe("200 g mouky", "2 vejce", method="Podávej s [omáčkou](omacka.md).")
    book.add("noky", body, "--title", "Noky", "--tags", "chata")
    book.run("attach", "noky", write_file(tmp_path / "foto č.png", PIXEL))
    book.write("cook/caj/rou.md", "---\ntype: caj\nbrewing: {temp: 95, steeps: [10, 20]}\n---\n# Rou Gui\n")
    place, asked = tmp_path / "sent/file.html", set()
    page.on("request", lambda request: asked.add(request.url.partition("#")[0].partition("?")[0]))

    def opened(*slugs):
        book.run("export", place, *slugs, "--format", "html", "--lang", "en")
        assert list(place.parent.iterdir()) == [place]
        page.goto(place.as_uri())
        return page

    yield opened
    assert {url for url in asked if not url.startswith("data:")} == {place.as_uri()}


def doubles(page):
    page.get_by_text("2×", exact=True).click()
    return "400 g mouky" in page.inner_text("article")


def test_a_recipe_has_its_photo_its_style_and_its_scaling(sent):
    page = sent("noky")
    page.locator("img").first.scroll_into_view_if_needed()
    assert page.locator("img").first.evaluate("image => image.decode().then(() => image.naturalWidth)") == 1
    assert page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--paper')")
    assert doubles(page)
    assert page.locator("a[href]:not([href^='#'], [href^='data:'])").count() == 0


def test_a_tea_has_its_timer(sent):
    page = sent("rou")
    page.clock.install()
    page.get_by_role("button", name="Start").click()
    page.clock.run_for(11_000)
    assert "Pour" in page.inner_text("main")


def test_several_entries_each_work_and_link_to_each_other(sent):
    page = sent("omacka", "noky", "rou")
    assert page.locator("h1").all_inner_texts() == ["Noky"]
    assert doubles(page)
    page.get_by_role("link", name="omáčkou").click()
    page.get_by_role("heading", name="Omáčka").wait_for()
    assert "2 rajčata" in page.inner_text("article")
    page.get_by_role("link", name="Rou Gui").click()
    page.get_by_role("button", name="Start").wait_for()


def test_back_returns_to_the_first_entry(sent):
    page = sent("noky", "rou")
    page.get_by_role("link", name="Rou Gui").click()
    page.get_by_role("heading", name="Rou Gui").wait_for()
    page.evaluate("history.back()")
    page.get_by_role("heading", name="Noky").wait_for()


def test_only_an_earlier_export_is_replaced(book, tmp_path):
    book.add("a")
    for _ in range(2):
        book.run("export", tmp_path / "a.html", "a", "--format", "html")
    yours = write_file(tmp_path / "yours.html", "<p>mine</p>")
    for place in (yours, tmp_path, book.root / "cook/a.html"):
        assert book.error("export", place, "a", "--format", "html")["code"] == "bad_destination"
    assert yours.read_text() == "<p>mine</p>"
