import pytest

NOTES = {
    "omacka": "# Svíčková\n\nDusíme s cibulí.\n",
    "babovka": "# Bábovka\n\n- 5 vajec\n- kysané mléko a zelí ne\n",
    "bigos": "# Bigos\n\nZ kiełbasą, kysané zelí, 1,5 kg.\n",
    "sheng": "# Sheng\n\nYoung pu-erh from the hills, with notes of berries and leaves.\n",
    "skalni": "# Skalní\n\n这是武夷大红袍茶。\n",
    "cibulacka": "# Cibule pečená\n\nNic víc.\n",
    "pasta": "# Paste\n\nStir the paste in the pan.\n",
}


@pytest.fixture
def notes(book):
    for slug, body in NOTES.items():
        book.write(f"cook/recepty/{slug}.md", f"---\ntype: recept\n---\n{body}")
    return book


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("svickova", ["omacka"]),
        ("SVÍČKOVOU", ["omacka"]),
        ("cibule", ["cibulacka", "omacka"]),
        ("vejce", ["babovka"]),
        ("kielbasa", ["bigos"]),
        ("puerh", ["sheng"]),
        ("pu-erh", ["sheng"]),
        ("红袍", ["skalni"]),
        ("berry leaf", ["sheng"]),
        ('"kysané zelí"', ["bigos"]),
        ("kiel*", ["bigos"]),
        ("zelí -vejce", ["bigos"]),
        ("1,5", ["bigos"]),
    ],
)
def test_search_finds_words_and_their_lines(notes, query, slugs):
    result = notes.run("search", query)
    assert list(dict.fromkeys(line.split(":")[0] for line in result.out.splitlines())) == slugs
    assert result.err == ""
    assert all(entry["matches"] for entry in notes.json("search", query))


def test_matching_lines_carry_the_files_line_numbers(notes):
    assert notes.run("search", "vejce").out == "babovka:6: - 5 vajec\n"
    assert notes.json("search", "vejce")[0]["matches"] == [{"line": 6, "text": "- 5 vajec"}]


@pytest.mark.parametrize(
    "query", ["pu'er", '"', "AND", " ", "", "*", "-", "a OR (", "%", "[", "NEAR(a b)", "title:x"]
)
def test_odd_queries_give_hits_or_none(notes, query):
    assert isinstance(notes.json("search", query), list)


def test_exclusions_may_be_separate_arguments(notes):
    assert notes.slugs("search", "zelí", "-kiełbasa", "-houby") == ["babovka"]
    assert len(notes.slugs("search", "-zelí")) == len(NOTES) - 2
    notes.run("search", "zelí", "--typo", code=2)


def test_substrings_are_the_fallback_and_say_so(notes):
    result = notes.run("search", "ickov")
    assert result.out == "omacka:4: # Svíčková\n"
    assert "as part of a word" in result.err


def test_exact_forms_come_before_inflected_ones(book):
    book.add("a", "s cibulí, s cibulí a zase s cibulí")
    book.add("b", "jedna cibule a mnoho dalších slov, která tu jen překážejí")
    assert book.slugs("search", "cibule") == ["b", "a"]


def test_a_cut_is_announced(book):
    for number in range(23):
        book.write(f"cook/caj/c{number}.md", "---\ntype: caj\n---\nmed\n")
    assert "20 of 23" in book.run("search", "med").err
    assert len(book.json("search", "med", "--limit", "0")) == 23
    assert book.json("search", "med", "--type", "recept") == []
