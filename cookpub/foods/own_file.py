"""Editing cook/foods.csv. It may be kept in a spreadsheet, so only the rows that change are written anew."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from cookpub.foods.own_foods import as_id, delimiter_of, laid_over_package, name_in_id
from cookpub.foods.table import LANGUAGES, OWN_FOODS, Row, package_rows
from cookpub.language.folding import tidy
from cookpub.store.files import decode

_BOM = "\ufeff"
# A spreadsheet runs a cell that starts with one of these. No name is matched by them.
FORMULA_SIGNS = "=+-@ "


class _Line:
    def __init__(self, cells: list[str], text: str) -> None:
        self.cells, self.text, self._as_read = cells, text, list(cells)

    def written(self, delimiter: str, ending: str) -> str:
        if self.text and self.cells == self._as_read:
            return self.text
        kept, cells, out = "", self.cells, io.StringIO()
        if self.text and cells[: len(self._as_read)] == self._as_read:  # It has only gained cells.
            kept, cells = self.text.rstrip("\r\n"), ["", *cells[len(self._as_read) :]]
        csv.writer(out, delimiter=delimiter, lineterminator="\r\n").writerow(cells)
        return kept + out.getvalue().removesuffix("\r\n") + ending


class OwnFile:
    """A food may have several rows. Their names add up, and of other cells the last one holds."""

    def __init__(self, content: bytes | None) -> None:
        text = decode(content or b"", OWN_FOODS)
        self._bom, text = _BOM if text.startswith(_BOM) else "", text.removeprefix(_BOM)
        laid_over_package(text)  # It names the line of any fault.
        self._delimiter = delimiter_of(text)
        self._ending = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"
        self._lines = list(_lines_of(text, self._delimiter))
        if not self._filled():
            self._lines.append(_Line(["id", "cs", "en"], ""))
        self._header = self._filled()[0]

    def __bytes__(self) -> bytes:
        *texts, last = (line.written(self._delimiter, self._ending) for line in self._lines)
        ended = (text if text.endswith(("\r", "\n")) else text + self._ending for text in texts)
        return "".join([self._bom, *ended, last]).encode()

    def ids(self) -> list[str]:
        return list(dict.fromkeys(map(self._id_of, self._filled()[1:])))

    def names(self, id: str) -> list[tuple[str, str]]:
        """Each with its language."""
        return [
            (code, name) for line in self._rows(id) for code in LANGUAGES for name in self._names(line, code)
        ]

    def first_names(self, id: str) -> list[str]:
        """Those of the row that made the food. Later rows only add other names for it."""
        return [name for line in self._rows(id)[:1] for code in LANGUAGES for name in self._names(line, code)]

    def parent(self, id: str) -> str:
        return as_id(self.cells(id).get("parent", ""))

    def cells(self, id: str) -> Row:
        """What is filled in beside the names."""
        columns = [column for column in self._columns() if column not in ("", "id", *LANGUAGES)]
        return {each: cell for line in self._rows(id) for each in columns if (cell := self._cell(line, each))}

    def add_names(self, id: str, names: list[tuple[str, str]]) -> None:
        line = self._new_row(id)
        for code in dict(names):
            self._set_names(line, code, [name for language, name in names if language == code])

    def remove_names(self, id: str, gone: Collection[tuple[str, str]]) -> None:
        """A row that is left with nothing goes."""
        for line in self._rows(id):
            names = {code: self._names(line, code) for code in LANGUAGES}
            kept = {code: [name for name in names[code] if (code, name) not in gone] for code in LANGUAGES}
            if kept != names:
                for code in LANGUAGES:
                    self._set_names(line, code, kept[code])
                self._drop_if_empty(line)

    def set_cell(self, id: str, column: str, value: str) -> None:
        holding = [line for line in self._rows(id) if self._cell(line, column)]
        if value:
            self._set((holding or self._rows(id)[:1] or [self._new_row(id)])[-1], column, value)
            return
        for line in holding:
            self._set(line, column, "")
            if id in package_rows():
                self._drop_if_empty(line)

    def remove(self, id: str) -> None:
        for line in self._rows(id):
            self._lines.remove(line)

    def _filled(self) -> list[_Line]:
        return [line for line in self._lines if any(map(tidy, line.cells))]

    def _columns(self) -> list[str]:
        return [tidy(cell).lower() for cell in self._header.cells]

    def _rows(self, id: str) -> list[_Line]:
        return [line for line in self._filled()[1:] if self._id_of(line) == id]

    def _id_of(self, line: _Line) -> str:
        return as_id(self._cell(line, "id"))

    def _cell(self, line: _Line, column: str) -> str:
        with suppress(ValueError, IndexError):
            return tidy(line.cells[self._columns().index(column)])
        return ""

    def _names(self, line: _Line, code: str) -> list[str]:
        id = self._id_of(line)
        is_unnamed = id not in package_rows() and not any(self._cell(line, each) for each in LANGUAGES)
        if is_unnamed and code != "zh" and line is self._rows(id)[0]:
            return [name_in_id(id)]
        return list(filter(None, map(str.strip, self._cell(line, code).split("|"))))

    def _set_names(self, line: _Line, code: str, names: list[str]) -> None:
        if (cell := "|".join(names).lstrip(FORMULA_SIGNS)) != self._cell(line, code):
            self._set(line, code, cell)

    def _set(self, line: _Line, column: str, value: str) -> None:
        if column not in self._columns():
            self._header.cells.append(column)
        line.cells += [""] * (len(self._header.cells) - len(line.cells))
        line.cells[self._columns().index(column)] = value

    def _new_row(self, id: str) -> _Line:
        line = _Line([], "")
        self._set(line, "id", id)
        self._lines.append(line)
        return line

    def _drop_if_empty(self, line: _Line) -> None:
        if sum(bool(tidy(cell)) for cell in line.cells) == 1:
            self._lines.remove(line)


def _lines_of(text: str, delimiter: str) -> Iterator[_Line]:
    """A quoted cell may go on over several lines of the text."""
    lines, start = io.StringIO(text, newline="").readlines(), 0
    reader = csv.reader(lines, delimiter=delimiter)
    for cells in reader:
        yield _Line(cells, "".join(lines[start : reader.line_num]))
        start = reader.line_num
