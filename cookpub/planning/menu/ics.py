"""A menu as a calendar file."""

from datetime import UTC, datetime, time, timedelta

import icalendar

from cookpub.planning.menu.phrases import said
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.wording import label_of, servings_of

# In whatever time zone the reader is.
_STARTS = {"breakfast": time(7), "lunch": time(12), "dinner": time(18)}
_FIRST_SEQUENCE = datetime(2025, 1, 1, tzinfo=UTC)


def calendar_of(planned: Planned, now: datetime) -> str:
    """A meal's id is its day and meal, so a second import replaces it."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//cookpub//menu//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", said("menu", planned.table.language))
    for slot in planned.shown:
        when = slot.when
        event, start = icalendar.Event(), datetime.combine(when.day, _STARTS[when.meal])
        event.add("uid", f"{when.day}-{when.meal}@cookpub")
        event.add("dtstamp", now.astimezone(UTC))
        # A calendar takes an event again only if this has grown.
        event.add("sequence", max(int((now - _FIRST_SEQUENCE).total_seconds()), 0))
        event.add("dtstart", start)
        event.add("dtend", start + timedelta(hours=1))
        event.add("transp", "TRANSPARENT")
        event.add("summary", label_of(slot, planned))
        if about := "\n".join(filter(None, [servings_of(slot, planned), *slot.reasons])):
            event.add("description", about)
        calendar.add_component(event)
    return str(calendar.to_ical().decode())
