"""What `add` makes of a new recipe."""

from collections.abc import Sequence

from cookpub.api.shared.doubt import Doubt
from cookpub.errors import BadFile
from cookpub.foods.catalogue import load_foods
from cookpub.language.phrasing import doubts_line
from cookpub.notebook.entry import Entry, open_document
from cookpub.recipes.cookbook import Recipe
from cookpub.store.change import Change


def read_as_added(
    change: Change, slug: str, means: Sequence[tuple[str, str]], also: Sequence[str], warnings: list[str]
) -> list[Doubt]:
    """Teaches it, and returns the doubts of its ingredients that are left."""
    if means or also:
        from cookpub.editing.teaching import RecipeLesson, teach_recipe

        warnings += teach_recipe(
            change, RecipeLesson(slug, means, also), load_foods(change.workspace)
        ).cleared
    try:
        reading = Recipe(Entry.of(open_document(change, slug)), load_foods(change.workspace)).reading
    except BadFile as problem:  # A broken table of foods must not lose the note.
        warnings.append(f"{slug} is saved but not read, since {problem.cause}")
        return []
    if not reading.ingredients:
        warnings.append(
            f"{slug} has no ingredient list to shop from or check for allergens; see `cookpub doubts {slug}`."
        )
    elif reading.doubts:
        warnings.append(doubts_line(len(reading.doubts), slug))
    return [Doubt.of(each, [(slug, each.text)]) for each in reading.doubts]
