"""An agent calls the quick commands many times in a conversation, so they must not load what they do not use."""

import subprocess
import sys

import pytest

HEAVY = {
    "datasette",
    "sqlite_utils",
    "jinja2",
    "pyromark",
    "nh3",
    "PIL",
    "recipe_scrapers",
    "asyncio",
    "multiprocessing",
}
FOR_READING_FILES = {
    "yaml",
    "frontmatter",
    "subprocess",
    "cookpub.foods",
    "cookpub.recipes",
    "cookpub.store.journal",
}
FOR_LINES = {"cookpub.foods", "cookpub.recipes.reader", "cookpub.recipes.reading"}
FOR_WHOLE_RECIPES = {"pyromark", "cookpub.recipes.reading.whole", "cookpub.recipes.reading.outline"}


def loaded_by(book, *arguments):
    command = [sys.executable, "-X", "importtime", *book.command(*arguments)[1:]]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in modules
    return modules


@pytest.mark.parametrize("arguments", [["search", "cibule"], ["list", "--tag", "chata"], ["show", "gulas"]])
def test_reading_a_fresh_index_loads_no_parser(book, arguments):
    book.with_samples()
    while book.json("build")["updated"]:  # Files written within the clock's last tick are read twice.
        pass
    assert loaded_by(book, *arguments) & (HEAVY | FOR_READING_FILES) == set()


@pytest.mark.parametrize(
    "arguments",
    [["add", "x", "--type", "caj"], ["search", "x"], ["list", "--sort", "cooked"], ["buy", "sůl"]],
)
def test_writing_and_refreshing_read_no_recipe(book, arguments):
    book.with_samples().run("build")
    book.add("new", "- 2 vejce\n- 1 cibule\n")
    # What is bought is a typed line, which names a food.
    unneeded = HEAVY | FOR_WHOLE_RECIPES | (set() if "buy" in arguments else FOR_LINES)
    assert loaded_by(book, *arguments) & unneeded == set()


@pytest.mark.parametrize("arguments", [["search", "cibule"], ["list", "--tag", "chata"]])
def test_the_first_search_reads_no_recipe(book, arguments):
    book.with_samples()
    (book.root / ".cookpub/cook.db").unlink(missing_ok=True)
    assert loaded_by(book, *arguments) & (HEAVY | FOR_WHOLE_RECIPES | FOR_LINES) == {"sqlite_utils"}


def test_what_needs_a_reading_loads_the_reader_and_nothing_else_heavy(book):
    book.with_samples().run("build")
    book.add("new", "- 2 vejce\n- 1 cibule\n")
    loaded = loaded_by(book, "plan", "shop", "--yes")
    assert loaded & (HEAVY | FOR_WHOLE_RECIPES | FOR_LINES) == FOR_WHOLE_RECIPES | FOR_LINES


@pytest.mark.parametrize(
    ("arguments", "own"),
    [
        (["search", "x"], {"finding"}),
        (["show", "gulas"], set()),
        (["add", "x", "--type", "caj"], {"entries"}),
    ],
)
def test_a_quick_command_loads_no_other_group(book, arguments, own):
    book.with_samples().run("build")
    groups = {name.split(".")[2] for name in loaded_by(book, *arguments) if name.startswith("cookpub.api.")}
    assert groups == {"notebook", "assistance", "shared", *own}
