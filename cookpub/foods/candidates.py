"""The foods that an ingredient's words may name. sureness.py says whether one of them is sure."""

from collections.abc import Sequence

from cookpub.foods.in_line import eaten_in
from cookpub.foods.lexicon import FREE
from cookpub.foods.parts import Part, names_a_food, parts_of
from cookpub.foods.plain_words import describes
from cookpub.foods.qualities import qualities_in
from cookpub.foods.scattered_names import Found, names_among
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.language.endings import tells_of_preparing
from cookpub.language.tokens import is_han

# The cook mashes "potatoes, mashed", but buys "beef, minced".
_SOLD_SO = frozenset(("ground", "minced", "smoked", "tinned", "dried", "pickled", "soured"))
_OFFERS = ("or", "also", "instead", "offering")
# With one of these after it, a few words are no gloss: "(rye and spelt)", "(vegan if you like)".
_GOING_ON = ("and", "remark")
_LONGEST_GLOSS = 3


class Line:
    """An ingredient's words. `name` and `excused` hold places among them."""

    def __init__(self, passage: Passage, lexicon: TextLexicon) -> None:
        self.passage, self.words, self.lexicon = passage, passage.words, lexicon
        self.eaten = eaten_in(passage)
        self.name, self.remarks = parts_of(passage, self.eaten)
        # The words of a term that is no ingredient here: "lactose free", "instead of butter".
        eaten = {place for each in self.eaten for place in each.places}
        self.excused = {
            place for term in passage.terms for place in range(term.start, term.end) if place not in eaten
        }
        self.glosses = [part for part in self.remarks if self._is_a_gloss(part)]

    def longest_names(self) -> list[Found]:
        """Those with a word in the name proper. The rest of one may be in a gloss, or after an "or"."""
        name = [at for at in self.name if at not in self.excused or self._is_free(at)]
        glossed = [at for part in self.glosses if self._may_qualify(part) for at in part.places]
        found = [
            each
            for each in names_among(self.words, [*name, *self._shared_noun()], glossed)
            if not set(each.places).isdisjoint(name)
            and self._is_whole(each)
            and self._takes_its_glosses(each)
        ]
        longest = max((len(each.places) for each in found), default=0)
        return sorted((each for each in found if len(each.places) == longest), key=self._rank)

    def kind_of(self, found: Found) -> Food:
        """The cheddar of "cheese, cheddar". With a choice of kinds it is the food in general."""
        others = [each for each in self.eaten if each.food and set(each.places).isdisjoint(found.places)]
        kinds = [each for each in others if each.food and found.food.id in self.lexicon.ancestors(each.food)]
        if len({each.food for each in kinds}) != 1 or not (food := kinds[0].food):
            return found.food
        places = kinds[0].places
        is_the_gloss = len(others) == 1 and any(
            places[0] in part.places
            and all(at in places or describes(self.words[at], None) for at in part.places)
            for part in self.glosses
        )
        return food if is_the_gloss or places[0] in self.name else found.food

    def other_kinds(self, found: Found) -> list[Found]:
        """Those that share a noun with it: "olej (řepkový či olivový)", "plain or almond flour"."""
        beside = [at for part in self.remarks if part.joint != "for" for at in part.places]
        if any("or" in self.words[at].means for at in self.name):
            beside += self.name
        beside = [at for at in beside if at not in found.places and at not in self.excused]
        if not beside or is_han(self.words[found.places[0]].folded):
            return []
        return [
            each
            for each in names_among(self.words, found.places, beside)
            if len(each.places) == 2
            and len(set(each.places) & set(found.places)) == 1
            and self._is_a_kind(each, found)
        ]

    def offers(self, places: Sequence[int]) -> bool:
        telling = (at for at in places if self.words[at].means or self.words[at].phrases)
        return any(self.passage.starts(meaning, at) for at in telling for meaning in _OFFERS)

    def _is_a_gloss(self, part: Part) -> bool:
        """A few words in brackets or after a comma, which may say which kind is meant."""
        words = [self.words[at] for at in part.places]
        if part.joint not in ("(", ",", ":") or not 0 < len(words) <= _LONGEST_GLOSS:
            return False
        if not all(word.folded.isalpha() for word in words) or self.offers(part.places):
            return False
        last = part.places[-1]
        goes_on = any(each.places[:1] == [last + 1] and each.joint in _GOING_ON for each in self.remarks)
        if goes_on or (last in self.excused and not self._is_free(last)):
            return False
        said = " ".join([word.text for word in words])
        is_done_to_it = any(tells_of_preparing(word.text) and not word.alone for word in words)
        return not is_done_to_it or not _SOLD_SO.isdisjoint(qualities_in(said))

    def _rank(self, found: Found) -> tuple[int, bool, int]:
        """The first choice, as a gloss has it. Czech has the main noun first, and the others last."""
        first = min(found.places)
        choice = sum("or" in word.means for word in self.words[:first])
        is_glossed = any(at not in self.name for at in found.places)
        return choice, not is_glossed, first if found.language == "cs" else -first

    def _shared_noun(self) -> list[int]:
        """The stock of "chicken or beef stock"."""
        for joint, is_bracketed, places in self.remarks[:1]:
            said = [self.words[at].folded for at in places[1:]]
            is_spelt = all(word.isalpha() and not is_han(word) for word in said)
            if joint == "or" and not is_bracketed and len(places) > 2 and is_spelt:
                return places[-1:]
        return []

    def _may_qualify(self, gloss: Part) -> bool:
        """ "flour, rye" is one food, and "salt, garlic" is two."""
        words = [self.words[at] for at in gloss.places]
        return gloss.is_bracketed or all("source" in word.means or not names_a_food(word) for word in words)

    def _takes_its_glosses(self, found: Found) -> bool:
        """Not where they list several foods: "beef (chuck, brisket)"."""
        if all(at in self.name for at in found.places):
            return True
        rest = [at for part in self.glosses for at in part.places if at not in found.places]
        others = (self.words[at] for at in rest if not describes(self.words[at], found.food))
        return not any(map(names_a_food, others)) and all(
            "ordinary" not in self.words[at].means for at in rest
        )

    def _is_free(self, place: int) -> bool:
        return any(term.kind == FREE and term.start <= place < term.end for term in self.passage.terms)

    def _is_whole(self, found: Found) -> bool:
        """Whether a name stands for its food here. One character is a name only beside a few others."""
        words, first = self.words, found.places[0]
        if len(found.places) > 1:
            # A cook grinds "almonds, ground" at home.
            is_glossed = first not in self.name and "ground" in qualities_in(words[first].text)
            return not (
                is_glossed and any(each.food and each.food.kind == "nut" for each in self.passage.terms)
            )
        beside = [words[at] for at in (first - 1, first + 1) if at in self.name and is_han(words[at].folded)]
        return not is_han(words[first].folded) or all("beside one character" in each.means for each in beside)

    def _is_a_kind(self, other: Found, found: Found) -> bool:
        """ "tomatoes, crushed" names no tin."""
        word = next(self.words[at] for at in other.places if at not in found.places)
        return bool(word.alone) or not tells_of_preparing(word.text)
