"""A JSON file that people and other tools also write: unknown keys, order and layout survive."""

import json
import re
from typing import Any

from cookpub.errors import BadFile
from cookpub.store import files
from cookpub.store.change import Change
from cookpub.store.conflicts import conflict_in

Json = dict[str, Any]
SIZE_LIMIT = 20 * files.MB
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", float: "a number"}


class JsonFile:
    def __init__(self, change: Change, path: str, seed: Json, shape: Json) -> None:
        """`seed` is the content of a new file. `shape` gives the kinds of the values that we rely on."""
        self.change = change
        self.path = path
        content = change.read(path, SIZE_LIMIT)
        self.exists = content is not None
        self._text = files.decode(content or b"", path)
        self.data = parse(self._text, path, shape) if self._text.strip() else {}
        _fill_in(self.data, seed)
        self._as_read = json.dumps(self.data)

    def save(self, timestamp: str, create: bool = False) -> None:
        if json.dumps(self.data) == self._as_read and (self.exists or not create):
            return
        if "meta" in self.data:
            self.data["meta"]["lastUpdated"] = timestamp
        indent = re.search(r'\n([ \t]+)"', self._text)
        text = json.dumps(self.data, ensure_ascii=False, indent=indent[1] if indent else 2) + "\n"
        if "\r\n" in self._text:
            text = text.replace("\n", "\r\n")
        self.change.write(self.path, text.encode(errors="backslashreplace"))


def parse(text: str, path: str, shape: Json) -> Json:
    try:
        data: Json = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise conflict_in(text, path) or BadFile(path, error.lineno, f"broken JSON: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise BadFile(path, None, "broken JSON: a number is too long, or it nests too deep.") from error
    _require_shape(data, shape, path, "the file")
    return data


def _require_shape(value: Any, shape: Any, path: str, place: str) -> None:
    """In a shape, "*" stands for any key, and a key that ends in "!" must be there."""
    kind = shape if isinstance(shape, type) else type(shape)
    fits = type(value) in (int, float) and abs(value) < 1e15 if kind is float else isinstance(value, kind)
    if not fits:
        raise BadFile(path, None, f"{place} should be {_KINDS[kind]}, not {json.dumps(value)[:40]}.")
    if isinstance(shape, list):
        for index, item in enumerate(value):
            _require_shape(item, shape[0], path, f"{place}[{index}]")
    elif isinstance(shape, dict):
        for spelled, inner in shape.items():
            for key in value if spelled == "*" else [spelled.removesuffix("!")]:
                if value.get(key) is not None or spelled[-1] in "!*":
                    _require_shape(
                        value.get(key), inner, path, key if place == "the file" else f"{place}.{key}"
                    )


def _fill_in(data: Json, seed: Json) -> None:
    for key, default in seed.items():
        if data.get(key) is None:
            data[key] = default
        elif isinstance(default, dict) and isinstance(data[key], dict):
            _fill_in(data[key], default)
