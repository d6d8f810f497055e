"""Which tea a line of a receipt names, and how much of it. A title may have figures: 2010 Dayi 7542."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.foods.plain_names import stems_of
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.store.slugs import slugify

_GRAMS = {"kg": "1000", "kilo": "1000", "公斤": "1000", "dkg": "10", "dag": "10", "deka": "10"}
_GRAMS |= {"oz": "28.35", "lb": "453.6", "lbs": "453.6", "斤": "500", "两": "50"}
_NUMBERS = {"半": "0.5", "两": "2"} | {han: str(value) for value, han in enumerate("一二三四五六七八九十", 1)}
_PACKS = (
    r"(?:(?:ks|pcs|kusy?|kusu|baleni|(?:balic|sac|vzor)(?:ek|k[uy])|plechovk[ay]|kolac[eu]?|cihl[ay]"
    r"|(?:cake|brick|pack|bag|tin|sample)s?|box|boxes)\b|[饼包罐盒袋])"
)
_WEIGHT = pattern(
    r"(?<![\d.,/])(\d{1,2}/[1-9]|\d{1,5}(?:[.,]\d{1,3})?|[半两一二三四五六七八九十]) ?"
    r"((?:gram[a-z]{0,2}|gr|g|kg|kilo|dkg|dag|deka|oz|lbs?)(?=x ?\d|[^a-z]|$)\.?|克|公斤|斤|两)"
)
_COUNT = r"(?<![\d.,/])([1-9]\d?|[两一二三四五六七八九十])"
_COUNTS = (
    pattern(_COUNT + r" ?[x×*](?![a-z])"),
    pattern(r"(?<![a-z])[x×*] ?([1-9]\d?)(?!\d)"),
    pattern(_COUNT + " ?" + _PACKS),
)
_PACKING = pattern(rf"(?<![a-z]){_PACKS}|\b(?:of|po|a|each)\b")
_TEA = pattern(r"\b(?:tea|caj[eiu]?)\b|茶叶?$")


class Named(NamedTuple):
    slug: str
    title: str
    year: int | None


class Wanted(NamedTuple):
    tea: Named
    grams: Decimal | None


def tea_in(line: str, teas: list[Named], is_other_food: Callable[[], bool]) -> Wanted | None:
    """A line that is also another food must give a weight and the whole title: ginger is not Ginger Tea."""
    text = re.sub(r"(?<![\d.,])(\d) (?=\d{3} ?g\b)", r"\1", fold(tidy(line)))
    readings = [*_readings(text), (text, None)]
    for is_loose, key in (
        (False, None),
        (False, _letters),
        (False, _stems),
        (True, _spelling),
        (True, _bare),
    ):
        for name, grams in readings:
            found = _matching(name, teas, key)
            if found and not ((is_loose or grams is None) and is_other_food()):
                return Wanted(_only(found, line), grams)
    return None


def resembling(name: str, teas: list[Named], is_whole: bool = False) -> list[Named]:
    """The teas whose title has all the words of a name, or the reverse; with `is_whole`, both."""
    words = set(_bare(fold(name)).split())
    titles = ((tea, set(_bare(fold(tea.title)).split())) for tea in teas)
    is_alike = all if is_whole else any
    return [tea for tea, own in titles if words and own and is_alike((words <= own, own <= words))]


def _readings(text: str) -> Iterator[tuple[str, Decimal | None]]:
    """Each name that is left when an amount is taken out, with that amount."""
    for weight in _WEIGHT.finditer(text):
        above, _, below = _NUMBERS.get(weight[1], weight[1]).replace(",", ".").partition("/")
        grams = round(Decimal(above) * Decimal(_GRAMS.get(weight[2].rstrip("."), 1)) / int(below or 1), 3)
        grams = -grams if re.search(r"(?:^| )-$", text[: weight.start()]) else grams
        rest = f"{text[: weight.start()]} {text[weight.end() :]}"
        yield rest.strip(" ,"), grams
        for count in (found for counter in _COUNTS for found in counter.finditer(rest)):
            name = f"{rest[: count.start()]} {rest[count.end() :]}"
            yield name.strip(" ,"), grams * int(_NUMBERS.get(count[1], count[1]))
    for counter in _COUNTS:
        yield counter.sub(" ", text), None
    yield re.sub(r"^\d{1,3} | \d{1,3}$", "", text), None


def _matching(name: str, teas: list[Named], key: Callable[[str], str] | None) -> list[Named]:
    if not key:
        return [tea for tea in teas if tea.slug == name and "-" in name]
    wanted = key(name)
    found = [tea for tea in teas if wanted and wanted in map(key, _names_of(tea))]
    # A slug of one word may also be several teas' title, and is then the only way to name its tea.
    return [tea for tea in found if tea.slug == name] or found


@cache
def _names_of(tea: Named) -> tuple[str, ...]:
    title = fold(tea.title)
    return (
        title,
        tea.slug.replace("-", " "),
        *([f"{tea.year} {title}", f"{title} {tea.year}"] if tea.year else []),
    )


def _only(found: list[Named], line: str) -> Named:
    if len(found) > 1:
        listed = "\n".join(f"{tea.slug}  {tea.title}" for tea in found)
        raise CookpubError("ambiguous", f'"{tidy(line)}" could be {len(found)} teas. Give a slug:', listed)
    return found[0]


@cache
def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name)


@cache
def _stems(name: str) -> str:
    return " ".join(stems_of(name))


@cache
def _spelling(name: str) -> str:
    """大红袍 is Da Hong Pao, and so is dahongpao."""
    return slugify(_TEA.sub(" ", _PACKING.sub(" ", name).strip())).replace("-", "")


@cache
def _bare(name: str) -> str:
    # A foreign name takes Czech endings too: senchy, Da Hong Paa, Longjingu.
    words = stems_of(_TEA.sub(" ", _PACKING.sub(" ", name).strip()))
    return " ".join(sorted(re.sub("(?<=..)[aeiouy]$", "", word) for word in words))
