"""brew, brews and cooked."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Day, Field, Number, Zone, as_typed, positive_in
from cookpub.errors import BadArgument
from cookpub.notebook import layout

if TYPE_CHECKING:
    from cookpub.store.change import Change


class Logs(Area):
    @operation
    def brew(
        self,
        slug: str,
        *,
        leaf: Number | None = None,
        water: Number | None = None,
        temp: Number | None = None,
        steeps: Sequence[Number] | None = None,
        rinse: Number | None = None,
        vessel: str | None = None,
        rating: Number | None = None,
        note: str | None = None,
        date: Day | None = None,
    ) -> results.Written[results.logs.Brewed]:
        """Log a brew of a tea. A parameter that is omitted repeats the last brew's, and "" drops it."""
        from cookpub.api.writing import Decision, write
        from cookpub.notebook.brew_log import TypedBrew
        from cookpub.notebook.log_keeping import log_brew

        times = None if steeps is None else ",".join(map(as_typed, steeps))
        given = TypedBrew(
            **_as_typed(leaf=leaf, water=water, temp=temp, steeps=times, rinse=rinse, vessel=vessel),
            **_as_typed(rating=rating, note=note, day=date),
        )

        def decide(change: Change) -> Decision[results.logs.Brewed]:
            tea = results.logs.TeaLog.of(*log_brew(change, slug, given, datetime.date.today()))
            brew = tea.brews[-1]
            summary = [f"Logged {tea.title} on {brew.date}: {brew.parameters}".rstrip(": ")]
            summary += [f"It cost {brew.price}."] if brew.price else []
            summary += [] if tea.grams_left is None else [f"{tea.grams_left} g left."]
            return Decision(f"brew {slug}", results.logs.Brewed(slug, brew), summary)

        return write(self._workspace, decide)

    @operation
    def brews(self, slug: str | None = None, *, best: bool = False) -> results.logs.Brews:
        """List the brews of one tea or of all, oldest first; with `best`, the best in each vessel."""
        from cookpub.notebook.brew_log import BREWS, Brew, brews_of
        from cookpub.notebook.entry import read_entry
        from cookpub.notebook.log_records import log_flaws

        slugs, warnings = ([slug], []) if slug else self._brewed_teas()
        teas = []
        for name in slugs:
            entry = read_entry(self._workspace, name).require_type(layout.TEA)
            warnings += map(str, log_flaws(entry.document, BREWS, Brew.read))
            teas.append(results.logs.TeaLog.of(entry, brews_of(entry)))
        brews = (brew for tea in teas for brew in tea.brews if brew.best or not best)
        return results.logs.Brews(brews, warnings, teas)

    @operation
    def cooked(
        self,
        slug: str,
        *,
        servings: Number | None = None,
        rating: Number | None = None,
        note: str | None = None,
        date: Day | None = None,
        use_stock: bool = False,
        keep: Number | None = None,
        zone: Zone | None = None,
    ) -> results.Written[results.logs.Cooked]:
        """Log that a recipe was cooked; `use_stock` takes its ingredients, `keep` stocks so many portions."""
        from fractions import Fraction

        from cookpub.api.cooking import Afterwards, record_cooking
        from cookpub.api.kitchen import write_kitchen

        given = _as_typed(servings=servings, rating=rating, note=note, day=date)
        portions = Fraction(0) if as_typed(keep).strip() == "0" else positive_in("keep", keep)
        if zone and not portions:
            raise BadArgument(None, "--zone says where portions are kept, so it needs --keep.")
        then = Afterwards(use_stock, portions, zone)
        return write_kitchen(self._workspace, lambda kitchen: record_cooking(kitchen, slug, given, then))

    def _brewed_teas(self) -> tuple[list[str], list[str]]:
        from cookpub.index.cook.listing import brewed_teas
        from cookpub.index.cook.reading import ask_index

        return ask_index(self._workspace, brewed_teas)


def _as_typed(**given: Field) -> dict[str, str]:
    return {name: as_typed(value) for name, value in given.items() if value is not None}
