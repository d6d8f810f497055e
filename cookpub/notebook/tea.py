"""A tea's own fields. They are free-form: one that cannot be read is just another field of the header."""

import re
from dataclasses import dataclass
from decimal import Decimal

from cookpub.notebook.brew_parameters import Parameters, parse_grams
from cookpub.notebook.entry import Entry
from cookpub.notebook.log_records import Fields
from cookpub.store.document import as_text
from cookpub.store.header import Value
from cookpub.text.database_ids import UUID
from cookpub.text.prices import Price, parse_price

PRICE_KEYS = ("price", "cena", "cost", "purchase_price")
_BREWING_KEYS = ("brewing", "priprava", "louhovani")


@dataclass(frozen=True)
class Tea:
    vendor: str | None
    year: int | None
    season: str | None
    cultivar: str | None
    storage: str | None
    price: Price | None
    grams: Decimal | None
    methods: dict[str, Parameters]
    # `brewing` is among them only if all of it was understood.
    read_keys: frozenset[str]

    @classmethod
    def of(cls, entry: Entry) -> "Tea":
        fields = Fields(entry.document.fields)
        return cls(
            vendor=fields.read(("vendor", "shop", "seller", "prodejce", "obchod", "dodavatel"), _name),
            year=fields.read(("year", "production_year", "harvest_year", "vintage", "rok", "rocnik"), _year),
            season=fields.read(("season", "harvest", "sezona", "sklizen", "sber"), _name),
            cultivar=fields.read(("cultivar", "kultivar", "odruda"), _name),
            storage=fields.read(("storage", "aging_conditions", "skladovani", "uskladneni"), _name),
            price=fields.read(PRICE_KEYS, parse_price),
            grams=fields.read(("grams", "grams_bought", "gramy", "gramu", "gramaz", "hmotnost"), parse_grams),
            methods=_methods(fields),
            read_keys=frozenset(fields.taken),
        )


def _name(text: str) -> str:
    if UUID.match(text):
        raise ValueError("a database id is not a name")
    return text


def _year(text: str) -> int:
    if not re.fullmatch(r"[12]\d{3}", text):
        raise ValueError(f'"{text}" is not a year')
    return int(text)


def _methods(header: Fields) -> dict[str, Parameters]:
    key = next((header.spellings[name] for name in _BREWING_KEYS if name in header.spellings), None)
    if key is None:
        return {}
    methods: dict[str, Parameters] = {}
    understood = True
    for own_name, value in _parameter_sets(header.mapping[key]):
        fields = Fields(value)
        name = own_name or fields.read(("name", "method", "nazev", "metoda", "zpusob"), str) or ""
        parameters = Parameters.read(fields)
        understood &= isinstance(value, dict) and fields.all_taken()
        if parameters != Parameters():
            methods[f"{name} {len(methods) + 1}".strip() if name in methods else name] = parameters
    if methods and understood:
        header.taken.add(key)
    return methods


def _parameter_sets(value: Value) -> list[tuple[str, Value]]:
    if isinstance(value, list):
        return [found for item in value for found in _parameter_sets(item)]
    if not isinstance(value, dict):
        return [("", value)] if as_text(value) else []
    named: list[tuple[str, Value]] = [
        (name, inner) for name, inner in value.items() if isinstance(inner, dict)
    ]
    loose: dict[str, Value] = {name: inner for name, inner in value.items() if not isinstance(inner, dict)}
    return [("", loose), *named]
