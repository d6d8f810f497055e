"""The word of the table that a mistyped one is closest to."""

from collections.abc import Iterable
from difflib import get_close_matches

from cookpub.language.folding import fold

_SHORTEST, _LIKENESS = 4, 0.8


class Spelling:
    def __init__(self, names: Iterable[str]) -> None:
        """To be quick, a word is compared only with those that open as it does."""
        self._by_opening: dict[str, set[str]] = {}
        for word in set(fold(" ".join(names)).replace("|", " ").split()):
            self._by_opening.setdefault(word[:2], set()).add(word)

    def close_to(self, word: str) -> list[str]:
        """The closest first. A longer word that only starts so is another word."""
        folded = fold(word)
        if len(folded) < _SHORTEST:
            return []
        swaps = (
            folded[:at] + folded[at + 1] + folded[at] + folded[at + 2 :] for at in range(len(folded) - 1)
        )
        close = [each for each in swaps if each in self._by_opening.get(each[:2], ())]
        close += get_close_matches(folded, self._by_opening.get(folded[:2], ()), cutoff=_LIKENESS)
        return [each for each in close if each != folded and not _is_a_longer_word(each, folded)]


def _is_a_longer_word(one: str, other: str) -> bool:
    return abs(len(one) - len(other)) > 1 and (one.startswith(other) or other.startswith(one))
