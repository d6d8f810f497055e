"""What the brew log and the cook log share: dated, rated records in a header's list."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from typing import TypeVar

from cookpub.errors import BadFile, CookpubError
from cookpub.store.document import Document, as_text, pair_in
from cookpub.store.header import Value
from cookpub.text.dates import parse_date
from cookpub.text.days import day_named
from cookpub.text.folding import fold, tidy, tidy_lines
from cookpub.text.numbers import json_number

T = TypeVar("T")
NUMBER = r"(\d{1,6}(?:[.,]\d{1,6})?|[.,]\d{1,6})"


class Fields:
    """A mapping read by any of each field's names. What cannot be read is None, with a complaint."""

    def __init__(self, mapping: Value) -> None:
        self.mapping = mapping if isinstance(mapping, dict) else {}
        self.spellings = {re.sub("[ -]", "_", fold(key)): key for key in self.mapping}
        self.taken: set[str] = set()
        self.complaints: list[str] = []

    def read(self, names: tuple[str, ...], parse: Callable[[str], T]) -> T | None:
        for name in names:
            key = self.spellings.get(name)
            if key is None or not (text := as_text(value := self.mapping[key])):
                continue
            try:
                if isinstance(value, dict):
                    raise ValueError("expected one value")
                parsed = parse(text)
            except ValueError as error:
                self.complaints.append(f"{key}: {error}")
            else:
                self.taken.add(key)
                return parsed
        return None

    def date(self) -> str | None:
        return self.read(("date", "datum", "day", "den"), lambda text: parse_date(text).isoformat())

    def rating(self) -> int | float | None:
        return self.read(("rating", "hodnoceni", "stars", "score"), parse_rating)

    def note(self) -> str | None:
        return self.read(("note", "notes", "poznamka", "poznamky", "comment"), str)

    def all_taken(self) -> bool:
        return all(key in self.taken or not as_text(value) for key, value in self.mapping.items())


def decimal_of(digits: str) -> Decimal:
    return Decimal(digits.replace(",", "."))


def plain(number: Decimal | int | float) -> str:
    """5, not 5.0 or 5E+0."""
    return f"{Decimal(str(number)).normalize():f}"


def parse_rating(text: str) -> int | float:
    if stars := re.fullmatch(r"([★⭐*]{1,5})☆{0,4}", fold(text)):
        return len(stars[1])
    found = re.fullmatch(NUMBER + r"(?: ?(?:/|z|of) ?5)?", fold(tidy(text)))
    if found and 1 <= (number := decimal_of(found[1])) <= 5 and (rating := json_number(number)):
        return rating
    raise ValueError(f'"{text}" is not a rating; write a number from 1 to 5, such as 4 or 4.5')


def typed(option: str, text: str | None, parse: Callable[[str], T]) -> T | None:
    """An option's value, or a refusal that names the accepted forms."""
    try:
        return None if text is None else parse(text)
    except ValueError as error:
        raise CookpubError("bad_field", f"--{option}: {error}.") from error


def day_typed(text: str | None, today: date) -> date:
    return typed("date", text, lambda typed: day_named(typed, today)) or today


def new_record(
    today: date, day: str | None, own: dict[str, Value], rating: str | None, note: str | None
) -> dict[str, Value]:
    stars = typed("rating", rating, parse_rating)
    record = {
        "date": day_typed(day, today).isoformat(),
        **own,
        "rating": plain(stars) if stars else None,
        "note": tidy_lines(note or "").strip(),
    }
    return {key: value for key, value in record.items() if value}


def log_key(document: Document, name: str) -> str:
    pair = pair_in(document.root, name)
    return str(pair[0].value) if pair else name


def records_in(document: Document, name: str) -> list[Fields]:
    """In the file's order. A lone record may stand without its list."""
    value = document.get(name)
    items = value if isinstance(value, list) else [value]
    return [fields for item in items if (fields := _record(item))]


def log_flaws(document: Document, name: str, read: Callable[[Fields], object]) -> Iterator[BadFile]:
    pair = pair_in(document.root, name)
    # Other people's notes use these keys for other things, such as `brews: 6`.
    if not pair or not isinstance(pair[1].value, list | dict):
        return
    for item in pair[1].items or ([pair[1]] if pair[1].pairs else []):
        if fields := _record(item.value):
            read(fields)
            complaints = fields.complaints
        else:
            complaints = [
                f'"{as_text(item.value) or ""}" is not a record; start it with `- date: YYYY-MM-DD`'
            ]
        for complaint in complaints:
            line = len(re.findall(r"\r\n?|\n", document.text[: document.header_start + item.start])) + 1
            yield BadFile(document.path, line, f"{name}: {complaint}.")


def _record(item: Value) -> Fields | None:
    """A mapping, a bare date, or a mapping under its date."""
    if isinstance(item, str):
        return Fields({"date": item}) if _is_date(item) else None
    if not isinstance(item, dict) or not item:
        return None
    key, inner = next(iter(item.items()))
    if len(item) == 1 and _is_date(key):
        return Fields({"date": key, **(inner if isinstance(inner, dict) else {"note": inner})})
    return Fields(item)


def _is_date(text: str) -> bool:
    try:
        return bool(parse_date(text))
    except ValueError:
        return False
