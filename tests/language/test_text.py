import random
import sqlite3

import pytest

from cookpub.language.folding import czech_order, fold
from cookpub.language.query import match_expression, parse_query
from cookpub.language.stems import czech_stem
from cookpub.store.slugs import slugify

SAME_WORD = """cibule cibulí cibulemi cibulích; mouka mouce mouky moukou; vejce vajec vejci vajíčka; sůl soli solí;
houby hub houbách houbami houbám; ocet octa octem; rajče rajčata rajčat; kuře kuřete; salát salátu salátem saláty;
špenát špenátu; mrkev mrkve mrkví; kysané kysaného kysaným; zelí zelím; jablko jablek; hrách hrachu; rum rumu;
chléb chleba; párek párků; čaj čaje čajům; třešně třešní; ořech ořechy ořechů; krém krému; sezam sezamu"""


@pytest.mark.parametrize("forms", SAME_WORD.split(";"))
def test_czech_forms_share_a_stem(forms):
    assert len({czech_stem(fold(form)) for form in forms.split()}) == 1


@pytest.mark.parametrize("pair", ["sýr syrový", "maso máslo", "mák mouka", "salát salám"])
def test_different_words_keep_apart(pair):
    assert len({czech_stem(fold(word)) for word in pair.split()}) == 2


def test_czech_order():
    ordered = [
        "Áda",
        "cukr",
        "čaj",
        "čaj 2",
        "čaj 10",
        "hrách",
        "Chléb",
        "indie",
        "rýže",
        "řepa",
        "žampion",
        "豆腐",
    ]
    assert sorted(set(ordered), key=czech_order) == ordered


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Svíčková", "svickova"),
        ("大红袍", "da-hong-pao"),
        ("Pu'er_2012 🍵", "puer-2012"),
        ("Борщ", "borshch"),
        ("???", ""),
    ],
)
def test_slugs(name, slug):
    assert slugify(name) == slug


def test_any_query_is_valid_fts():
    chance = random.Random(1)
    connection = sqlite3.connect(":memory:")
    connection.execute("create virtual table t using fts5(words, stems)")
    connection.execute("insert into t values ('a', '')")
    pieces = [*"\"'*-(){}:^+,\\ \t\0_½红á\u0301", "AND", "NOT", "NEAR", "a", "a", " "]
    hits = 0
    for _ in range(2000):
        query = parse_query("".join(chance.choices(pieces, k=chance.randrange(8))))
        for terms in query:
            sql = "select count(*) from t where t match ?"
            hits += connection.execute(sql, (match_expression(terms, "words", "stems"),)).fetchone()[0]
    assert hits


@pytest.mark.parametrize(
    "forms",
    [
        "šunka šunce",
        "knedlík knedlících",
        "kedlubna kedluben",
        "kroupy krup",
        "sníh sněhu",
        "malina malin malinami",
        "slanina slaninou",
        "kůra kůrou",
        "koření kořením",
        "porce porcí",
    ],
)
def test_more_kitchen_words_inflect(forms):
    assert len({czech_stem(fold(form)) for form in forms.split()}) == 1


@pytest.mark.parametrize(
    "pair",
    [
        "malina malý",
        "slanina slaný",
        "zelenina zelený",
        "pórek porce",
        "kuře kůra",
        "koření kořen",
        "svíčková svíčka",
        "kari kára",
        "porce porcelán",
        "malina malinko",
    ],
)
def test_look_alike_kitchen_words_stay_apart(pair):
    assert len({czech_stem(fold(word)) for word in pair.split()}) == 2
