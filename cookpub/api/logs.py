"""brew, brews, cooked and cookings."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Day, Field, Number, Zone, as_typed, day_in, positive_in, require_one_of
from cookpub.errors import BadArgument
from cookpub.notebook import layout
from cookpub.result import Listing

if TYPE_CHECKING:
    from cookpub.notebook.log_amending import Which


class Logs(Area):
    @operation
    def brew(
        self,
        slug: str,
        *,
        leaf: Number | None = None,
        water: Number | None = None,
        temp: Sequence[Number] | None = None,
        steeps: Sequence[Number] | None = None,
        rinse: Number | None = None,
        vessel: str | None = None,
        rating: Number | None = None,
        note: str | None = None,
        date: Day | None = None,
        steep_note: Sequence[tuple[int | str, str]] | Mapping[int | str, str] = (),
        amend: int | str | None = None,
        remove: int | str | None = None,
        yes: bool = False,
    ) -> results.Written[results.logs.Brewed]:
        """Log a brew, in which omitted parameters repeat the last one's and "" drops one; or correct one."""
        from cookpub.api import brewing
        from cookpub.api.writing import write
        from cookpub.notebook.brew_log import TypedBrew

        times = None if steeps is None else ",".join(map(as_typed, steeps))
        temps = None if temp is None else "; ".join(map(as_typed, temp))
        notes = steep_note.items() if isinstance(steep_note, Mapping) else steep_note
        given = TypedBrew(
            **_as_typed(leaf=leaf, water=water, temp=temps, steeps=times, rinse=rinse, vessel=vessel),
            **_as_typed(rating=rating, note=note, day=date),
            steep_notes=tuple((str(number), text) for number, text in notes),
        )
        today = datetime.date.today()
        if (which := _record_named(amend, remove, has_values=given != TypedBrew())) is None:
            return write(self._workspace, lambda change: brewing.logged(change, slug, given, today))
        if remove is not None:
            return write(self._workspace, lambda change: brewing.removed(change, slug, which), ask=not yes)
        return write(
            self._workspace, lambda change: brewing.amended(change, slug, which, given, today), ask=not yes
        )

    @operation
    def brews(
        self,
        slug: str | None = None,
        *,
        best: bool = False,
        since: Day | None = None,
        until: Day | None = None,
    ) -> results.logs.Brews:
        """List the brews of one tea or of all, each numbered; with `best`, the best in each vessel."""
        from cookpub.api.brewing import brews_between

        first, last = day_in("since", since), day_in("until", until)
        if first and last and first > last:
            raise BadArgument("since", f"{first} is later than --until, {last}.")
        slugs, warnings = ([slug], []) if slug else self._brewed_teas()
        found = brews_between(self._workspace, slugs, first, last, only_best=best)
        found.warnings[:0] = warnings
        return found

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
        amend: int | str | None = None,
        remove: int | str | None = None,
        yes: bool = False,
    ) -> results.Written[results.logs.Cooked]:
        """Log a cooking, or `amend` one; `use_stock` takes its ingredients, `keep` stocks portions left."""
        from fractions import Fraction

        from cookpub.api.cooking import Afterwards, record_cooking
        from cookpub.api.kitchen import write_kitchen

        given = _as_typed(servings=servings, rating=rating, note=note, day=date)
        if (which := _record_named(amend, remove, has_values=bool(given))) is not None:
            from cookpub.api.cooking_corrections import corrected
            from cookpub.api.shop import list_language

            if use_stock or keep is not None or zone:
                problem = "A cooking is corrected as it was logged, so omit --use-stock, --keep and --zone."
                raise BadArgument(None, problem)
            language = list_language(self._workspace)
            return write_kitchen(
                self._workspace, lambda kitchen: corrected(kitchen, slug, which, given, language), ask=not yes
            )
        portions = Fraction(0) if as_typed(keep).strip() == "0" else positive_in("keep", keep)
        if zone and not portions:
            raise BadArgument(None, "--zone says where portions are kept, so it needs --keep.")
        then = Afterwards(use_stock, portions, zone)
        return write_kitchen(self._workspace, lambda kitchen: record_cooking(kitchen, slug, given, then))

    @operation
    def cookings(self, slug: str) -> Listing[results.logs.Cooking]:
        """List the times that a recipe was cooked, oldest first, each with its number."""
        from cookpub.notebook.cook_log import COOKED, Cooking, cookings_of
        from cookpub.notebook.entry import read_entry
        from cookpub.notebook.log_records import log_flaws, shape_flaws

        entry = read_entry(self._workspace, slug).require_type(layout.RECIPE)
        flaws = [*shape_flaws(entry.document, COOKED), *log_flaws(entry.document, COOKED, Cooking.read)]
        return Listing(map(results.logs.Cooking.of, cookings_of(entry)), map(str, flaws))

    def _brewed_teas(self) -> tuple[list[str], list[str]]:
        from cookpub.index.cook.listing import brewed_teas
        from cookpub.index.cook.reading import ask_index

        return ask_index(self._workspace, brewed_teas)


def _record_named(amend: int | str | None, remove: int | str | None, has_values: bool) -> Which | None:
    require_one_of(amend=amend is not None, remove=remove is not None)
    name, given = ("amend", amend) if remove is None else ("remove", remove)
    if given is None:
        return None
    from cookpub.notebook.log_amending import parse_which

    try:
        which = parse_which(str(given))
    except ValueError as error:
        raise BadArgument(name, f"{error}.") from error
    if has_values and remove is not None:
        raise BadArgument(None, "--remove takes out a whole record. To change a part of one, use --amend.")
    if not has_values and remove is None:
        raise BadArgument(None, "Say what --amend should change, such as --rating 4.")
    return which


def _as_typed(**given: Field) -> dict[str, str]:
    return {name: as_typed(value) for name, value in given.items() if value is not None}
