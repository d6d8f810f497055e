"""When someone last said how much of a food there is. Whatever happened before that is in the count."""

from collections.abc import Iterable
from datetime import UTC, datetime

from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen

COUNTED = "counted"


def moment(time: datetime | None = None) -> str:
    """Now, or that time, written so that the moments of any two machines compare as text."""
    return (time or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def note_count(kitchen: Kitchen, counted: Iterable[Goods]) -> None:
    if new := dict.fromkeys((goods.key for goods in counted), moment()):
        kitchen.stock.data[COUNTED] = counts_in(kitchen.stock.data) | new


def counts_in(stock: Json) -> dict[str, str]:
    """Moments, by the key of the goods."""
    return stock.get(COUNTED) or {}


def counted_since(kitchen: Kitchen, since: str) -> set[str]:
    """The keys of the goods that were counted after that moment."""
    return {key for key, at in counts_in(kitchen.stock.data).items() if at > since}
