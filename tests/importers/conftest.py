import pytest

from harness import write_file


@pytest.fixture
def bring(book, own_home):
    """Imports a file of this content, and gives the command's JSON."""

    def run(content, *options, name="s.csv", type="caj", code=0):
        write_file(own_home / name, content)
        return book.json("import", name, *(["--type", type] if type else []), *options, code=code)

    return run


@pytest.fixture
def fields(book):
    """An entry's header, without what every entry has."""
    return lambda slug: {
        key: value for key, value in book.json("show", slug)["fields"].items() if key not in ("type", "added")
    }
