"""What `brew` decides and tells, and what `brews` finds."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from cookpub.api.results.logs import Brewed, Brews, TeaLog
from cookpub.api.writing import Decision
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, open_document, read_entry
from cookpub.notebook.log_records import log_flaws, shape_flaws
from cookpub.quantities.decimals import plain
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace
from cookpub.tea.brew_log import BREWS, Brew, TypedBrew, best_brews, brews_of, without_infusion
from cookpub.tea.brew_parameters import Parameters
from cookpub.tea.fields import Tea
from cookpub.tea.ledger import Ledger
from cookpub.tea.temperatures import comma_doubts

if TYPE_CHECKING:
    from cookpub.editing.log_amending import Chosen, Which


def logged(change: Change, slug: str, given: TypedBrew, today: date) -> Decision[Brewed]:
    from cookpub.editing.log_keeping import log_brew

    entry, number = log_brew(change, slug, given, today)
    log = brews_of(entry)
    tea = TeaLog.of(entry, log)
    brew = tea.brews[number - 1]
    summary = [f"Logged {tea.title} on {brew.date}: {brew.parameters}".rstrip(": ")]
    if tea.grams_left and not brew.leaf_g:
        summary.append(
            f"It has no weight of leaf, so it takes none. To add one: --amend {number} --leaf GRAMS"
        )
    summary += [f"By its date it is brew {number} of {len(log)}."] if number < len(log) else []
    summary += [f"It cost {brew.price}."] if brew.price else []
    warnings = _too_much_leaf(entry, log, number) + without_infusion(log[number - 1].parameters)
    warnings += comma_doubts(given.temp or "", len(brew.steeps_s))
    return Decision(f"brew {slug}", Brewed(slug, brew), summary + _left(tea), warnings)


def amended(change: Change, slug: str, which: "Which", given: TypedBrew, today: date) -> Decision[Brewed]:
    from cookpub.editing.brew_amending import amend_brew
    from cookpub.editing.log_amending import amend_record

    chosen = _chosen(change, slug, which)
    entry, number = amend_record(change, chosen, lambda values: amend_brew(values, given, today))
    log = brews_of(entry)
    tea = TeaLog.of(entry, log)
    brew = tea.brews[number - 1]
    summary = [f"Brew {chosen.number} of {tea.title}, amended: {_described(log[number - 1])}"]
    summary += [f"By its date it is now brew {number}."] if number != chosen.number else []
    summary += [f"It cost {brew.price}."] if brew.price else []
    warnings = chosen.warnings + (_too_much_leaf(entry, log, number) if given.leaf else [])
    if given.temp or given.steeps or given.steep_notes:
        warnings += without_infusion(log[number - 1].parameters)
    warnings += comma_doubts(given.temp or "", len(brew.steeps_s))
    summary = summary + _left(tea) if change.writes else []
    return Decision(f"amend brew {chosen.number} of {slug}", Brewed(slug, brew), summary, warnings)


def removed(change: Change, slug: str, which: "Which") -> Decision[Brewed]:
    from cookpub.editing.log_amending import remove_record

    chosen = _chosen(change, slug, which)
    log, entry = brews_of(chosen.entry), remove_record(change, chosen)
    tea = TeaLog.of(entry, brews_of(entry))
    brew = replace(TeaLog.of(chosen.entry, log).brews[chosen.number - 1], grams_left=tea.grams_left)
    summary = [f"Brew {brew.number} of {tea.title}, removed: {_described(log[brew.number - 1])}", *_left(tea)]
    return Decision(f"remove brew {brew.number} of {slug}", Brewed(slug, brew), summary, chosen.warnings)


def brews_between(
    workspace: Workspace, slugs: list[str], first: date | None, last: date | None, only_best: bool
) -> Brews:
    """Numbers and costs are those of the whole log. With `only_best`, the best are those of these days."""
    teas, found = [], []
    warnings: list[str] = []
    for slug in slugs:
        entry = read_entry(workspace, slug).require_type(layout.TEA)
        warnings += map(
            str, [*shape_flaws(entry.document, BREWS), *log_flaws(entry.document, BREWS, Brew.read)]
        )
        tea = TeaLog.of(entry, log := brews_of(entry))
        if first or last:
            if undated := sum(not brew.date for brew in log):
                warnings.append(f"{entry.path}: brews with no date are left out: {undated}.")
            within = [
                each
                for each in tea.brews
                if each.date and (first or date.min) <= each.date <= (last or date.max)
            ]
            best = best_brews([log[each.number - 1] for each in within])
            tea = replace(tea, brews=within, best=[tea.brews[each.number - 1] for each in best])
            if not within:
                continue
        teas.append(tea)
        found += sorted(tea.best, key=lambda brew: brew.number) if only_best else tea.brews
    return Brews(found, warnings, teas)


def _chosen(change: Change, slug: str, which: "Which") -> "Chosen":
    from cookpub.editing.log_amending import choose

    return choose(Entry.of(open_document(change, slug)).require_type(layout.TEA), BREWS, which, "brews")


def _described(brew: Brew) -> str:
    rating = f"{brew.rating}/5" if brew.rating else None
    return ", ".join(filter(None, (brew.date, str(brew.parameters), rating)))


def _left(tea: TeaLog) -> list[str]:
    return [] if tea.grams_left is None else [f"{tea.grams_left} g left."]


def _too_much_leaf(entry: Entry, log: list[Brew], number: int) -> list[str]:
    tea, brew = Tea.of(entry), log[number - 1]
    # It keeps its place, since a lot counts the brews of its day.
    leafless = [replace(each, parameters=Parameters()) if each is brew else each for each in log]
    if not (short := Ledger(tea, log).overdrawn - Ledger(tea, leafless).overdrawn):
        return []
    leaf = brew.parameters.leaf_g or short
    return [
        f"This brew takes {plain(leaf)} g, but only {plain(leaf - short)} g were left. "
        f"If that is a slip: cookpub brew {entry.slug} --amend {number} --leaf GRAMS"
    ]
