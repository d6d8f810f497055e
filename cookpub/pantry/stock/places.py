"""What a cook calls the stock's zones."""

from cookpub.language.folding import fold
from cookpub.language.vocabulary import folded_words

_PLACES = {"cold": "fridge", "frozen": "freezer", "ambient": "cupboard", "daily": "household"}


def place_of(zone: str) -> str:
    """A zone that was added by hand keeps its own name."""
    return _PLACES.get(zone, zone)


def in_place(zone: str) -> str:
    if zone == "daily":
        return "among the household goods"
    if zone == "unknown":
        return "with no place yet"
    return f"in the {_PLACES[zone]}" if zone in _PLACES else f"in {zone}"


def zone_named(word: str) -> str | None:
    return next((zone for zone in _PLACES if fold(word) in (zone, *folded_words(f"places.{zone}"))), None)
