"""A recipe's amounts on its page, at the size that was asked for and ready for any other."""

from collections.abc import Iterator
from fractions import Fraction
from html import escape
from typing import Any

from cookpub.recipes.reading.method import mentions
from cookpub.recipes.reading.scalable import list_passages, method_passages
from cookpub.recipes.reading.servings import servings_from, servings_in
from cookpub.recipes.scaling.scaling import edited, edits_of
from cookpub.recipes.scaling.writing import Edit
from cookpub.recipes.values import Item
from cookpub.store.markdown import prose_lines
from cookpub.web.pages import marks
from cookpub.web.pages.scaling_plan import ScalingPlan
from cookpub.web.pages.slots import Slots
from cookpub.web.pages.stated_servings import Statement, statement_in
from cookpub.web.pages.wording import Wording

FACTORS = {"½": Fraction(1, 2), "1": Fraction(1), "2": Fraction(2), "3": Fraction(3)}


class Amounts:
    def __init__(self, body: str, items: list[Item], t: Wording) -> None:
        self._t, self._not_scaled = t, f" ({t('not scaled')})"
        found = mentions(body, items) if items else []
        self._passages = [*list_passages(items), *method_passages(body, items, found)]
        self._plan = ScalingPlan(self._passages)
        self._statements = list(self._stated_in(body, items)) if self._plan.spans else []
        stated = (span for statement in self._statements for span in statement.spans())
        self._slots = Slots(body, [*self._plan.spans, *stated])
        self.can_scale = 0 < len(self._slots) < marks.MOST

    def marking(self) -> Iterator[Edit]:
        if self.can_scale:
            yield from self._slots.marking()
            # After a space, the mark cannot keep a ** before it from closing.
            staying = (passage.end for passage in self._passages if passage.parts is None)
            yield from ((end, end, f" {marks.NOT_SCALED}") for end in staying)

    def filled(self, markup: str, factor: Fraction) -> str:
        stated = (edit for statement in self._statements for edit in statement.edits(factor, self._t))
        markup = self._slots.filled(markup, [*edits_of(self._passages, factor), *stated])
        mark = f'<span class="not-scaled">{self._not_scaled * (factor != 1)}</span>'
        return markup.replace(f" {marks.NOT_SCALED}", mark).replace(marks.NOT_SCALED, mark)

    def plan(self, servings: Fraction | None, written: str | None) -> dict[str, Any]:
        """For scaling.js. `written` is the header's own wording of `servings`."""
        fact = statement_in(written, servings_from) if written else None
        return self._plan.as_json() | {
            "slots": self._slots.as_json(),
            "statements": [statement.as_json() for statement in self._statements],
            "servings": servings and str(servings),
            "written": written or (servings and self._t.number(float(servings))),
            "fact": fact and fact.as_json() | {"slots": Slots(written or "", fact.spans()).as_json()},
            "mark": "," if self._t.is_czech else ".",
            "typed": r"\d{1,4}(?:[.,]\d{1,6}|/[1-9]\d{0,2})?|[.,]\d{1,6}",
            "not_scaled": self._not_scaled,
        }

    def _stated_in(self, body: str, items: list[Item]) -> Iterator[Statement]:
        """Only the first, which is the one that `show` goes by."""
        listed = {item.line for item in items}
        for line in prose_lines(body) if servings_in(body) else ():
            if line.number not in listed and (found := statement_in(line.text, servings_in, line.start)):
                if not any(
                    a < end and start < b for a, b in found.spans() for start, end in self._plan.spans
                ):
                    yield found
                return


def servings_fact(servings: Fraction, written: str | None, factor: Fraction, t: Wording) -> str:
    """As HTML. The header's "4-6" stays a range, and "12 muffins" stay muffins."""
    if written and (statement := statement_in(written, servings_from)):
        slots = Slots(written, statement.spans())
        marked = escape(edited(marks.disarmed(written), [*slots.marking()]))
        return marks.without_marks(slots.filled(marked, statement.edits(factor, t)))
    return escape(written) if written and factor == 1 else t.number(float(round(servings * factor, 2)))
