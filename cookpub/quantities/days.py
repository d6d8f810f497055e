"""Days as people say them: tomorrow, or Sunday."""

import re
from contextlib import suppress
from datetime import date, timedelta

from cookpub.language.folding import fold, tidy
from cookpub.quantities.dates import parse_date

# As they are stored. Monday is 0.
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_OTHER_NAMES = (
    "monday po pondeli 周一 星期一",
    "tuesday tues ut utery 周二 星期二",
    "wednesday st streda stredu 周三 星期三",
    "thursday thur thurs ct ctvrtek 周四 星期四",
    "friday pa patek 周五 星期五",
    "saturday so sobota sobotu 周六 星期六",
    "sunday ne nedele nedeli 周日 周天 星期日 星期天",
)
_FROM_TODAY = {
    -2: "predevcirem 前天",
    -1: "yesterday vcera 昨天",
    0: "today dnes dneska 今天",
    1: "tomorrow zitra 明天",
    2: "pozitri 后天",
}
_SPANS = {"weekdays": "mon-fri", "vsedni dny": "mon-fri", "工作日": "mon-fri"}
_SPANS |= {"weekend": "sat-sun", "vikend": "sat-sun", "周末": "sat-sun"}
_SHORT = {
    "cs": "po út st čt pá so ne",
    "en": "Mon Tue Wed Thu Fri Sat Sun",
    "zh": "周一 周二 周三 周四 周五 周六 周日",
}


def weekday_named(text: str) -> int | None:
    word = fold(tidy(text)).rstrip(".")
    return next(
        (day for day, short in enumerate(WEEKDAYS) if word in (short, *_OTHER_NAMES[day].split())), None
    )


def weekdays_named(text: str) -> list[int]:
    """From "ne", "po,st", "mon-fri" or "weekend". ValueError says what is not understood."""
    days: list[int] = []
    for part in fold(tidy(text)).split(","):
        ends = [weekday_named(end) for end in re.split("[-–]", _SPANS.get(part.strip(), part))]
        first, last = ends[0], ends[-1]
        if first is None or last is None or len(ends) > 2:
            raise ValueError(f'"{text}" is not a weekday; write it like sun, neděle or mon-fri')
        days += [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return days


def relative_day(text: str, today: date) -> date | None:
    """The day of a word such as yesterday."""
    word = fold(tidy(text))
    return next(
        (today + timedelta(days) for days, words in _FROM_TODAY.items() if word in words.split()), None
    )


def day_named(text: str, today: date) -> date:
    """A date, or a word such as yesterday."""
    return relative_day(text, today) or parse_date(text)


def day_ahead(text: str, today: date) -> date:
    """For a plan, where a weekday is the next such day, today included."""
    if (weekday := weekday_named(text)) is not None:
        return today + timedelta((weekday - today.weekday()) % 7)
    try:
        return _without_year(text, today) or day_named(text, today)
    except ValueError:
        if any(map(str.isdigit, text)):
            raise
    raise ValueError(f'"{text}" is not a date or a weekday; write it like sun, tomorrow or YYYY-MM-DD')


def _without_year(text: str, today: date) -> date | None:
    """The nearest such day, from "28. 12.", "28 Dec" or "12月28日", as a menu prints them."""
    written, days = tidy(text), []
    for year in (today.year - 1, today.year, today.year + 1):
        with suppress(ValueError):
            days.append(parse_date(f"{year}年{written}" if "月" in written else f"{written} {year}"))
    return min(days, key=lambda day: abs(day - today), default=None)


def likely(day: date) -> date:
    if not 1900 <= day.year < 3000:
        raise ValueError(f"the year {day.year} looks like a typo")
    return day


def short_weekday(weekday: int, language: str) -> str:
    return _SHORT.get(language, _SHORT["en"]).split()[weekday]


def short_day(day: date, language: str) -> str:
    spelled = {"cs": f"{day.day}. {day.month}.", "zh": f"{day.month}月{day.day}日"}
    return f"{short_weekday(day.weekday(), language)} {spelled.get(language) or f'{day.day} {day:%b}'}"
