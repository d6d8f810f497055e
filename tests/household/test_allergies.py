import pytest

from harness import recipe

WITH_NUTS = {
    "marcipan": recipe("100 g marcipánu"),
    "nugat": recipe("100 g nugátu"),
    "smes": recipe("studentská směs"),
    "nebo": recipe("50 g máku nebo vlašských ořechů"),
    "volitelne": recipe("2 jablka", "50 g mandlí (volitelně)"),
    "odkaz": recipe("2 jablka", "[[marcipan]]"),
    "postup": recipe("2 jablka", method="Upečeme a posypeme vlašskými ořechy."),
}
LOOK_ALIKES = recipe(
    "špetka muškátového oříšku", "400 ml kokosového mléka", "200 g pohanky", "1 máslová dýně"
)


@pytest.fixture
def family(book, on):
    on("2026-12-25")
    for slug, body in (WITH_NUTS | {"dyne": LOOK_ALIKES}).items():
        book.write(f"cook/recepty/{slug}.md", f"---\ntype: recept\n---\n{body}")
    book.run("profile", "add", "allergies", "ořechy", "--who", "Anička")
    return book


def test_every_way_of_naming_a_nut_counts(family):
    for slug in WITH_NUTS:
        facts = family.json("facts", slug)
        assert "nuts" in [allergen["id"] for allergen in facts["allergens"]], slug
        assert "Anička" in facts["objections"][0], slug
    assert (
        family.slugs("list", "--without", "nuts") == family.slugs("list", "--without", "ořechy") == ["dyne"]
    )
    assert {each["slug"] for each in family.json("food", "ořechy")["recipes"]} == set(WITH_NUTS)


def test_look_alikes_have_no_allergen(family):
    facts = family.json("facts", "dyne")
    assert (facts["allergens"], facts["unchecked"], facts["objections"]) == ([], [], [])


def test_listing_offering_and_logging_all_warn_with_the_line_and_the_person(family):
    family.run("pantry", "add", "1 kg jablek", "200 g marcipánu")
    pending = family.json("shop", "recipes", "odkaz", "--servings", 8, code=3)
    [offered] = (each for each in family.json("can-cook") if each["slug"] == "odkaz")
    for sentences in (
        pending["warnings"],
        family.json("apply", pending["token"])["warnings"],
        offered["objections"],
        family.json("cooked", "odkaz")["warnings"],
        family.json("profile", "add", "exemplars", "odkaz")["warnings"],
    ):
        assert '"100 g marcipánu" of marcipan' in sentences[0] and "Anička" in sentences[0]
    assert "Anička" in family.run("cooked", "odkaz").err
    assert "Anička" in family.run("can-cook").out
    assert family.slugs("can-cook", "--without", "nuts") == []


def test_an_unknown_line_is_named_and_never_taken_as_safe(family):
    family.add("zahada", recipe("2 jablka", "50 g xylofonové směsi"))
    facts = family.json("facts", "zahada")
    assert facts["unchecked"] == ["50 g xylofonové směsi"]
    assert "xylofonové" in facts["objections"][0] and "label" in facts["objections"][0]
    listed = family.json("list", "--without", "nuts")
    assert {each["slug"]: each["unchecked"] for each in listed} == {"dyne": []}


def test_a_recipe_with_no_list_is_judged_by_its_text_and_unchecked(family):
    family.add("proza", "Jablka upeč s mandlemi.\n")
    facts = family.json("facts", "proza")
    assert ([each["id"] for each in facts["allergens"]], facts["unchecked"]) == (
        ["nuts"],
        ["(no ingredient list)"],
    )


def test_the_method_may_call_a_free_from_food_by_its_short_name(book):
    lines = ("200 g bezlepkové mouky", "300 ml kokosového mléka")
    book.add("a", recipe(*lines, method="Mouku smícháme s mlékem a přidáme vejce."))
    # Gluten-free mixes are where lupin flour turns up.
    assert [(each["id"], each["level"]) for each in book.json("facts", "a")["allergens"]] == [
        ("eggs", "contains"),
        ("lupin", "may"),
    ]


@pytest.mark.parametrize(
    ("title", "lines", "method", "has_gluten"),
    [
        ("Zapečené fazole", ["1 can beans"], "Spread on bread and bake.", True),
        ("Lemon filling", ["2 lemons"], "Pour into the pie crust and bake.", True),
        ("Salát", ["2 rajčata"], "Chleba opečeme a uvaříme čaj.", True),
        ("Garlic bread", ["50 g butter", "2 cloves garlic"], "Spread on bread and bake.", True),
        ("Garlic bread", ["50 g butter", "1 tsp sesame"], "Spread on the bread and bake.", True),
        ("Chleba ve vajíčku", ["2 vejce"], "Chleba namočíme a usmažíme.", True),
        ("Cloud bread", ["3 eggs", "100 g cream cheese"], "Bake the bread for 20 minutes.", False),
        ("Seed bread", ["200 g sunflower seeds"], "Cool, then slice the bread.", False),
        ("Bochník", ["500 g bezlepkové mouky"], "Chleba pečeme hodinu.", False),
        ("Koláč", ["200 g bezlepkové mouky"], "Formu vymažeme a vysypeme. Posypeme drobenkou.", False),
        ("Omáčka", ["1 lžíce kukuřičného škrobu"], "Nakonec zahustíme.", False),
    ],
)
def test_a_dish_in_the_method_is_bought_unless_the_recipe_can_make_it(book, title, lines, method, has_gluten):
    book.write(
        "cook/recepty/a.md", f"---\ntype: recept\ntitle: {title}\n---\n{recipe(*lines, method=method)}"
    )
    assert ("gluten" in [each["id"] for each in book.json("facts", "a")["allergens"]]) == has_gluten


def test_a_listed_nut_does_not_hide_another_in_the_method(family):
    family.add("a", recipe("50 g kešu", method="Kešu nasekáme. Ozdobíme marcipánem."))
    assert family.json("facts", "a")["allergens"][0]["lines"] == ["50 g kešu", "Ozdobíme marcipánem."]


def test_a_condition_is_not_called_an_allergy(family):
    family.run("profile", "add", "allergies", "celiakie", "--who", "Petr")
    family.add("a", recipe("100 g krupice"))
    assert family.json("facts", "a")["objections"][0].endswith("mind Petr's celiakie.")


def test_a_recipe_linked_from_the_method_may_reach_the_plate(family):
    family.add("a", recipe("2 jablka", method="Podáváme s [[nebo|posypkou]]."))
    assert [(each["id"], each["level"]) for each in family.json("facts", "a")["allergens"]] == [
        ("nuts", "may")
    ]


@pytest.mark.parametrize(
    ("key", "said"),
    [("conditions", "alergie na ořechy"), ("conditions", "nut allergy"), ("avoid", "坚果过敏")],
)
def test_an_allergy_entered_elsewhere_is_one(book, key, said):
    assert "peanuts" in book.run("profile", "add", key, said).out
    assert book.json("profile", "show")["allergies"][0]["allergens"] == ["nuts", "peanuts"]
    book.add("satay", recipe("100 g arašídů"))
    assert "100 g arašídů" in book.json("facts", "satay")["objections"][0]


def test_avoiding_nuts_warns_too(book):
    book.run("profile", "add", "avoid", "ořechy")
    book.add("a", WITH_NUTS["nebo"])
    assert "máku nebo" in book.json("cooked", "a")["warnings"][0]


def test_allergies_are_kept_for_each_person(book):
    for arguments in (
        ("lepek a vejce", "--who", "Petr"),
        ("gluten", "--who", "Jana"),
        ("lepku", "--who", "petr"),
        ("jahody",),
    ):
        book.run("profile", "add", "allergies", *arguments)
    assert book.error("profile", "remove", "allergies", "lepek")["code"] == "ambiguous"
    left = book.json("profile", "remove", "allergies", "lepek", "--who", "Jana")["profile"]["allergies"]
    assert [tuple(each.values()) for each in left] == [
        ("lepek", "Petr", ["gluten"]),
        ("vejce", "Petr", ["eggs"]),
        ("jahody", None, []),
    ]
    book.add("pohar", recipe("2 jablka", method="Ozdobíme jahodami."))
    assert "allergy to jahody" in book.json("facts", "pohar")["objections"][0]


def test_without_a_food_minds_alternatives_and_the_method(book):
    book.add("a", recipe("200 g žampionů"))
    book.add("b", recipe("1 cuketa nebo 200 g hub"))
    book.add("c", recipe("1 cuketa", method="Přidáme hrst hub."))
    book.add("d", recipe("1 cuketa"))
    assert book.slugs("list", "--without", "houby") == ["d"]
    assert book.slugs("search", "cuketa", "--without", "houby") == ["d"]
    assert "no allergen or known food" in book.run("list", "--without", "xyzzy").err


def test_a_plan_never_has_a_dish_or_a_food_that_an_allergy_rules_out(family):
    family.run("pantry", "add", "2 kg jablek", "500 g marcipánu", "500 g ovesných vloček")
    for slug in ("postup", "odkaz"):
        family.run("profile", "add", "exemplars", slug)
    shopping = family.json("plan", "shop", "--yes")
    assert [warning.split()[0] for warning in shopping["warnings"]] == ["postup", "odkaz"]
    meals = [meal for day in family.json("plan", "meals", "--yes")["days"] for meal in day["meals"]]
    assert meals and not any("exemplar" in meal or "marcipán" in meal["ingredients"] for meal in meals)


def test_a_broken_profile_is_not_taken_for_no_allergies(family):
    family.write("pantry/data/profile.json", "{")
    assert "not checked for allergies" in family.json("cooked", "marcipan")["warnings"][0]


def test_several_foods_are_not_answered_as_one(book):
    assert book.error("food", "brambory", "mrkev", "máslo")["code"] == "ambiguous"
