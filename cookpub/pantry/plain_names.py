"""A food's name as a shopping list or a shelf has it, apart from the line that it came from."""

from cookpub.foods.catalogue import Food
from cookpub.language.declension import in_nominative
from cookpub.language.detection import language_of
from cookpub.language.endings import is_adjective
from cookpub.language.search_terms import searchable, words
from cookpub.language.stems import czech_stem, english_stem


def plain_name(name: str, food: Food) -> str:
    """ "mléka" as "mléko"."""
    if any(name in names[:1] for names in food.names.values()):
        return name
    english = list(map(english_stem, words(searchable(name))))
    if any(list(map(english_stem, each.split())) == english for each in food.names.get("en", ())):
        return name
    same = (each for each in food.names.get("cs", ()) if stems_of(each) == stems_of(name))
    return next(same, None) or _out_of_the_genitive(name, food)


def language_of_name(name: str, food: Food | None, likely: str | None = None) -> str:
    """The language in which it names its food. `likely` settles a name that two of them share."""
    stems = set(stems_of(name))
    naming = [
        language
        for language, names in (food.names.items() if food else ())
        if any(each in name or stems.issuperset(stems_of(each)) for each in names)
    ]
    likely = likely or language_of(name) or "en"
    return naming[0] if naming and likely not in naming else likely


def _out_of_the_genitive(name: str, food: Food) -> str:
    """ "čerstvého másla" as "čerstvé máslo". Where the form is in doubt, the name as it is."""
    parts = name.split(" ")
    listed = [word for each in food.names.get("cs", ()) for word in each.split() if not is_adjective(word)]
    listed += [each for each in food.names.get("cs", ()) if " " not in each]
    for index, word in enumerate(parts):
        noun = next((each for each in listed if stems_of(each) == stems_of(word)), None)
        if noun and word.isalpha():
            rest = parts[index + 1 :]
            plain = None if rest and is_adjective(rest[0]) else in_nominative(parts[:index], word, noun)
            return " ".join([*plain, *rest]) if plain else name
        if not is_adjective(word) and not word.endswith(("ě", "no", "bo")):
            break
    return name


def stems_of(name: str) -> list[str]:
    return [
        czech_stem(english_stem(word) if word.endswith("s") else word) for word in words(searchable(name))
    ]
