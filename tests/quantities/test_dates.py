from datetime import date

import pytest

from cookpub.language.vocabulary import languages, words
from cookpub.quantities.dates import parse_date
from cookpub.quantities.days import WEEKDAYS, day_ahead, short_day, weekday_named


@pytest.mark.parametrize(
    "text",
    [
        "2026-3-19",
        "19.3.2026",
        "19. března 2026",
        "19/03/2026",
        "3/19/2026",
        "2026年3月19日",
        "March 19th, 2026",
    ],
)
def test_dates(text):
    assert parse_date(text) == date(2026, 3, 19)


@pytest.mark.parametrize("text", ["1/2/2026", "31.2.2026", "19 Smarch 2026", "soon", ""])
def test_dates_are_never_guessed(text):
    with pytest.raises(ValueError, match="YYYY-MM-DD"):
        parse_date(text)


def test_every_name_of_a_month_and_a_weekday():
    for month in range(1, 13):
        assert {parse_date(f"5 {name} 2026") for name in words(f"dates.month {month}")} == {
            date(2026, month, 5)
        }
    for number, weekday in enumerate(WEEKDAYS):
        assert set(map(weekday_named, words(f"dates.{weekday}"))) == {number}


@pytest.mark.parametrize("language", languages())
def test_a_day_as_a_menu_prints_it_is_read_back(language):
    weekday, _, rest = short_day(date(2026, 12, 28), language).partition(" ")
    assert day_ahead(weekday, date(2026, 12, 24)) == day_ahead(rest, date(2027, 1, 2)) == date(2026, 12, 28)
