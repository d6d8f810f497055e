"""`cooked --amend` and `--remove`, which change the log and nothing else."""

from datetime import date

from cookpub.api.results.logs import Cooked, Cooking
from cookpub.api.writing import Decision
from cookpub.editing.log_amending import Which, amend_cooking, amend_record, choose, remove_record
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, open_document
from cookpub.recipes.cook_log import COOKED, cookings_of
from cookpub.store.change import Change

_ONLY_THE_LOG = (
    "Only the log changes. This does not put stock back, and leftovers and the menu stay as they are."
)


def corrected(change: Change, slug: str, which: Which, given: dict[str, str]) -> Decision[Cooked]:
    """`given` is what to change, as typed. With nothing, the record is removed."""
    entry = Entry.of(open_document(change, slug)).require_type(layout.RECIPE)
    chosen = choose(entry, COOKED, which, "cookings")
    if given:
        entry, number = amend_record(
            change, chosen, lambda values: amend_cooking(values, given, date.today())
        )
    else:
        remove_record(change, chosen)
        number = chosen.number
    cooking = Cooking.of(cookings_of(entry)[number - 1])
    verb, done = ("amend", "amended") if given else ("remove", "removed")
    summary = [f"Cooking {chosen.number} of {entry.title} ({cooking.date or 'no date'}), {done}."]
    summary += [f"By its date it is now cooking {number}."] if number != chosen.number else []
    decision = Decision(f"{verb} cooking {chosen.number} of {slug}", Cooked(slug, cooking))
    if not change.writes:
        return decision
    return decision._replace(summary=summary, warnings=[*chosen.warnings, _ONLY_THE_LOG])
