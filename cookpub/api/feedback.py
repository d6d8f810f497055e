"""The `feedback` group."""

from collections.abc import Iterator
from typing import Annotated, Literal

from cookpub.api.area import Area, operation
from cookpub.api.effects import told, used_in
from cookpub.api.kitchen import look, write_kitchen
from cookpub.api.results.household import FeedbackRecord, FeedbackRecords, Recorded, Reviewed
from cookpub.api.results.stock import Item
from cookpub.api.results.written import Written
from cookpub.api.writing import Decision
from cookpub.household import feedback_hooks
from cookpub.household.feedback_hooks import Capture, Offer
from cookpub.pantry.kitchen import Kitchen

FeedbackType = Literal["ingredient-fact", "preference-correction", "stock-change", "pairing-feedback"]


class Feedback(Area):
    """Remarks that correct the stock and shape later plans."""

    @operation
    def add(
        self,
        text: str,
        *,
        type: FeedbackType,
        importance: Annotated[int, range(1, 6)] | None = None,
        food: str | None = None,
    ) -> Written[Recorded]:
        """Record a remark. A fact about the stock takes effect at once."""

        def decide(kitchen: Kitchen) -> Decision[Recorded]:
            captures, offers = feedback_hooks.add_feedback(kitchen, text, type, importance, food)
            records = [FeedbackRecord.of(capture.remark.record) for capture in captures]
            used = used_in(effect for each in captures if each.landing for effect in each.landing.effects)
            summary = [*(line for capture in captures for line in _told(capture)), *map(_offered, offers)]
            return Decision("record feedback", Recorded(records[0], records, offers, used or None), summary)

        return write_kitchen(self._workspace, decide)

    @operation
    def list(self) -> FeedbackRecords:
        """List every record, oldest first."""
        records = look(self._workspace).feedback.data["records"]
        return FeedbackRecords([FeedbackRecord.of(record) for record in records])

    @operation
    def review(self) -> Written[Reviewed]:
        """Apply what has not yet taken effect, and list what to refill."""

        def decide(kitchen: Kitchen) -> Decision[Reviewed]:
            found = feedback_hooks.review(kitchen)
            applied, refills = [*map(FeedbackRecord.of, found.applied)], [*map(Item.of, found.refills)]
            summary = [
                *(f"Applied: {record['landing']['detail']}" for record in found.applied),
                *(f"Buy more? {item.name}" for item in refills),
                *map(_offered, found.offers),
                *filter(None, [found.question]),
            ]
            value = Reviewed(applied, refills, found.question, found.offers, used_in(found.effects) or None)
            return Decision("apply feedback", value, summary)

        return write_kitchen(self._workspace, decide)


def _told(capture: Capture) -> Iterator[str]:
    remark, name = capture.remark, capture.remark.record.get("id")
    yield from (f"No longer holds: {content}" for content in capture.outdated)
    yield (
        f"You said this before, so it is not stored twice: {name} now has importance {remark.importance}"
        if capture.is_repeat
        else f"Recorded {name}"
    )
    if capture.landing:
        yield from map(told, capture.landing.effects)
        refill = "; plans will suggest buying more" if remark.is_refill else ""
        yield f"Pantry: {capture.landing.detail}{refill}"
    elif capture.is_due:
        yield "The stock is unchanged. Name the food with --food, or see `cookpub pantry --help`."


def _offered(offer: Offer) -> str:
    return f"For the profile, if you agree: {offer.command}"
