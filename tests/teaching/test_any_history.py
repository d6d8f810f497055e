"""Whatever is taught, edited, renamed and synced, a teaching applies to exactly its words or is stale."""

import random
from collections import Counter

import pytest
from machines import agree, machines

from harness import recipe

THINGS = ["zorbík", "šmudla", "brumla", "kvark ufonů", "zorbík modrý", "hopsinka"]
FOODS = {"brambor": "potato", "mrkve": "carrot", "rýže": "rice", "cibule": "onion"}


class Note:
    """What a note says and was taught, kept apart from cookpub's reader."""

    def __init__(self, dice, slug):
        self.dice, self.slug = dice, slug
        self.parts = {"list": [], "text": []}
        self.taught = {}
        for part in [*self.parts] * 3:
            self.parts[part].append(self.new_words())

    def new_words(self):
        """Often the start or the end of other words."""
        used = [*self.parts["list"], *self.parts["text"]]
        while (
            words := f"{self.dice.choice(['1', '11', '2', '1,2'])} ks {self.dice.choice(THINGS)}"
        ) in used or any(
            words.startswith(other) or other.startswith(words)
            for other in [*self.parts["text"], *self.in_text()]
        ):
            pass
        return words

    def in_text(self):
        return [words for part, words in self.taught if part == "text"]

    def body(self):
        return recipe(*self.parts["list"], method="Vezmi " + "; pak ".join(self.parts["text"]) + ".")

    def teach(self, machine):
        part = self.dice.choice([*self.parts])
        words = self.dice.choice(self.parts[part])
        if part == "text" and any(words in line for line in self.parts["list"]):
            return
        lines = [
            (self.dice.choice([*FOODS]), self.dice.randrange(100, 999)) for _ in range(self.dice.randrange(3))
        ]
        typed = [f"{grams} g {food}" for food, grams in lines] or [""]
        machine.run(
            "teach",
            "recipe",
            self.slug,
            *[each for line in typed for each in ("--means", words, line)],
            "--yes",
        )
        self.taught[part, words] = [(FOODS[food], grams) for food, grams in lines]

    def edit(self, machine):
        words = self.parts[self.dice.choice([*self.parts])]
        words[self.dice.randrange(len(words))] = self.new_words()
        machine.run("edit", self.slug, "--body-file", "-", "--yes", stdin=self.body())

    def rename(self, machine):
        old, self.slug = self.slug, f"{self.slug}x"
        machine.run("rename", old, self.slug)

    def check(self, machine):
        holding = {key: lines for key, lines in self.taught.items() if key[1] in self.parts[key[0]]}
        shown = machine.json("show", self.slug)
        assert shown["body"] == self.body()
        known = Counter((each["food"], each["quantity"]) for each in shown["ingredients"] if each["food"])
        assert known == Counter(line for lines in holding.values() for line in lines)
        untaught = [words for words in self.parts["list"] if ("list", words) not in holding]
        assert [each["raw"] for each in shown["ingredients"] if not each["food"]] == untaught
        stale = machine.json("doubts", self.slug, "--kind", "stale", "--limit", 0)
        assert {each["text"] for each in stale} == {words for _, words in self.taught.keys() - holding.keys()}
        return len(holding), len(stale)


@pytest.mark.parametrize("seed", range(3))
def test_a_teaching_applies_to_exactly_its_words_or_is_stale(tmp_path, seed):
    dice, both = random.Random(seed), machines(tmp_path)
    note = Note(dice, "smes")
    both[0].add(note.slug, note.body())
    agree(*both)
    seen = []
    for _ in range(4):
        # One machine teaches the note as it knows it, while the other edits or renames it.
        teacher, editor = dice.sample(both, 2)
        for _ in range(3):
            note.teach(teacher)
        seen.append(note.check(teacher))
        for step in dice.choices([note.edit, note.edit, note.rename], k=2):
            step(editor)
        agree(*both)
        seen += [note.check(machine) for machine in both]
    assert all(map(any, zip(*seen, strict=True)))
