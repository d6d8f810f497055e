import os
import subprocess
from datetime import UTC, datetime

import icalendar


def calendar(book, zone, *options):
    command = book.command("menu", "show", "--format", "ics", *options)
    done = subprocess.run(command, env=os.environ | {"TZ": zone}, capture_output=True, check=True)
    return icalendar.Calendar.from_ical(done.stdout)


def test_dinner_is_at_six_by_this_machines_clock_on_both_sides_of_summer_time(book):
    for day in ("2027-03-27", "2027-03-28"):
        book.run("menu", "set", day, "--note", "U babičky")
    events = calendar(book, "CET-1CEST,M3.5.0,M10.5.0/3", "--start", "2027-03-27").walk("VEVENT")
    assert [(event.decoded("dtstart"), event.decoded("dtend").hour) for event in events] == [
        (datetime(2027, 3, 27, 17, tzinfo=UTC), 18),
        (datetime(2027, 3, 28, 16, tzinfo=UTC), 17),
    ]


def test_an_empty_week_is_a_calendar_with_a_component_and_no_event(book):
    assert [each.name for each in calendar(book, "UTC").walk()] == ["VCALENDAR", "VTIMEZONE", "STANDARD"]
