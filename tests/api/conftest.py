import pytest

import cookpub

GULAS = "# Guláš\n\n## Suroviny\n\n- 1 kg hovězího\n- 2 cibule\n"


@pytest.fixture
def notebook(book, on):
    """The same workspace as `book`, from Python, with a recipe and a tea."""
    on("2026-12-25")
    made = cookpub.Notebook(book.root)
    made.add("gulas", type="recept", body=GULAS, tags=["chata"], set={"servings": 4})
    made.add("rou-gui", type="caj", title="Rou Gui", set={"price": "400 Kč", "grams": 50})
    return made
