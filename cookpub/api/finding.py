"""list, search and show."""

from __future__ import annotations

from collections.abc import Sequence

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Count, Course, EntryOrder, EntryType, Number, positive_in, require_one_of
from cookpub.notebook import layout


class Finding(Area):
    @operation
    def list(
        self,
        *,
        type: EntryType | None = None,
        category: str | None = None,
        tag: Sequence[str] = (),
        cuisine: str | None = None,
        origin: str | None = None,
        without: Sequence[str] = (),
        course: Course | None = None,
        max_minutes: Count | None = None,
        sort: EntryOrder = "title",
        limit: Count = 0,
    ) -> results.finding.EntryList:
        """List the entries that pass every filter: by title, newest first, or not cooked for longest."""
        from cookpub.index.cook.listing import list_entries
        from cookpub.index.cook.reading import ask_filtered, filters_of

        filters = filters_of(
            self._workspace, type, category, cuisine, origin, tag, course, max_minutes, without
        )
        rows, doubts = ask_filtered(
            self._workspace, filters, lambda connection: list_entries(connection, filters, sort)
        )
        shown = rows[: limit or None]
        entries = [results.finding.Entry.of(row, unchecked=doubts.of(row["slug"])) for row in shown]
        return results.finding.EntryList(entries, doubts.warnings(), len(rows))

    @operation
    def search(
        self,
        text: str,
        *,
        type: EntryType | None = None,
        category: str | None = None,
        tag: Sequence[str] = (),
        cuisine: str | None = None,
        origin: str | None = None,
        without: Sequence[str] = (),
        course: Course | None = None,
        max_minutes: Count | None = None,
        limit: Count = 20,
    ) -> results.finding.Hits:
        """Find entries by their words, untranslated (`food` takes any language). A limit of 0 gives all."""
        from cookpub.index.cook.reading import ask_filtered, filters_of
        from cookpub.index.cook.search import search_entries

        filters = filters_of(
            self._workspace, type, category, cuisine, origin, tag, course, max_minutes, without
        )
        found, doubts = ask_filtered(
            self._workspace, filters, lambda connection: search_entries(connection, text, filters, limit)
        )
        hits = [results.finding.Hit.of(row, unchecked=doubts.of(row["slug"])) for row in found.entries]
        return results.finding.Hits(hits, doubts.warnings(), found.total, found.by_substring)

    @operation
    def show(
        self, slug: str, *, scale: Number | None = None, servings: Number | None = None
    ) -> results.entries.Shown:
        """Read an entry, as it is or scaled."""
        from cookpub.foods.catalogue import load_foods
        from cookpub.notebook.entry import read_entry
        from cookpub.recipes.reader import read_recipe
        from cookpub.recipes.recipe import no_servings
        from cookpub.recipes.scaling.scaling import scaled_ingredients, scaled_note

        factor, wanted = positive_in("scale", scale), positive_in("servings", servings)
        require_one_of(scale=factor, servings=wanted)
        entry = read_entry(self._workspace, slug)
        reading = read_recipe(entry, load_foods(self._workspace))
        if wanted:
            if not reading.servings:
                raise no_servings(entry)
            factor = wanted / reading.servings
        document = scaled_note(entry, reading, factor) if factor else entry.document
        ingredients = scaled_ingredients(reading, factor) if factor else reading.ingredients
        return results.entries.Shown.of(
            entry.as_json(),
            fields=document.fields,
            body=document.body,
            ingredients=list(map(results.entries.Ingredient.of, ingredients)),
            assets=self._workspace.files_under(layout.assets_folder(slug)),
            text=scaled_note(entry, reading, factor, " [not scaled]").text if factor else document.text,
        )
