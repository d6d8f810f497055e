"""What a note says of its plate: what kind it is, and what is served beside the dish."""

from collections.abc import Sequence

from cookpub.foods.catalogue import Foods
from cookpub.foods.values import Sentence
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words, folded_words, words
from cookpub.notebook.entry import Entry
from cookpub.recipes.reading.dishes import own_name
from cookpub.recipes.reading.links import note_links, without_links
from cookpub.recipes.values import Served, Serving
from cookpub.store.document import as_text

_PLATES, _SERVING = Words("plates"), Words("food_cues.serving", "food_cues.eating")
_BETWEEN_SIDES = pattern(r"(?i)[,;、]| (?:<joins.or>|<joins.and>) ")
_MOST_STATED, _LONGEST_TITLE = 8, 200


def serving_of(entry: Entry, body: str, sentences: Sequence[Sentence], foods: Foods) -> Serving:
    title, language = entry.title[:_LONGEST_TITLE], entry.language
    name = own_name(title)
    # "Řízek se salátem" is no salad, and a tag such as "pizza" may only tell what the dish goes on.
    plates = _PLATES.meanings_in(" | ".join([title, entry.cuisine or "", *entry.tags])) - {"whole"}
    if name and "part" not in _PLATES.meanings_of(name[-1]):
        plates |= _PLATES.meanings_in(" ".join(name))
    titled = foods.in_line(title, language).named
    beside = [each.food for sentence in sentences for each in sentence.mentions if each.is_beside]
    lines = (line for line in body.split("\n") if "[" in line and _SERVING.meanings_in(line))
    return Serving(
        plates=frozenset(plates),
        itself=_food_called(name, foods, language),
        titled=tuple(each.food for each in titled if each.food),
        stated=_stated(entry, foods),
        foods=tuple(dict.fromkeys(filter(None, beside))),
        links=tuple(link.target for line in lines for link in note_links(line)),
        has_more=None in beside,
    )


def _food_called(name: list[str], foods: Foods, language: str | None) -> str | None:
    """ "Dušená rýže" and "Mum's best rice" are rice, and "rice cakes" are not."""
    endings = (" ".join(name[-size:]) for size in (3, 2, 1) if size <= len(name))
    return next((food.id for ending in endings if (food := foods.match(ending, language))), None)


def _stated(entry: Entry, foods: Foods) -> tuple[Served, ...] | None:
    text = as_text(entry.document.get(*map(fold, words("titles.side key"))))
    if not text:
        return None
    if fold(text) in folded_words("titles.no side"):
        return ()
    # A recipe's own title may have a comma or an "and" in it.
    linked = [link.target for link in note_links(text)]
    plain = [part.strip() for part in _BETWEEN_SIDES.split(without_links(text)) if part.strip()]
    return tuple(
        Served(name, food.id if (food := foods.match(name, entry.language)) else None)
        for name in (*linked, *plain)[:_MOST_STATED]
    )
