"""What a recipe must say before it can be scaled or shopped for, and the errors where it does not."""

from cookpub.errors import CookpubError
from cookpub.language.folding import fold
from cookpub.language.vocabulary import words
from cookpub.notebook.entry import Entry

# cookpub writes the first. A `yield` is often something else, so it comes last.
SERVINGS_KEYS = ("servings", *map(fold, words("servings.key")), "yield")


def no_servings(entry: Entry) -> CookpubError:
    next_step = f"Tell it with `cookpub edit {entry.slug} --set servings=4`."
    return CookpubError("no_servings", f"{entry.path} does not say how many it serves.", next_step)


def no_ingredients(entry: Entry) -> CookpubError:
    cause = f"{entry.path} has no ingredient list that cookpub can read."
    return CookpubError(
        "no_ingredients", cause, "Put a list under a heading such as Suroviny or Ingredients."
    )
