"""The facets that listing pages offer."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from cookpub.text.folding import czech_order
from cookpub.web.pages.details import readable

LABELS = {
    "type": "Type",
    "category": "Category",
    "tags": "Tags",
    "origin": "Origin",
    "cuisine": "Cuisine",
    "year": "Year",
    "vendor": "Vendor",
}
Counts = dict[str, list[tuple[str, int]]]


def values_of(row: Mapping[str, Any], facet: str) -> list[str]:
    return [str(value) for value in (row[facet] if facet == "tags" else [row[facet]]) if readable(value)]


def count_facets(rows: Iterable[Mapping[str, Any]]) -> Counts:
    """Each facet's values, the most used first."""
    counted: dict[str, Counter[str]] = {facet: Counter() for facet in LABELS}
    for row in rows:
        for facet, counts in counted.items():
            counts.update(values_of(row, facet))
    return {
        facet: sorted(counts.items(), key=lambda pair: (-pair[1], czech_order(pair[0])))
        for facet, counts in counted.items()
        if counts
    }
