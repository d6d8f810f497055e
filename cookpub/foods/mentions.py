"""Every food that an ingredient line or a method names, and whether a line holds anything else."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from cookpub.foods import cues, method_roles, substitutes
from cookpub.foods.hints import DISH, FREE, IDIOM, TOOL
from cookpub.foods.naming import Names, is_han
from cookpub.foods.plain_words import FORMS, SHAPES
from cookpub.foods.table import Food, listed
from cookpub.foods.terms import FOOD, ROOT, Lexicon, Term, Word, terms_in
from cookpub.foods.values import Mention, Mentions, Sentence
from cookpub.language.folding import tidy_lines
from cookpub.language.patterns import pattern

_MARKUP = (
    r"!\[[^\]]*+\]\([^)]*+\)|\((?<=\]\()(?:[^()]|\([^()]*+\))*+\)|https?://\S+|<!--.*?-->|</?[a-zA-Z][^<>]*+>"
    r"|&\w+;|\{[{%][^{}]*+[%}]\}"
)
# With no link definitions to look for, every branch starts with a plain sign, and the search is much faster.
_MARKUP_OR_DEFINITION = pattern(rf"{_MARKUP}|^ *\[[^\]]++\]: .*?$", re.S | re.M)
_MARKUP_ALONE = pattern(_MARKUP, re.S)
_MAY_HOLD_MARKUP = ("](", "]: ", "://", "<", "&", "{")
# A full stop before a small letter ends an abbreviation, and a line break before one is only a wrapped line.
_SENTENCE_END = pattern(
    r"[.!?。！？\n](?:(?<=\n)(?![ \t]*[a-zß-ÿčďěňřšťůž])|(?<=[。！？])|(?<!\n)(?=\s+[^\sa-zß-ÿčďěňřšťůž\d]))"
)
# A food's cues are looked for in all of its sentence, so an endless one is cut, at a pause if there is one.
_LONGEST = 600
_PIECE = pattern(rf".{{1,{_LONGEST}}}(?:[,;，；]|$)|.{{1,{_LONGEST}}}\s|.{{1,{_LONGEST}}}", re.S)
# A longer one is no ingredient: it is read as a method is, which is quicker, and stays unchecked.
_LONGEST_LINE = 2000
_LIST_MARK = pattern(r"^(?:[-*+>#]+\s+|\d+[.)](?:\s+|$))+")
# A method often shortens a listed "rice noodles" or "kokosové mléko" to one of these.
_SHORTENED = frozenset(
    listed("""milk butter cream yogurt cheese wheat-flour pasta spaghetti noodles bread tortilla mayonnaise
    nuts stock oats breadcrumbs wine mustard soy-sauce chocolate egg sausage""")
)
_FOR_DOUGH = pattern("(?:flour|starch|dough|pastry|meal|semolina|oats|yeast|baking-powder)$")
# "Curry (koření)" only says which curry is meant.
_SPICE = frozenset(listed("koreni spice seasoning"))


class Reader:
    def __init__(self, names: Names, get: Callable[[str], Food | None]) -> None:
        self._lexicons = {language: Lexicon(names, get, language) for language in ("cs", "en", None)}
        # A recipe's lines are read for themselves, and again as the background of its method.
        self._phrase = lru_cache(maxsize=64)(self._cut)

    def _lexicon(self, language: str | None) -> Lexicon:
        return self._lexicons.get(language) or self._lexicons[None]

    def _cut(self, line: str, language: str | None) -> tuple[list[Word], list[Term]]:
        words = self._lexicon(language).words(_readable(line))
        return words, terms_in(words)

    def line(self, text: str, language: str | None) -> Mentions:
        if len(text) > _LONGEST_LINE:
            sentences = self.prose(text, language)
            return Mentions(tuple(mention for _, several in sentences for mention in several), is_known=False)
        return _in_line(*self._phrase(text, language))

    def prose(
        self,
        text: str,
        language: str | None,
        listed: Sequence[str] = (),
        title: str = "",
    ) -> Iterator[Sentence]:
        """Each sentence with the foods that it brings in."""
        lexicon = self._lexicon(language)
        lines = [self._phrase(line[:_LONGEST_LINE], language) for line in listed]
        named = [(words, term) for words, terms in lines for term in terms]
        making = _making(lexicon.words(title), named)
        heads = _heads(named, lexicon, language == "en")
        for sentence in _sentences(_readable(text)):
            if mentions := _in_sentence(lexicon.words(sentence), making, heads, language == "en"):
                yield Sentence(_LIST_MARK.sub("", " ".join(sentence.split())), tuple(mentions))

    def foods_in(self, text: str, language: str | None) -> list[str]:
        sentences = self.prose(text, language)
        mentions = [mention for _, several in sentences for mention in several]
        if cues.is_like_a_line(text):
            mentions += self.line(text, language).named
        return list(dict.fromkeys(mention.food for mention in mentions if mention.food))


def _in_line(words: list[Word], terms: list[Term]) -> Mentions:
    folded = [word.folded for word in words]
    if terms and not cues.ALTERNATIVES.isdisjoint(folded):
        terms = _with_shared_heads(words, terms)
    possible = cues.possible_among(words)
    mentions: list[Mention] = []
    # Words that turn out to be read, although no name covers them.
    others: list[Term] = []
    kinds = [term.kind for term in terms]
    is_known = FOOD in kinds or TOOL in kinds or not any(map(str.isalpha, folded))
    for place, term in enumerate(terms):
        if term.kind in (IDIOM, TOOL, FREE):
            continue
        if "denial" in possible and cues.is_left_out(words, terms, place):
            continue
        if place and cues.is_purpose(words, terms[place - 1], term):
            continue
        if mentions and cues.is_a_moment(words, term):
            others.append(Term(term.start, term.end, IDIOM, term.food, term.allergens))
            continue
        is_measure = "comparison" in possible and cues.is_measure(words, term)
        if is_measure and any(other.food for other in terms if other is not term):
            continue
        mention, is_usual = _mention(words, terms, place, FREE in kinds)
        mentions.append(mention)
        is_known = is_known and is_usual and term.kind == FOOD
        if (other := substitutes.other_kind(words, terms, place)) and other.food:
            mentions.append(Mention(other.food.id, other.food.allergens, other.food.may))
            others.append(other)
    return Mentions(tuple(mentions), is_known and _is_all_read(words, terms + others))


def _in_sentence(
    words: list[Word], making: method_roles.Making, heads: set[str], is_english: bool
) -> list[Mention]:
    terms, possible = terms_in(words), cues.possible_among(words)
    if not terms and "flouring" not in possible:
        return []
    has_free = len(terms) > 1 and FREE in [term.kind for term in terms]
    mentions = []
    # Once a food is in with all that it has, naming it again adds nothing.
    settled = set()
    for place, term in enumerate(terms):
        if food := term.food:
            if food.id in settled:
                continue
            is_short = food.id in _SHORTENED and term.end - term.start == 1
            if is_short and words[term.start].forms[is_english] in heads:
                continue
        elif term.kind != DISH:
            continue
        if "denial" in possible and cues.is_left_out(words, terms, place):
            continue
        if cues.is_figure_of_speech(words, term, possible):
            continue
        if role := method_roles.role_of(words, term, making, possible):
            mention = _mention(words, terms, place, has_free)[0]
            _, allergens, may = mention
            if role != "in":
                allergens, may = frozenset(), allergens | may if role == "beside" else allergens
            mentions.append(Mention(food.id if food else None, allergens, may))
            if food and allergens == food.allergens and may == food.may:
                settled.add(food.id)
    if "flouring" in possible and not making.has_flour and method_roles.implies_flour(words, terms):
        mentions.append(Mention(None, frozenset(), frozenset({"gluten"})))
    return mentions


def _readable(text: str) -> str:
    if not text.isascii() or "\r" in text:
        text = tidy_lines(text).replace("\xad", "").replace("\u200b", "")
    for sign in _MAY_HOLD_MARKUP:
        if sign in text:
            return (_MARKUP_OR_DEFINITION if "]: " in text else _MARKUP_ALONE).sub("", text)
    return text


def _sentences(text: str) -> list[str]:
    sentences, start = [], 0
    for end in [found.end() for found in _SENTENCE_END.finditer(text)] + [len(text)]:
        if end - start > _LONGEST:
            sentences += _PIECE.findall(text, start, end)
        elif end - start > 1 or not text[start:end].isascii():
            sentences.append(text[start:end])
        start = end
    return sentences


def _making(title: list[Word], named: list[tuple[list[Word], Term]]) -> method_roles.Making:
    # "Polévka s knedlíčky" is a soup.
    end = next((at for at, word in enumerate(title) if word.folded in ("s", "se", "with")), len(title))
    titled = frozenset(method_roles.subject_of(title, term) for term in terms_in(title[:end]))
    foods = [term.food for _, term in named if term.food]
    has_flour = any(food.kind == "flour" or _FOR_DOUGH.search(food.id) for food in foods)
    has_kernels = any(food.group in ("nuts", "legumes") for food in foods)
    return method_roles.Making(titled, has_flour if named else None, has_kernels)


def _heads(named: list[tuple[list[Word], Term]], lexicon: Lexicon, is_english: bool) -> set[str]:
    """The forms of the words by which a method may call the listed foods."""
    heads: set[str] = set()
    for words, term in named:
        if not (food := term.food):
            continue
        if food.parent == "nuts" or food.id == "peanuts":
            heads.update(word.forms[is_english] for word in lexicon.words("nuts ořechy oříšky"))
        # "Butter the tin" never means the peanut butter, nor "ořechy" the nutmeg.
        elif food.kind not in ("nut", "seed", "spice", "sweet") or food.id.endswith("flour"):
            heads.add(words[term.end - 1].forms[is_english])
            if not is_english:  # mouka pohanková
                heads.add(words[term.start].forms[0])
    return heads


def _mention(words: list[Word], terms: list[Term], place: int, has_free: bool) -> tuple[Mention, bool]:
    """What a term brings in, and whether it is the usual product that the table describes."""
    term = terms[place]
    food = term.food
    allergens, may = (food.allergens, food.may) if food else (frozenset(), term.allergens)
    is_usual = bool(food and food.is_checked)
    if len(terms) > 1:
        source = substitutes.source_of(words, terms, place)
        if food and source and substitutes.is_made_of(food, source):
            return Mention(None, frozenset(), frozenset()), True
        if food and source and food.id in ("lettuce", "pasta") and source.id != food.id:
            # Czech "rybí salát" is a salad of many things, and "česneková pasta" is a paste.
            is_usual = words[term.start].folded[:5] != "salat"
        if has_free and (free := substitutes.free_from(words, terms, place)):
            # What replaces milk or egg is often soy or cashews.
            is_usual = is_usual and (free == {"gluten"} or free.isdisjoint(allergens))
            allergens, may = allergens - free, may - free
    return Mention(food.id if food else None, allergens, may), is_usual


def _with_shared_heads(words: list[Word], terms: list[Term]) -> list[Term]:
    """Reads "soy or fish sauce" as two sauces, and "plain or almond flour" as two flours."""
    terms = list(terms)
    for term, following in zip(terms[:], [*terms[1:], None], strict=True):
        first = term.start - 2
        if first < 0 or words[first + 1].folded not in cues.ALTERNATIVES or is_han(words[first].folded):
            continue
        last = following.end if term.kind == FREE and following else term.end
        earlier = next((other for other in terms if other.start <= first < other.end), None)
        if last - term.start < 2 or (earlier and earlier.start < first):
            continue
        shared = terms_in([words[first], words[last - 1]])
        whole = next((one for one in shared if one.end - one.start == 2), None)
        if whole and earlier:
            terms.remove(earlier)
        is_alone = not any(other.food and other.end <= first + 1 for other in terms)
        if found := whole or (shared[-1] if shared and shared[-1].start and is_alone else None):
            terms.append(found.at(first))
    return sorted(terms, key=lambda term: term.start)


def _is_all_read(words: list[Word], terms: list[Term]) -> bool:
    """Whether every word is part of a term, is plain, or only says what something is for."""
    read: set[int] = set()
    for term in terms:
        if term.kind not in (ROOT, DISH):
            read.update(range(term.start, term.end))
        end = term.end
        if end + 2 >= len(words) or not (term.food and term.food.kind in ("spice", "herb")):
            continue
        aside = [word.folded for word in words[end : end + 3]]
        if (aside[0], aside[2]) == ("(", ")") and aside[1] in _SPICE:
            read.add(end + 1)
    is_excused = False
    for place, word in enumerate(words):
        if word.folded in cues.PURPOSES or word.folded in cues.WITHOUT:
            is_excused = True
        elif not word.folded.isalpha() or word.folded in cues.JOINS or place in read:
            is_excused = False
        elif word.folded in SHAPES and place - 1 in read:
            return False
        elif not word.is_plain:
            beside_food = word.folded in FORMS and (place - 1 in read or place + 1 in read)
            if not (is_excused or beside_food):
                return False
            is_excused = False
    return True
