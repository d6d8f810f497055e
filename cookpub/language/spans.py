"""Stretches of a text, each as its start and its end."""

from collections.abc import Iterable

Span = tuple[int, int]
# A stretch, and what to write in its place.
Edit = tuple[int, int, str]
# Stands in for a character of markup, so that the others keep their places. Python counts it as white space.
HIDDEN = "\x1f"


def blanked(text: str, spans: list[Span]) -> str:
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], "…" * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Of two edits that overlap, only the first is made."""
    pieces, position = [], 0
    for start, end, new in sorted(edits):
        if start >= position:
            pieces += [text[position:start], new]
            position = end
    return "".join(pieces) + text[position:]
