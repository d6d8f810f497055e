"""Remembering what was worked out for a word."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` is `work(key)`. Quicker than lru_cache: it keeps no order, and starts afresh when full."""

    def __init__(self, work: Callable[[K], V], most: int) -> None:
        self._work, self._most = work, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        self[key] = value = self._work(key)
        return value
