"""A JSON file that people and other tools also write: unknown keys, order and layout survive."""

import json
import re
from functools import cached_property
from typing import Annotated, Any

import msgspec

from cookpub.errors import BadFile
from cookpub.store import files
from cookpub.store.change import Change
from cookpub.store.conflicts import conflict_in

Json = dict[str, Any]
Number = Annotated[float, msgspec.Meta(gt=-1e15, lt=1e15)]
SIZE_LIMIT = 20 * files.MB
_KINDS = {"object": "an object", "array": "a list", "str": "text", "bool": "true or false"}
_KINDS |= {"int": "a number", "float": "a number"}


class JsonFile:
    def __init__(self, change: Change, path: str, seed: Json, shape: Any) -> None:
        """`seed` is the content of a new file. `shape` gives the kinds of the values that we rely on."""
        self.change = change
        self.path = path
        content = change.read(path, SIZE_LIMIT)
        self.exists = content is not None
        self._text = files.decode(content or b"", path)
        self._seed = json.dumps(seed)
        self.data: Json = parse(self._text, path, shape) if self._text.strip() else {}
        _fill_in(self.data, seed)

    @cached_property
    def _as_read(self) -> str:
        """Worked out only for saving, since most files are only read."""
        data = json.loads(self._text.removeprefix("\ufeff")) if self._text.strip() else {}
        _fill_in(data, json.loads(self._seed))
        return json.dumps(data)

    def save(self, timestamp: str, create: bool = False) -> None:
        if json.dumps(self.data) == self._as_read and (self.exists or not create):
            return
        if "meta" in self.data:
            self.data["meta"]["lastUpdated"] = timestamp
        self.change.write(self.path, dumped_like(self.data, self._text))


def dumped_like(data: Json, earlier: str) -> bytes:
    """With the indent and line ends of an earlier text."""
    indent = re.search(r'\n([ \t]+)"', earlier)
    text = json.dumps(data, ensure_ascii=False, indent=indent[1] if indent else 2) + "\n"
    return (text.replace("\n", "\r\n") if "\r\n" in earlier else text).encode(errors="backslashreplace")


def parse(text: str, path: str, shape: Any) -> Any:
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise conflict_in(text, path) or BadFile(path, error.lineno, f"broken JSON: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise BadFile(path, None, "broken JSON: a number is too long, or it nests too deep.") from error
    require_shape(data, shape, path)
    return data


def require_shape(value: Any, shape: Any, path: str, place: str = "") -> None:
    """`shape` is a type that msgspec knows. It only checks: the value keeps its own keys and their order."""
    try:
        msgspec.convert(value, shape)
    except UnicodeEncodeError as error:
        raise BadFile(path, None, "broken JSON: a key is not Unicode text.") from error
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at `$")
        place = (place + inner.rstrip("`")).lstrip(".") or "it"
        raise BadFile(path, None, f"{place} {_in_plain_words(problem)}.") from error


def _in_plain_words(problem: str) -> str:
    if found := re.fullmatch(r"Expected `(\w+).*`, got `(\w+)`", problem):
        wanted, given = (_KINDS.get(kind, kind) for kind in found.groups())
        return f"should be {wanted}, not {given}"
    if found := re.fullmatch("Object missing required field `(.*)`", problem):
        return f'should have "{found[1]}"'
    return "should be a number of a likely size"


def _fill_in(data: Json, seed: Json) -> None:
    for key, default in seed.items():
        if data.get(key) is None:
            data[key] = default
        elif isinstance(default, dict) and isinstance(data[key], dict):
            _fill_in(data[key], default)
