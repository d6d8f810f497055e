"""Names that are listed in their dictionary form, and are met in any."""

from functools import cached_property
from typing import NamedTuple

from cookpub.language.endings import czech_forms, english_forms
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.vocabulary import languages, meanings

# Any other language lists the forms that it needs.
_FORMS = {"cs": czech_forms, "en": english_forms}


class Name(NamedTuple):
    language: str
    meaning: str


class Names:
    """The names of one topic. Unlike Words, it knows "polévek" from "polévka"."""

    def __init__(self, topic: str) -> None:
        self._topic = topic
        self._found = Memo(self._find, 20_000)

    def __getitem__(self, folded: str) -> list[Name]:
        """One for each language that has the name. The fewer forms had to be tried, the earlier it comes."""
        return self._found[folded]

    @cached_property
    def _listed(self) -> dict[str, dict[str, str]]:
        return {language: self._listed_in(language) for language in languages()}

    def _listed_in(self, language: str) -> dict[str, str]:
        rows = meanings(self._topic, language).items()
        return {name: meaning for meaning, names in rows for name in fold("\n".join(names)).split("\n")}

    def _find(self, folded: str) -> list[Name]:
        found = []
        for language, listed in self._listed.items():
            forms = _FORMS[language](folded) if language in _FORMS and folded not in listed else [folded]
            if form := next((form for form in forms if form in listed), None):
                found.append((folded not in listed, len(forms), Name(language, listed[form])))
        return [name for _, _, name in sorted(found)]


def has_its_head_first(language: str) -> bool:
    """Czech says "salát okurkový", with the head noun first. English has it last."""
    return meanings("titles", language).get("head noun") == ("first",)
