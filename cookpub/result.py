"""What results have in common: they are frozen dataclasses, and their fields are their JSON."""

from collections.abc import Iterable, Iterator
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from datetime import date
from pathlib import PurePath
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform

R = TypeVar("R")
# Metadata for a field that `as_json` leaves out.
PYTHON_ONLY = {"json": "never"}
# And for one that it leaves out while it is None.
IF_SET = {"json": "if set"}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Result:
    """Every subclass is a frozen dataclass.

    They share these methods, since generating them takes a millisecond a class, and a command loads dozens.
    """

    _fields: ClassVar[dict[str, Field[Any]]]
    _positional: ClassVar[list[str]]
    # The keys that `as_brief` leaves out.
    _not_in_brief: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or dataclass would spend time making one up.
        made: Any = dataclass(cls, init=False, repr=False, eq=False)
        cls._fields = {each.name: each for each in fields(made)}
        cls._positional = [each.name for each in fields(made) if not each.kw_only]

    def __init__(self, *values: Any, **named: Any) -> None:
        given = dict(zip(self._positional, values, strict=False), **named)
        for name in self._fields.keys() - given.keys():
            if (default := self._fields[name].default) is MISSING:
                raise TypeError(f"{type(self).__name__} needs {name}")
            named[name] = given[name] = default
        if len(values) + len(named) != len(self._fields):
            raise TypeError(f"{type(self).__name__} takes {', '.join(self._fields)}")
        vars(self).update(given)

    def __setattr__(self, name: str, value: Any) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name, each in self._fields.items() if each.repr)
        return f"{type(self).__name__}({', '.join(shown)})"

    def _compared(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name, each in self._fields.items() if each.compare)

    def as_json(self) -> dict[str, Any]:
        """What the command prints with --json."""
        return {
            name: as_json(value)
            for name, each in self._fields.items()
            for value in [getattr(self, name)]
            if not each.metadata or (each.metadata == IF_SET and value is not None)
        }

    def as_brief(self) -> dict[str, Any]:
        """What a model is told, with --brief or over MCP."""
        return {key: value for key, value in self.as_json().items() if key not in self._not_in_brief}


class Stored(Result):
    """A record of a file that people and other tools write too. Its JSON keeps their keys."""

    stored: dict[str, Any] = field(repr=False)

    def as_json(self) -> dict[str, Any]:
        return {key: as_json(value) for key, value in self.stored.items()}


class Itemised(Result, Generic[R]):
    """A result whose JSON has its list under `items`. It can be used as that list."""

    items: list[R]

    def __iter__(self) -> Iterator[R]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> R:
        return self.items[index]


class Listing(list[R]):
    """A list of results, with a word on anything that had to be left out of it."""

    def __init__(self, results: Iterable[R] = (), warnings: Iterable[str] = (), held_back: int = 0) -> None:
        super().__init__(results)
        self.warnings = list(warnings)
        # How many recipes `without` left out only because cookpub is not sure what is in them.
        self.held_back = held_back

    def as_json(self) -> list[Any]:
        return [as_json(result) for result in self]

    def as_brief(self) -> dict[str, Any]:
        found = {"summary": f"{getattr(self, 'total', len(self))} found", "items": list(map(as_brief, self))}
        return {**found, "held_back": self.held_back} if self.held_back else found


def as_brief(value: Any) -> Any:
    return value.as_brief() if isinstance(value, Result | Listing) else as_json(value)


def as_json(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "as_json"):
        return value.as_json()
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, PurePath) else [as_json(item) for item in value]
