"""The rule behind `teach food`."""

import pytest
from machines import agree, machines

from cookpub.editing.teaching_foods import FoodLesson, foods_after, teach_food
from cookpub.errors import CookpubError
from cookpub.foods.catalogue import load_foods
from cookpub.recipes.reader import read_line
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace

FILE = "cook/foods.csv"


@pytest.fixture
def change(tmp_path):
    (tmp_path / "cook").mkdir()
    return Change(Workspace(tmp_path))


def teach(change, name, **lesson):
    return teach_food(change, FoodLesson(name, **lesson))


def food_of(change, line):
    foods = foods_after(change)
    read = read_line(line, foods)
    return None if read.doubt else foods.get(read.food or "")


@pytest.mark.parametrize(
    ("name", "meant", "lines", "id"),
    [
        ("nugátely", "nutella", ["200 g nugátely", "nugátela", "2 lžíce NUGATELY"], "chocolate-spread"),
        ("babiččina zlatíčka", "jablko", ["3 babiččiných zlatíček"], "apple"),
        ("SMTN.KE SLH.33%", "whipping-cream", ["SMTN.KE SLH.33% 200G"], "whipping-cream"),
        ("SMTN.KE SLH.33% 200G", "heavy cream", ["SMTN.KE SLH.33% 500G"], "whipping-cream"),
        ("Mlýnka T650", "hladká mouka", ["1 kg Mlýnka T650"], "plain-flour"),
        ("B12 kapky", "olej", ["10 ml B12 kapky"], "oil"),
        ("murphies", "potato", ["2 lb murphies"], "potato"),
        ("murphy", "土豆", ["2 lb murphies"], "potato"),
        ("洋山芋头", "potato", ["洋山芋头 200克"], "potato"),
    ],
)
def test_another_name_holds_in_its_other_forms(change, name, meant, lines, id):
    assert teach(change, name, is_=meant)[1:] == (id, False)
    assert [food_of(change, line).id for line in lines] == [id] * len(lines)
    written = change.read(FILE)
    assert teach(change, name, is_=meant)[1:] == (id, False)
    assert change.read(FILE) == written


def test_a_kind_inherits_all_that_it_does_not_state(change):
    teach(change, "mangalička", kind_of="vepřové maso")
    teach(change, "mangaličkový špalíček", kind_of="mangalička", allergens=["hořčice"], zone="frozen")
    pork, kind = foods_after(change).get("pork"), food_of(change, "300 g mangaličky")
    assert kind._replace(id="pork", names=pork.names, parent=None) == pork
    its_kind = food_of(change, "2 mangaličkové špalíčky")
    assert (its_kind.words, its_kind.keeps, its_kind.kcal) == (pork.words, pork.keeps, pork.kcal)
    assert (its_kind.allergens, its_kind.zone) == ({"mustard"}, "frozen")


@pytest.mark.parametrize("lessons", [[{"is_": "nutella"}], [{}]])
def test_another_name_with_allergens_leaves_the_food_as_it_is(change, lessons):
    teach(change, "čokomazka", is_="nutella")
    assert teach(change, "čokomazka", allergens=["milk"], **lessons[0]).asks
    own = food_of(change, "čokomazka")
    assert (own.parent, own.allergens, "nuts" in own.words) == ("chocolate-spread", {"milk"}, False)
    assert foods_after(change).get("chocolate-spread") == load_foods().get("chocolate-spread")


def test_allergens_alone_make_a_food_or_correct_one(change):
    assert not teach(change, "krakonošovka", allergens=["none"]).asks
    assert food_of(change, "50 g krakonošovky").is_checked
    assert not teach(change, "krakonošovka", zone="cold").asks
    assert teach(change, "mák", allergens=["8", "sezam"])[1:] == ("poppy-seed", False)
    assert food_of(change, "100 g máku").allergens == {"nuts", "sesame"}
    assert teach(change, "mák", forget=True).asks
    assert food_of(change, "100 g máku") == load_foods().get("poppy-seed")


def test_it_asks_before_it_takes_an_allergen_away_or_replaces_a_teaching(change):
    assert teach(change, "ořechová mňamka", is_="mák").asks
    assert teach(change, "vejce", allergens=["none"]).asks
    assert teach(change, "máslo", household=True).asks
    assert not teach(change, "šmakulka", is_="rýže").asks
    assert teach(change, "šmakulky", is_="čočka").asks
    assert food_of(change, "šmakulka").id == "lentils"
    assert teach(change, "šmakulka", forget=True).asks
    assert food_of(change, "šmakulka") is None


@pytest.mark.parametrize(
    ("name", "lesson", "code"),
    [
        ("šmakulka", {}, "usage"),
        ("šmakulka", {"is_": "rýže", "household": True}, "usage"),
        ("šmakulka", {"is_": "rýžr"}, "missing"),
        ("šmakulka", {"is_": ""}, "missing"),
        ("šmakulka", {"is_": "bezlepkové sušenky"}, "missing"),
        ("šmakulka", {"allergens": ["kočky"]}, "bad_value"),
        ("šmakulka", {"allergens": [""]}, "bad_value"),
        ("šmakulka", {"allergens": ["none", "milk"]}, "bad_value"),
        ("šmakulka", {"zone": "daily"}, "bad_value"),
        ("šmakulka", {"forget": True}, "missing"),
        ("123", {"is_": "rýže"}, "bad_item"),
        ("a|b", {"is_": "rýže"}, "bad_item"),
        ("plody", {"kind_of": "plůdky"}, "bad_value"),
        ("plody", {"forget": True}, "bad_value"),
    ],
)
def test_a_bad_teaching_changes_nothing(change, name, lesson, code):
    teach(change, "plody", allergens=["none"])
    teach(change, "plůdky", kind_of="plody")
    written = change.read(FILE)
    with pytest.raises(CookpubError) as refusal:
        teach(change, name, **lesson)
    assert (refusal.value.code, change.read(FILE)) == (code, written)


def test_a_spreadsheets_file_keeps_its_bytes(change):
    rows = '"fizalka";"fizalka|židovka";12,5\r\n;;\r\n"egg"; vajco ;62'
    (change.workspace.root / FILE).write_bytes(f'\ufeffID;"CS";piece_g\r\n{rows}'.encode())
    teach(change, "=šmakulka", kind_of="židovka")
    assert (
        change.read(FILE).decode()
        == f'\ufeffID;"CS";piece_g;parent\r\n{rows}\r\nsmakulka;šmakulka;;fizalka\r\n'
    )
    assert food_of(change, "šmakulka").piece_g == 12.5


def taught_on(machine, *lessons):
    change = Change(Workspace(machine.root))
    for name, lesson in lessons:
        teach(change, name, **lesson)
    machine.write(FILE, change.read(FILE))
    machine.run("commit")


def test_two_machines_that_each_make_the_file_lose_nothing(tmp_path):
    a, b = machines(tmp_path)
    both = ("šmakulka", {"allergens": ["soy"]})
    taught_on(a, both, ("vajco", {"is_": "egg"}), ("mangalička", {"kind_of": "pork"}))
    taught_on(
        b, ("kokodák", {"is_": "egg"}), ("ZW", {"household": True}), both, ("šmakulka", {"zone": "cold"})
    )
    agree(a, b)
    foods = load_foods(Workspace(a.root))
    assert [foods.match(name).id for name in ("vajco", "kokodák")] == ["egg", "egg"]
    assert [foods.match(name).zone for name in ("mangalička", "ZW", "šmakulka")] == ["cold", "daily", "cold"]
    assert a.read(FILE).count("šmakulka") == 1

    taught_on(a, ("šmakulka", {"forget": True}), ("vajco", {"forget": True}))
    taught_on(b, ("mlsovka", {"kind_of": "šmakulka"}), ("ZW", {"forget": True}))
    agree(a, b)
    foods = load_foods(Workspace(a.root))
    assert (foods.match("mlsovka").allergens, foods.match("vajco"), foods.match("ZW")) == (
        {"soy"},
        None,
        None,
    )


@pytest.mark.parametrize(
    "lessons", [({"is_": "egg"}, {"is_": "rice"}), ({"allergens": ["3"]}, {"allergens": ["none"]})]
)
def test_two_meanings_of_one_name_are_put_to_the_user(tmp_path, lessons):
    a, b = machines(tmp_path)
    for machine, lesson in zip((a, b), lessons, strict=True):
        taught_on(machine, ("šmakulka", lesson))
    a.sync()
    assert [each["path"] for each in b.sync(code=1)["conflicts"]] == [FILE]
    b.sync("--keep", "theirs", FILE)
    assert load_foods(Workspace(b.root)).match("šmakulka").allergens == {"eggs"}
