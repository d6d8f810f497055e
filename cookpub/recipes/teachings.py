"""What a user has taught about one recipe, as its header keeps it.

taught:
  list:
    kilo brambor: 1 kg brambor
    alobal od babičky: []
  text:
    dvě cibule s česnekem: [2 cibule, 2 stroužky česneku]
  also: [500 g těstovin]

Words are kept with the part of the note that they stood in. If a line of the list is edited, its old words
may still be somewhere in the method, and must not be taken from there.
"""

from collections.abc import Callable
from typing import NamedTuple

from cookpub.language.folding import tidy
from cookpub.store.document import Document, pick, spelling_of, texts_in
from cookpub.store.header import Value
from cookpub.store.header_editor import set_field, unset_field
from cookpub.store.nested_editor import with_value

TAUGHT = "taught"
# The plain lines that some words mean.
Meanings = dict[str, list[str]]


class Teachings(NamedTuple):
    in_list: Meanings
    in_text: Meanings
    also: list[str]

    @classmethod
    def of(cls, document: Document) -> "Teachings":
        taught = document.get(TAUGHT)
        return cls(_meanings(taught, "list"), _meanings(taught, "text"), texts_in(pick(taught, "also")))

    def with_lines(self, new: Callable[[str], str]) -> "Teachings":
        in_list, in_text = (
            {words: [*map(new, lines)] for words, lines in each.items()}
            for each in (self.in_list, self.in_text)
        )
        return Teachings(in_list, in_text, [*map(new, self.also)])

    def as_field(self) -> dict[str, Value]:
        parts: dict[str, Value] = {
            "list": _written(self.in_list),
            "text": _written(self.in_text),
            "also": [*self.also],
        }
        return {name: part for name, part in parts.items() if part}


class Spot(NamedTuple):
    """Where a user's words are, with what has to be taught together with them."""

    is_in_list: bool
    # As written: the whole line of the list, or the words with their amount.
    whole: str
    before: str = ""
    after: str = ""


def with_teachings(document: Document, teachings: Teachings) -> Document:
    if teachings == Teachings.of(document):
        return document
    if not (field := teachings.as_field()):
        return unset_field(document, [TAUGHT])
    if document.get(TAUGHT):
        return with_value(document, (spelling_of(document.fields, TAUGHT) or TAUGHT,), field)
    return set_field(unset_field(document, [TAUGHT]), [TAUGHT], field)


def same_words(words: str) -> str:
    """What two spellings share that differ only in capitals and spaces."""
    return tidy(words).casefold()


def _meanings(taught: Value, part: str) -> Meanings:
    """Only `[]` or `""` means no ingredient. Words with nothing after them are not taught yet."""
    found = pick(taught, part)
    pairs = found.items() if isinstance(found, dict) else ()
    return {tidy(words): texts_in(lines) for words, lines in pairs if lines is not None and words.strip()}


def _written(meanings: Meanings) -> Value:
    return {words: lines[0] if len(lines) == 1 else [*lines] for words, lines in meanings.items()}
