"""What a place in a note stands under: its column's heading, else a line that leads to it, else a heading."""

from bisect import bisect_right

from cookpub.text.patterns import pattern

_HEADING, _TABLE_RULE = pattern(r" {0,3}#{1,6} "), pattern(r"(?=.*\|)[ >|:-]*-[ |:-]*")
_DIGIT = pattern(r"\d")
_LONGEST_LABEL = 50


class LabelsAbove:
    def __init__(self, text: str) -> None:
        self._text = text
        self._starts: list[int] = []
        # For each line: its table's headings, and its labels with the nearest first.
        self._labels: list[tuple[list[str], tuple[str, str]]] = []
        start, heading, lead, columns, previous, is_lead_used = 0, "", "", list[str](), "", False
        for line in text.split("\n"):
            if "|" not in line:
                columns = []
            if _HEADING.match(line):
                heading, lead = line[:_LONGEST_LABEL], ""
            elif not line.strip() and is_lead_used:
                lead = ""
            self._starts.append(start)
            self._labels.append((columns, (lead, heading)))
            if "|" in line and _TABLE_RULE.fullmatch(line):
                columns = _cells(previous)
            elif line.strip("=- "):
                is_label = len(line) <= _LONGEST_LABEL and "|" not in line
                is_label = is_label and (line.rstrip("* ").endswith(":") or not _DIGIT.search(line))
                is_lead_used = not (is_label and (not lead or line.rstrip("* ").endswith(":")))
                lead = lead if is_lead_used else line
            start, previous = start + len(line) + 1, line

    def column(self, place: int) -> str:
        line = bisect_right(self._starts, place) - 1
        if not (columns := self._labels[line][0]):
            return ""
        number = len(_cells(self._text[self._starts[line] : place + 1])) - 1
        return columns[number] if number < len(columns) else ""

    def headings(self, place: int) -> tuple[str, str]:
        return self._labels[bisect_right(self._starts, place) - 1][1]


def _cells(row: str) -> list[str]:
    return row.replace("\\|", "").lstrip("> ").removeprefix("|").split("|")
