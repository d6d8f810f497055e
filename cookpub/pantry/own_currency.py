"""The household's own currency, which is what a price with no sign is in."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cookpub.errors import BadFile
from cookpub.pantry.json_file import Json, JsonFile
from cookpub.pantry.kitchen import FOLDER, Kitchen
from cookpub.pantry.spending import currency_in
from cookpub.text.currencies import CROWNS, currency_of

# One or two receipts in euros may be a holiday.
_RECEIPTS_FOR_A_HABIT = 3


def own_currency(kitchen: Kitchen) -> str:
    """The profile's, or the one that groceries were written in from the start.

    Empty for crowns, and where nothing tells: then bare prices stay bare.
    """
    stated = ""
    with suppress(BadFile):  # A broken profile must not stop anyone's shopping.
        stated = currency_in(JsonFile(kitchen.change, f"{FOLDER}/profile.json", {}, Json).data)
    own = currency_of(stated or _habit(kitchen))
    return "" if own == CROWNS else own


def in_own_currency(record: Json, own: str) -> Json:
    """A purchase that names its currency. One with a line in crowns and no currency was paid in crowns."""
    if not own or currency_in(record):
        return record
    named = {currency_of(written) for line in record.get("items") or [] if (written := currency_in(line))}
    return record | {"currency": CROWNS if CROWNS in named else own}


def _habit(kitchen: Kitchen) -> str:
    currencies = _of_grocery_receipts(kitchen)
    first = list(islice(currencies, _RECEIPTS_FOR_A_HABIT))
    if len(first) < _RECEIPTS_FOR_A_HABIT or len(set(first)) > 1 or first[0] == CROWNS:
        return ""
    counts = Counter([*first, *currencies])
    return first[0] if counts[first[0]] * 2 > counts.total() else ""


def _of_grocery_receipts(kitchen: Kitchen) -> Iterator[str]:
    """Oldest first. Tea is often ordered from abroad, so it tells nothing."""
    for month in kitchen.names_in("history"):
        with suppress(BadFile):
            for record in kitchen.month(month).data["records"]:
                if any(line.get("price") and not line.get("tea") for line in record.get("items") or []):
                    yield currency_of(currency_in(record))
