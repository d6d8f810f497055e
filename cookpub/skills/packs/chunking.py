"""Cutting Markdown at its headings and transcripts at their timestamps. A chunk is a run of whole lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cookpub.language.detection import HAN
from cookpub.skills.packs.results import ChunkType, SkillChunk
from cookpub.store.markdown import headings, lines, prose_lines

# In characters. Past this a chunk ends at the next blank line, and past twice this at the next line.
LONG = 3000
_HAN = re.compile(f"[{HAN}]")
_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?"
_FRACTION = r"(?:[.,]\d{1,3})?"
_CUE = re.compile(rf"\s*+({_CLOCK}){_FRACTION}\s*+-->")
_STAMP = re.compile(
    rf"[\s*#>-]*+(?:[\[(]({_CLOCK}){_FRACTION}(?:[\])]|\s*+[-–])|(\d\d?:\d\d:\d\d)(?!\d)|({_CLOCK})\s*+$)"
)


def chunk_markdown(text: str) -> list[SkillChunk]:
    rows = [line.text for line in lines(text)]
    header = _frontmatter_length(rows)
    # Blanked, or the line above the closing --- would be a heading.
    body = "\n" * header + "\n".join(rows[header:])
    starts: dict[int, str | None] = {header: None}
    starts |= {heading.line.number - 1: heading.text or None for heading in headings(body)}
    prose = {line.number - 1 for line in prose_lines(body)}
    return [
        *_chunks(rows[:header], {0: None}, set(), ChunkType.FRONTMATTER),
        *_chunks(rows, starts, prose, ChunkType.SECTION),
    ]


def chunk_transcript(text: str) -> list[SkillChunk]:
    """One chunk for each stamped line or subtitle cue, headed by its time."""
    rows = [line.text for line in lines(text)]
    stamps = _cues(rows) or _stamped_lines(rows)
    has_preamble = not (stamps and text.startswith("WEBVTT"))
    starts: dict[int, str | None] = {0: None} if has_preamble else {}
    return list(_chunks(rows, starts | stamps, set(range(len(rows))), ChunkType.TRANSCRIPT))


def has_timestamps(text: str) -> bool:
    return any(_CUE.match(line.text) or _STAMP.match(line.text) for line in lines(text))


def estimate_tokens(text: str) -> int:
    """One for each Han character, and one for every four others."""
    han = len(_HAN.findall(text))
    return han + (len(text) - han + 3) // 4


def _cues(rows: list[str]) -> dict[int, str]:
    starts = {}
    for number, row in enumerate(rows):
        if cue := _CUE.match(row):
            opens_block = number == 1 or (number > 1 and not rows[number - 2].strip())
            label = rows[number - 1].strip() if opens_block else ""
            starts[number - 1 if label and not _CUE.match(label) else number] = cue[1]
    return starts


def _stamped_lines(rows: list[str]) -> dict[int, str]:
    stamps = enumerate(map(_STAMP.match, rows))
    return {number: stamp[1] or stamp[2] or stamp[3] for number, stamp in stamps if stamp}


def _frontmatter_length(rows: list[str]) -> int:
    if not rows or rows[0].rstrip() != "---" or not re.match(r"[\w-]+:", "".join(rows[1:2])):
        return 0
    return next((number for number, row in enumerate(rows[1:], 2) if row.rstrip() == "---"), 0)


def _chunks(
    rows: list[str], starts: dict[int, str | None], breakable: set[int], kind: ChunkType
) -> Iterator[SkillChunk]:
    for start, end in pairwise([*sorted(starts), len(rows)]):
        for piece in _pieces(rows, start, end, breakable):
            if filled := [number for number in piece if rows[number].strip()]:
                content = "\n".join(rows[filled[0] : filled[-1] + 1])
                span = (filled[0] + 1, filled[-1] + 1)
                yield SkillChunk(kind, starts[start], content, *span, estimate_tokens(content))


def _pieces(rows: list[str], start: int, end: int, breakable: set[int]) -> Iterator[range]:
    length = 0
    for number in range(start, end):
        if number in breakable and length > (2 * LONG if rows[number].strip() else LONG):
            yield range(start, number)
            start, length = number, 0
        length += len(rows[number]) + 1
    yield range(start, end)
