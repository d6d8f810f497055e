"""Patterns that are compiled when first used: there are over a hundred, and a command needs few of them."""

import re
from typing import Any, cast

_COPIED = ("search", "match", "fullmatch", "findall", "finditer", "split", "sub", "subn")
_COPIED_DATA = ("pattern", "flags", "groups", "groupindex")


class _Compiled:
    """Holds a compiled pattern's methods. With no `__getattr__`, Python finds them faster."""


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        compiled = re.compile(self._source, self._flags)
        for each in (*_COPIED, *_COPIED_DATA):
            setattr(self, each, getattr(compiled, each))
        self.__class__ = _Compiled  # type: ignore[assignment]
        return getattr(compiled, name)


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Lazy(source, flags))
