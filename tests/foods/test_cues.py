"""The words around a food decide whether it is in the dish."""

import json
import shutil
import subprocess
import sys

import pytest

from cookpub.foods.allergens import in_prose
from cookpub.foods.catalogue import load_foods
from cookpub.foods.table import food_sets
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import meanings, words
from harness import REPOSITORY

FOODS = load_foods()


def allergens(sentence, language):
    return {id for _, found in in_prose(sentence, FOODS, language) for id in found}


def allergens_of(book, slug):
    return [each["id"] for each in book.json("facts", slug)["allergens"]]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("cs", "Cibule tolik co masa, a žádná mouka."),
        ("cs", "Nepřijdou tam žádná vejce ani mléko."),
        ("cs", "Nedáváme žádnou smetanu."),
        ("cs", "Mouku nepotřebujeme."),
        ("cs", "Jde to bez jakékoli mouky."),
        ("cs", "Smažíme, až je hnědá jako kůrka chleba."),
        ("cs", "Vaříme, až je maso měkké jako máslo."),
        ("cs", "Omáčka má být bílá skoro jako mléko."),
        ("cs", "Voní jako mandle."),
        ("en", "Plenty of onion, and no flour."),
        ("en", "It doesn’t need any eggs."),
        ("en", "It takes neither milk nor eggs."),
        ("en", "Fry until as brown as a crust of bread."),
        ("en", "Blend until smooth like peanut butter."),
        ("en", "It should look almost like breadcrumbs."),
        ("zh", "这道菜没有面粉。"),
        ("zh", "别放花生。"),
        ("zh", "不需要鸡蛋。"),
        ("zh", "炒到犹如面包的颜色。"),
        ("zh", "切成花生似的小粒。"),
    ],
)
def test_what_is_denied_or_only_compared_is_not_in_the_dish(language, sentence):
    assert allergens(sentence, language) == set()


@pytest.mark.parametrize(
    ("language", "sentence", "found"),
    [
        ("cs", "Mícháme, aby nezůstala žádná mouka.", "gluten"),
        ("cs", "Pokud nemáte žádné mandle, dejte mák.", "nuts"),
        ("cs", "Žádná mouka, jen mandle.", "nuts"),
        ("cs", "Posypeme něčím křupavým jako mandle.", "nuts"),
        ("cs", "Přidáme semínka jako sezam.", "sesame"),
        ("cs", "Jako poslední přijde máslo.", "milk"),
        ("cs", "Až je zlatá jako med přidej mouku.", "gluten"),
        ("cs", "Mrkev velikosti hrášku a mandle opražíme.", "nuts"),
        ("cs", "Dáme na místo mandle.", "nuts"),
        ("en", "Fold until no flour is left.", "gluten"),
        ("en", "If you have no almonds, use oil.", "nuts"),
        ("en", "Top with something crunchy like peanuts.", "peanuts"),
        ("en", "Use a soft filling like ricotta.", "milk"),
        ("en", "It turns golden as the butter melts.", "milk"),
        ("en", "Use free range eggs.", "eggs"),
        ("zh", "没有黄油可以用猪油。", "milk"),
        ("zh", "搅拌至没有面粉颗粒。", "gluten"),
        ("zh", "先不放花生。", "peanuts"),
    ],
)
def test_words_that_only_look_like_that_lose_no_allergen(language, sentence, found):
    assert allergens(sentence, language) == {found}


def test_the_sample_goulash_has_no_gluten(book):
    assert allergens_of(book.with_samples(), "gulas") == []


def test_the_address_of_a_link_names_no_food(book):
    body = "## Suroviny\n\n- 1 lžíce [cukru](https://example.com/mandle)\n- 1 vejce\n\n## Postup\n\n"
    book.add("snih", body + "Viz [postup](https://example.com/walnut-cake).\n")
    assert allergens_of(book, "snih") == ["eggs"]


@pytest.mark.parametrize("word", words("joins.or"))
def test_every_word_for_or_offers_a_choice(word):
    def read(line):
        found = FOODS.in_line(line.format(word), "cs")
        return [each.food for each in found.named], found.is_known

    assert FOODS.key(f"mléka {word} rostlinného mléka") == "milk"
    assert FOODS.key(f"水{word}牛奶" if is_han(word) else f"voda {word} kokosové mléko") == "water"
    assert read("rýžové mouky {} polohrubé") == (["rice-flour", "semi-coarse-flour"], True)
    if not is_han(word):
        assert FOODS.key(f"kuřecí {word} hovězí vývar") == "chicken-stock"
        assert (
            read("hladké {} mandlové mouky")
            == read("hladké, {} mandlové mouky")
            == read("hladké / mandlové mouky")
        )
        assert read("hladké {} mandlové mouky")[0][0] == "plain-flour"


def test_the_data_names_only_foods_of_the_table():
    kinds = {food.kind for food in FOODS}
    ids = {id for name, ids in food_sets().items() if name != "for dough" for id in ids} - kinds
    assert [id for id in {*ids, *meanings("food_roots")} - {"none"} if not FOODS.get(id)] == []


def test_a_further_language_names_foods_in_a_file(tmp_path):
    shutil.copytree(
        REPOSITORY / "cookpub", tmp_path / "cookpub", ignore=shutil.ignore_patterns("__pycache__")
    )
    german = tmp_path / "cookpub/language/de"
    german.mkdir()
    (german / "foods.txt").write_text("egg: Ei, Eier\noil: Öl\nalmonds: süße Mandeln\n", encoding="utf-8")
    (german / "joins.txt").write_text("or: oder\nwithout: ohne\n", encoding="utf-8")
    code = """
import json
from cookpub.foods.catalogue import load_foods
foods = load_foods()
line = foods.in_line("Öl oder süße Mandeln, ohne Eier", "de")
names = [foods.guess("große Eier").id, foods.get("egg").name("de"), foods.get("milk").name("de")]
print(json.dumps([names, [each.food for each in line.named], line.is_known]))
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(done.stdout) == [["egg", "Ei", "milk"], ["oil", "almonds"], True]


def test_only_the_first_word_of_a_cue_has_an_open_ending():
    cues = [cue for listed in meanings("food_cues").values() for cue in listed]
    assert "look* like" in cues
    assert [cue for cue in cues if "*" in cue.partition(" ")[2]] == []
