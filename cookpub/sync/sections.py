"""What the stock and the shopping list have in common: records with amounts, in sections."""

from collections.abc import Iterator
from fractions import Fraction

from cookpub.pantry.counts import COUNTED
from cookpub.pantry.goods import amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.stock_shifts import KEPT_IN, flat_records
from cookpub.sync.disputes import Disputes
from cookpub.sync.values import aligned, identity_of, latest, merged


class Sections:
    def __init__(self, three: tuple[Json, Json, Json], key: str) -> None:
        self._three, self._key = three, key
        self.records = [flat_records(data, key) for data in three]
        self.all = [record for records in self.records for record in records]

    def aligned(self) -> Iterator[tuple[Json | None, Json | None, Json | None]]:
        return aligned(self.records[0], self.records[1], self.records[2], identity_of)

    def with_records(self, records: list[Json], disputes: Disputes) -> Json:
        """The rest of the file, merged, around these."""
        base, mine, theirs = (
            data
            | {
                self._key: {
                    name: section | {"items": []} for name, section in (data.get(self._key) or {}).items()
                }
            }
            for data in self._three
        )
        whole: Json = merged(
            base, mine, theirs, disputes, "", {"lastUpdated": latest, COUNTED: _latest_counts}
        )
        for record in map(dict, records):
            whole[self._key].setdefault(record.pop(KEPT_IN), {}).setdefault("items", []).append(record)
        return whole


def _latest_counts(_: Json | None, mine: Json | None, theirs: Json | None) -> Json:
    own, other = mine or {}, theirs or {}
    return {key: latest(None, own.get(key), other.get(key)) for key in other | own}


def added_up(base: Json, mine: Json | None, theirs: Json | None) -> Fraction | None:
    """In the base's unit. A record that is gone counts as 0. None where the amounts do not compare."""
    if not (start := amount_from(base.get("quantity"))):
        return None
    total = -start.value
    for side in filter(None, (mine, theirs)):
        if not (amount := amount_from(side.get("quantity"))) or (value := amount.to(start.unit)) is None:
            return None
        total += value
    return total


def amounts_differ(one: Json, other: Json) -> bool:
    return amount_from(one.get("quantity")) != amount_from(other.get("quantity"))
