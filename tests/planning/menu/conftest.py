import pytest
from dinners import Kitchen


@pytest.fixture
def home(book, on):
    """A household of four on Monday, 7 September 2026, with no recipes yet."""
    on("2026-09-07")
    book.run("profile", "set", "household.persons", "4")
    return Kitchen(book.root)


@pytest.fixture
def family(home):
    return home.with_dinners()
