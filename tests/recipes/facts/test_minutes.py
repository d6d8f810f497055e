import random
from pathlib import Path

import pytest
from recipe_notes import facts, reading

from cookpub.foods.catalogue import load_foods
from cookpub.foods.table import DATA, KINDS
from cookpub.language.vocabulary import rows_of
from cookpub.notebook.entry import Entry
from cookpub.quantities.durations import parse_minutes
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.doubts import doubts_of
from cookpub.recipes.facts.facts import facts_of
from cookpub.recipes.facts.minutes import Minutes
from cookpub.recipes.values import Doubt
from cookpub.store.document import Document


def minutes_of(fields, body):
    return facts(body, fields).minutes


VALUES = {
    90: "90; PT1H30M; PT90M; P0DT1H30M0S; 1 h 30 min; 1h30; 1h30m; 1,5 hodiny; 1.5 hrs; 1:30; 01:30:00; 1 1/2 hours; 1½ h; "
    "1 hour and 30 minutes; an hour and a half; one and a half hours; hodinu a půl; 1 a půl hodiny; 1 hod. 30 min.; "
    "一个半小时; 1 小时 30 分钟; 1小时30分; 1-1,5 h; 45 min - 1 h 30 min; 30 min + 1 h rising; 30 min (plus one hour rising)",
    30: "půl hodiny; půlhodinka; half an hour; 半小时; 半个小时; 三十分钟; 20-30; 20–30 min; 20 až 30 minut; ~30 mins; cca 30; "
    "30 min (in 10 minute bursts); 30 min or 2 h in a slow cooker; ½ hour",
    45: "tři čtvrtě hodiny; 3/4 h; forty-five minutes; three quarters of an hour; 45m; 45'",
    15: "čtvrt hodiny; a quarter of an hour; 一刻钟; 十几分钟",
    1: "30 s; 45 seconds",
    480: "overnight; přes noc",
    2880: "2 dny; P2D; 两天",
    None: "; rychlé; 0; PT0M; 180 °C; 4 porce; 2024-05-09; 999999999999; 1/0; P.D",
}


@pytest.mark.parametrize(
    ("text", "minutes"), [(t, m) for m, texts in VALUES.items() for t in texts.split("; ")]
)
def test_a_written_time_is_read(text, minutes):
    assert parse_minutes(text) == minutes


@pytest.mark.parametrize(
    ("fields", "minutes"),
    [
        ({"total_time": "1 h", "minutes": "20"}, 20),
        ({"total_time": "1 h 10 min", "prep_time": "10 min", "cook_time": "20 min"}, 70),
        ({"prep_time": "10 min", "cook_time": "PT20M"}, 30),
        ({"preptime": "10", "cooktime": "20", "rest_time": "1 h"}, 90),
        ({"cas": "45"}, 45),
        ({"doba_pripravy": "1,5 hodiny"}, 90),
        ({"time": "soon", "prep time": "5", "cook-time": "5"}, 10),
    ],
)
def test_the_header_wins(fields, minutes):
    assert minutes_of(fields, "Celkový čas: 3 h\n\n## Postup\n\nPečeme 50 minut.") == Minutes(minutes, False)


@pytest.mark.parametrize(
    ("statement", "minutes"),
    [
        ("- ⏲️ Prep time: ~10 min\n- 🍳 Cook time: 1 hour", 70),
        ("**Prep:** 10 min | **Cook:** 25 min | **Serves:** 4", 35),
        ("Prep time: 10 min, cook time: 25 min, total time: 50 min", 50),
        ("| Total time | 40 min |", 40),
        ("Doba přípravy: 45 minut", 45),
        ("Příprava: 15 min\nVaření: 30 min", 45),
        ("Hotovo za půl hodiny.", 30),
        ("A weeknight dinner, ready in about 25 minutes.", 25),
        ("预计 30 分钟", 30),
        ("烹饪时间：20分钟", 20),
        ("腌制只需 10 分钟，全程大约四十分钟。", 40),
    ],
)
def test_a_statement_in_the_body_is_not_an_estimate(statement, minutes):
    assert minutes_of({}, f"{statement}\n\n## Method\n\n1. Stir for 5 minutes.") == Minutes(minutes, False)


@pytest.mark.parametrize(
    ("method", "minutes"),
    [
        ("Vaříme 10 minut. Pak půl hodiny dusíme a hodinu pečeme.", 100),
        ("Necháme přes noc v lednici.", 480),
        ("Necháme do 2. dne odležet.", 480),
        ("Soak overnight (12 hours).", 720),
        ("Chill for 2 hours or overnight.", 120),
        ("Bake for 40 minutes. Meanwhile, boil the beans for 10 minutes.", 40),
        ("Pečeme 40 minut. Mezitím 15 minut vaříme rýži.", 40),
        ("Simmer for 1 hour, stirring every 10 minutes. Uncover for the last 15 minutes.", 60),
        ("Vaříme 20 minut. 5 minut před koncem osolíme.", 20),
        ("Fry for 4 minutes per side.", 8),
        ("Bake for 20 minutes. Keeps for 3 days. Freeze for up to 2 weeks.", 20),
        ("Pečeme 20 minut. V lednici vydrží týden.", 20),
        ("Maso naložíme 24 hodin předem. Necháme 1 den odležet. Pečeme 20 minut.", 1460),
        ("You can make it 2 days ahead. Bake for 20 minutes.", 20),
        ("Smícháme 2 s cukrem, přidáme a second egg a 3 dl mléka.", 0),
        ("炖半小时，煎至七分熟，四周淋油。冷藏可保存三天。", 30),
    ],
)
def test_the_times_of_a_method_add_up(method, minutes):
    assert sum(reading(method).method.minutes) == minutes


def test_an_estimate_allows_for_work_and_leaves_out_notes():
    body = "## Postup\n\n1. Nakrájíme.\n2. Pečeme 40 minut.\n\n## Poznámky\n\nBabička pekla 3 hodiny.\n"
    assert minutes_of({}, body) == Minutes(45, True)


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="https://example.org/5d8a3997d182.jpg">',
        "![2 hours later](photos/3h.jpg)",
        "[Photo](../assets/x/12d.png)",
        "<!-- 3 days -->",
        "```\nsleep 90 min\n```",
    ],
)
def test_markup_gives_no_time(markup):
    assert reading(f"## Method\n\nBake for 20 minutes.\n\n{markup}\n").method.minutes == (20,)


def test_steps_between_the_parts_of_a_list_count():
    body = "## Suroviny\n\n### Kvas\n\n- 150 g mouky\n\nNecháme kvasit 6 hodin.\n\n### Těsto\n\n- 250 g mouky\n\nPečeme 40 minut."
    assert reading(body).method.minutes == (360, 40)


def test_stated_parts_that_leave_something_out_become_an_estimate():
    assert minutes_of({"prep_time": "15 min"}, "## Method\n\nBake for 1 hour.") == Minutes(75, True)
    body = "Prep time: 10 min\nCook time: 20 min\n\n## Method\n\nMarinate for 4 hours. Grill for 20 minutes."
    assert minutes_of({}, body) == Minutes(270, True)
    assert minutes_of({"prep_time": "10", "cook_time": "ages"}, "Simmer for 3 hours.") == Minutes(190, True)


@pytest.mark.parametrize(
    "body", ["", "- 200 g mouky\n- 100 g másla\n", "## Suroviny\n\n- 2 vejce\n\n## Postup\n"]
)
def test_a_recipe_with_no_method_has_no_minutes(body):
    assert minutes_of({}, body) is None


def test_any_text_gives_a_positive_time_or_none():
    pieces = "1|0|1/0|2,5|½|半|十|几|百|分|周|小时|min|h|s|a|půl|overnight|or|ahead|time|Prep time|:|-|.|(|PT|\n|## Method\n|٣|²"
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(
            chance.choice(pieces.split("|")) + chance.choice(("", " ")) for _ in range(chance.randint(1, 9))
        )
        for found in (minutes_of({}, text), minutes_of({"time": text}, "")):
            assert found is None or found.value > 0, text


def note(lines, method):
    return (
        "## Suroviny\n\n"
        + "".join(f"- {line}\n" for line in lines.split("; "))
        + f"\n## Postup\n\n{method}\n"
    )


def doubts(fields, body):
    return [each for each in doubts_of(facts(body, fields).dish) if each.kind == "time"]


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/recepty/2-rychly-gulas-15",
        "[Tady je celý postup](https://example.org/gulas)",
        "Tenhle mám od Jany a najdu ho vždycky na jejím blogu: https://example.org/gulas",
        "Vaříme podle červené kuchařky, str. 48.",
        "Smažím to tak, jak je to v babiččině sešitě.",
        "Viz kniha od mámy. Pak pečeme 20 minut.",
        "Bake as in the blue cookbook, page 31.",
        "I found this one years ago and we have loved it ever since.",
        "Follow the recipe in the video, and add more garlic.",
    ],
)
def test_a_link_or_a_pointer_has_no_minutes(text):
    assert minutes_of({}, text) is None
    assert minutes_of({}, note("2 cibule; 4 vejce", text)) is None
    assert doubts({}, text) == []


@pytest.mark.parametrize(
    "row",
    """300 g čočky|Uvaříme do měkka.|35|60
    250 g dried chickpeas|Boil until tender.|90|120
    250 g fazolí|Namočíme, uvaříme a 5 minut restujeme.|540|620
    250 g fazolí, přes noc namočených|Vaříme hodinu.|540|560
    250 g hrachu (namočený den předem)|Uvaříme.|515|600
    200 g rýže|Osolíme a uvaříme.|20|30
    200 g brown rice|Boil the rice. Fry an egg for 2 minutes.|35|60
    200 g krup|Uvaříme.|35|60
    1 kg brambor|Uvaříme ve slupce.|20|40
    1 kg kližky; 2 cibule|Cibuli smažíme 10 minut, přidáme maso a dusíme do měkka.|120|200
    1 kg kližky; 2 cibule|Cibuli osmažíme, přidáme maso, zalijeme a vaříme.|120|200
    1 kg kližky; 2 cibule|Cibuli dusíme 10 minut. Přidáme maso a dusíme.|120|200
    1 kg kližky|Necháme 3 hodiny dusit. Nejlépe chutná, když se nechá přes noc odležet.|180|200
    400 g hovězího; 200 g rýže|Rýži uvaříme. Nudličky osmažíme.|20|40
    600 g hovězího zadního|Opékáme 5 minut, podlijeme a dusíme, dokud nezměkne.|90|130
    600 g vepřové plece|Podlijeme a dusíme doměkka. Nakonec 5 minut povaříme.|60|100
    2 lb beef brisket|Brown for 10 minutes. Simmer until tender.|150|200
    1 kachna|Pečeme 15 minut zprudka. Dusíme do měkka.|90|130
    1 whole chicken|Season it and grill.|60|90
    2 lb chuck|Brown for 5 minutes, add water and cook until the meat is done.|120|200
    500 g krkovice|Dáme marinovat. Necháme hodinu v chladu. Grilujeme 10 minut.|70|90
    4 eggs|Fry for 5 minutes. You can freeze it.|5|15
    500 g mouky; 20 g droždí|Zaděláme těsto. Pečeme 15 minut.|60|90
    500 g mouky; 20 g droždí|Necháme vykynout. Pečeme 40 minut.|100|120
    500 ml smetany; 10 g želatiny|Zahřejeme a nalijeme do misek.|120|180
    500 g krkovice|Naložíme do dalšího dne. Grilujeme 10 minut.|490|520
    500 g krkovice|Maso naložíme. Druhý den ho 10 minut grilujeme.|490|520
    500 g krkovice|Necháme přes noc v chladu. Druhý den 10 minut grilujeme.|490|520
    500 g krkovice, naložené přes noc|Grilujeme 10 minut.|490|520
    500 g pork loin|Salt it the day before. Fry for 10 minutes.|490|520
    500 g pork loin|Chill until the next day. Fry for 10 minutes.|490|520
    1 plechovka fazolí|Ohřejeme.|5|20
    300 g vařené rýže; 2 vejce|Smažíme 5 minut.|5|15
    400 g canned lentils|Simmer for 5 minutes.|5|15
    400 g hovězího|Nudličky smažíme 5 minut.|5|15
    400 g beef; 1 onion|Fry the onion until soft. Add the beef and cook for 5 minutes.|10|20
    400 g beef|Simmer for 50 minutes, or until tender.|50|60
    1 kg kližky|Dusíme 45 minut v papiňáku.|45|60
    4 vejce|Smažíme 5 minut. Druhý den je to lepší.|5|15
    2 rohlíky, den staré; 2 vejce|Smažíme 5 minut.|5|15
    200 g mouky|Předehřejeme troubu. Vše smícháme a dáme do ní na 30 minut.|30|50
    200 g mouky|Dáme péct.<br>180 °C, 30 minut|30|40
    2 rajčata; 1 okurka|Nakrájíme, promícháme a necháme chvíli odležet.|5|15""".splitlines(),
)
def test_an_estimate_is_as_long_as_its_foods_and_waits_need(row):
    lines, method, least, most = row.strip().split("|")
    body = note(lines, method.replace("<br>", "\n"))
    assert int(least) <= minutes_of({}, body).value <= int(most)
    assert doubts({}, body) == []
    assert minutes_of({"minutes": 7}, body) == Minutes(7, False)


@pytest.mark.parametrize(
    ("lines", "method", "least"),
    [("1 kg kližky", "Dusíme do měkka.", 120), ("500 g krkovice", "Marinujeme přes noc. Opečeme.", 480)],
)
@pytest.mark.parametrize("statement", ["Doba přípravy: 20 minut", "Hotovo za 20 minut."])
def test_a_time_in_the_text_grows_by_what_it_leaves_out(statement, lines, method, least):
    minutes = minutes_of({}, f"{statement}\n\n{note(lines, method)}")
    assert minutes.is_estimated
    assert least <= minutes.value <= least + 60


@pytest.mark.parametrize(
    ("method", "suggestion"),
    [
        ("Vše smícháme a upečeme.", "55"),
        ("Maso necháme odležet v lednici. Smažíme 10 minut.", None),
        ("Leave to ferment.", None),
        ("Whisk and freeze.", None),
        ("Necháme v marinádě, pak 10 minut grilujeme.", None),
        ("Pečeme podle kuchařky, strana 7.", None),
    ],
)
def test_a_step_of_unknown_length_is_a_doubt_until_the_header_has_a_time(method, suggestion):
    body = note("200 g mouky; 2 vejce", method)
    assert minutes_of({}, body) is None
    assert doubts({}, body) == [Doubt("time", method, suggestion)]
    assert doubts({"minutes": 45}, body) == []


def test_a_stated_cooking_time_covers_a_simmer_with_no_time():
    body = note("400 g beef", "Fry the strips. Add cream and simmer.")
    assert minutes_of({}, f"Prep time: 10 min\nCook time: 15 min\n\n{body}") == Minutes(25, False)


def test_an_unknown_food_that_is_cooked_until_tender_has_no_minutes():
    assert minutes_of({}, note("800 g brumbálu", "Smažíme 5 minut a dusíme do měkka.")) is None
    assert minutes_of({}, "Cibuli smažím 5 minut, přidám čočku a vařím ji do měkka.") is None


def test_a_wait_that_the_parts_in_the_header_leave_out_is_a_doubt():
    fields, body = {"prep_time": 10, "cook_time": 20}, note("4 vejce", "Chill for 4 hours.")
    assert minutes_of(fields, body) == Minutes(30, False)
    assert doubts(fields, body) == [Doubt("time", "Chill for 4 hours.", "270")]
    assert doubts({**fields, "minutes": 30}, body) == []


def test_the_cooking_times_are_of_known_foods():
    foods, kinds = load_foods(), {f"kind:{kind}" for kind in KINDS}
    listed = [name for names in rows_of(f"{DATA}/cooking_times.txt").values() for name in names]
    assert [name for name in listed if name not in kinds and not foods.get(name)] == []


def test_a_recipe_with_no_minutes_is_not_quick(book):
    book.add("michana", note("4 vejce; 20 g másla", "Smažíme 5 minut."), "--set", "course=main")
    book.add("odkaz", note("4 vejce; 200 g šunky", "Smažíme podle kuchařky."), "--set", "course=main")
    assert book.slugs("list", "--max-minutes", 600) == ["michana"]
    book.run("menu", "rule", "add", "--day", "mon-sun", "--max-minutes", 600)
    filled = book.json("menu", "fill", "--days", 4, code=3)
    assert {meal["slug"] for meal in filled["meals"]} - {None} == {"michana"}
    book.run("edit", "odkaz", "--set", "minutes=45", "--yes")
    assert sorted(book.slugs("list", "--max-minutes", 45)) == ["michana", "odkaz"]


def test_the_samples_have_no_doubt_of_time_course_or_servings():
    for path in (Path(__file__).parents[3] / "cook/recepty").glob("*.md"):
        entry = Entry.of(Document.parse(path.read_text(encoding="utf-8"), path.name))
        found = facts_of(entry, Cookbook(load_foods(), lambda slug: None, lambda name: None))
        assert found.minutes and found.dish.course and found.dish.servings
        assert not {each.kind for each in doubts_of(found.dish)} & {"time", "course", "servings"}
