import random

import pytest
import yaml

from cookpub.store.document import Document
from cookpub.store.header_editor import append_item, new_document, remove_items, set_field, unset_field

PIECES = {
    "plain": "plain: čaj  # why\n",
    "empty": "empty:\n",
    "quoted": "'quoted' : \"a: b\"\n",
    "flow": "flow: [a, 'b',\n   c]\n",
    "block": "block: # heading\n  - a  # first\n  - b\n",
    "flush": "flush:\n- a\n- b\n",
    "literal": "literal: |\n  one\n  ---\n  two 😀\n\n",
    "folded": "folded: starts here\n  and goes on\n",
    "nested": "nested:\n    deep:\n      x: 1\n    y: 2 # kept\n",
    "inline": "inline: {x: 1}\n",
}
VALUES = [
    "1:30",
    "0532",
    "no",
    "null",
    "~",
    "a: b",
    "# c",
    "*x",
    "'",
    '"',
    "two\nlines",
    " pad ",
    "---",
    "红袍",
    "\u2028",
]


def parse(header):
    return Document.parse(f"---\n{header}---\nbody\n", "x.md")


@pytest.mark.parametrize("seed", range(150))
def test_an_edit_changes_its_own_key_and_no_other_byte(seed):
    chance = random.Random(seed)
    newline = chance.choice(["\n", "\r\n"])
    pieces = {key: PIECES[key].replace("\n", newline) for key in chance.sample(list(PIECES), 6)}
    document = Document.parse(
        f"---{newline}{f'# comment{newline}'.join(pieces.values())}---{newline}body", "x.md"
    )
    key, value = chance.choice([*pieces, "new"]), chance.choice(VALUES)
    edits = [
        (set_field(document, [key], value), lambda field: field == value),
        (set_field(document, [key], [value]), lambda field: field == [value]),
        (set_field(document, [key, "x"], value), lambda field: field["x"] == value),
        (unset_field(document, [key]), lambda field: field is None),
    ]
    if key in ("flow", "block", "flush", "empty", "new"):
        edits.append((append_item(document, key, value), lambda field: field[-1] == value))
        edits.append((append_item(document, key, {"n": value}), lambda field: field[-1] == {"n": value}))
        edits.append((remove_items(document, key, "a".__eq__), lambda field: "a" not in (field or [])))
    for edited, holds in edits:
        assert holds(edited.fields.get(key))
        assert all(text in edited.text for other, text in pieces.items() if other != key)
        assert edited.text.count("# comment") == 5
        assert edited.text.count("\n") == edited.text.count(newline)
        assert edited.body == "body"


def test_lists_keep_their_style_and_comments():
    edited = append_item(remove_items(parse(PIECES["block"]), "block", "b".__eq__), "block", "c")
    assert edited.header == "block: # heading\n  - a  # first\n  - c\n"


@pytest.mark.parametrize("value", VALUES)
def test_other_yaml_readers_see_the_same_text(value):
    document = new_document("x.md", {"key": value, "list": [value]}, "")
    assert yaml.safe_load(document.header) == {"key": value, "list": [value]}


def test_prose_between_two_rules_is_body():
    text = "---\nJust a thought.\n---\nMore.\n"
    assert set_field(Document.parse(text, "x.md"), ["type"], "caj").body == text
