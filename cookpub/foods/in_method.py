"""The foods and allergens that each sentence of a method brings in."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from cookpub.foods import cues, method_roles, substitutes
from cookpub.foods.lexicon import DISH, FREE, ROOT, form_of
from cookpub.foods.method_roles import Making, Role
from cookpub.foods.table import food_set
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.foods.values import Mention, Sentence
from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import words

# A full stop before a small letter ends an abbreviation, and a line break before one is only a wrapped line.
_SENTENCE_END = pattern(
    r"[.!?。！？\n](?:(?<=\n)(?![ \t]*[a-zß-ÿčďěňřšťůž])|(?<=[。！？])|(?<!\n)(?=\s+[^\sa-zß-ÿčďěňřšťůž\d]))"
)
# A food's cues are looked for in all of its sentence, so an endless one is cut, at a pause if there is one.
_LONGEST = 600
_PIECE = pattern(rf".{{1,{_LONGEST}}}(?:[,;，；]|$)|.{{1,{_LONGEST}}}\s|.{{1,{_LONGEST}}}", re.S)
_LIST_MARK = pattern(r"^(?:[-*+>#]+\s+|\d+[.)](?:\s+|$))+")
_FLOUR = Mention(None, frozenset(), frozenset({"gluten"}))


def sentences_in(
    text: str, lexicon: TextLexicon, listed: Sequence[Passage], title: str
) -> Iterator[Sentence]:
    method = _Method(lexicon, listed, title)
    for sentence in _sentences(text):
        passage = cues.without_undone_denials(lexicon.passage(sentence), lexicon.language != "en")
        if (passage.terms or passage.cues) and (mentions := method.mentions_in(passage)):
            yield Sentence(_LIST_MARK.sub("", " ".join(sentence.split())), mentions)


def _sentences(text: str) -> list[str]:
    sentences, start = [], 0
    for end in [found.end() for found in _SENTENCE_END.finditer(text)] + [len(text)]:
        if end - start > _LONGEST:
            sentences += _PIECE.findall(text, start, end)
        elif end - start > 1 or not text[start:end].isascii():
            sentences.append(text[start:end])
        start = end
    return sentences


class _Method:
    def __init__(self, lexicon: TextLexicon, listed: Sequence[Passage], title: str) -> None:
        self._language = lexicon.language or "cs"
        self._lexicon, self._listed, self._title = lexicon, listed, title
        self._shortened, self._made = food_set("shortened"), food_set("own dishes") | food_set("stages")

    def mentions_in(self, passage: Passage) -> tuple[Mention, ...]:
        terms = passage.terms
        has_free = len(terms) > 1 and FREE in [term.kind for term in terms]
        mentions: list[Mention] = []
        for place, term in enumerate(terms):
            food, mention = term.food, term.mention
            if (not food and term.kind != DISH) or mention in mentions:
                continue
            word = passage.words[term.start]
            if term.kind == ROOT and is_han(word.folded):
                continue
            is_short = mention.food in self._shortened and term.end - term.start == 1
            if is_short and form_of(word.folded, self._language) in self._heads:
                continue
            role: Role | None = "in"
            if passage.cues and (cues.is_left_out(passage, place) or cues.is_figure_of_speech(passage, term)):
                continue
            if not food or food.id in self._made:
                role = method_roles.role_of_dish(passage, term, self._making)
            elif passage.cues:
                role = method_roles.role_of_food(passage, term)
            if len(terms) > 1 and (has_free or mention.allergens):
                mention = substitutes.as_described(passage, place, has_free)[0]
                mention = mention if mention.food or not food else mention._replace(food=food.id)
            if role == "in":
                mentions.append(mention)
            elif role:
                may = mention.allergens | mention.may if role == "beside" else mention.allergens
                mentions.append(Mention(mention.food, frozenset(), may, role == "beside"))
        if passage.cues and method_roles.implies_flour(passage) and not self._making.has_flour:
            mentions.append(_FLOUR)
        return tuple(mentions)

    @cached_property
    def _heads(self) -> set[str]:
        """The forms of the words by which a method may call the listed foods."""
        heads, lexicon = [], self._lexicon
        for line in self._listed:
            for term in line.terms:
                if not (food := term.food):
                    continue
                if food.parent == "nuts" or food.id == "peanuts":
                    heads += lexicon.words(" ".join(words("food_neighbours.nuts")))
                # "Butter the tin" never means the peanut butter, nor "ořechy" the nutmeg.
                elif food.kind not in ("nut", "seed", "spice", "sweet") or food.id.endswith("flour"):
                    heads.append(line.words[term.end - 1])
                    if lexicon.language != "en":  # "mouka pohanková"
                        heads.append(line.words[term.start])
        return {form_of(word.folded, self._language) for word in heads}

    @cached_property
    def _making(self) -> Making:
        title = self._lexicon.passage(self._title)
        # "Polévka s knedlíčky" is a soup.
        end = min(title.places("with"), default=len(title.words))
        titled = frozenset(method_roles.subject_of(title, term) for term in title.terms if term.start < end)
        terms = [term for line in self._listed for term in line.terms]
        foods, for_dough = [term.food for term in terms if term.food], tuple(food_set("for dough"))
        has_flour = any(food.kind == "flour" or food.id.endswith(for_dough) for food in foods)
        has_kernels = any(food.group in ("nuts", "legumes") for food in foods)
        return Making(titled, has_flour if terms else None, has_kernels)
