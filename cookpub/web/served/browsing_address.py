"""What the address of /cook/entries asks for, and the addresses one tap away from it."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from cookpub.web.pages.facets import PARAMETERS, Choice

# Datasette leaves a name that starts with an underscore to plugins.
_FACETS = {f"_{parameter}": facet for facet, parameter in PARAMETERS.items()}
_UNDERSTOOD = {*_FACETS, "_search", "_sort", "_sort_desc", "_size", "_next", "_where", "_nofacet"}


@dataclass(frozen=True)
class Address:
    pairs: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, query_string: str) -> "Address":
        return cls(tuple(dict.fromkeys(parse_qsl(query_string, keep_blank_values=True))))

    def __str__(self) -> str:
        return urlencode(self.pairs)

    def get(self, name: str) -> str:
        return next((value for key, value in self.pairs if key == name), "")

    @property
    def is_for_cards(self) -> bool:
        """Anything that only a table can show, such as ?_facet= or ?_col=, gets Datasette's own page."""
        return all(key in _UNDERSTOOD or _is_column_filter(key) for key, _ in self.pairs)

    @property
    def chosen(self) -> list[Choice]:
        return [(_FACETS[key], value) for key, value in self.pairs if key in _FACETS and value]

    @property
    def datasettes_filters(self) -> list[tuple[str, str]]:
        return [(key, value) for key, value in self.pairs if key == "_where" or _is_column_filter(key)]

    def without(self, *names: str) -> "Address":
        return Address(tuple(pair for pair in self.pairs if pair[0] not in names))

    def adding(self, name: str, value: str) -> "Address":
        return Address((*self.pairs, (name, value)))

    def toggling(self, name: str, value: str) -> "Address":
        """Back at the first page. One time limit replaces another."""
        if (name, value) in self.pairs:
            return Address(tuple(pair for pair in self.pairs if pair != (name, value))).without("_next")
        replaced = [name] if _FACETS.get(name) == "minutes" else []
        return self.without("_next", *replaced).adding(name, value)


def _is_column_filter(key: str) -> bool:
    return not key.startswith("_") or "__" in key
