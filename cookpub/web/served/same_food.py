"""`is_food(food, name, asked)`, for the price history and for people who write their own SQL."""

from cookpub.foods.catalogue import Foods
from cookpub.language.search_terms import searchable, words


def is_food(foods: Foods, food: str | None, name: str | None, asked: str | None) -> bool:
    """Olive oil is oil, and wild garlic is not `med`. Goods that the table lacks go by whole words."""
    wanted, kind = foods.match(str(asked or "")), foods.get(str(food or ""))
    if not wanted or not kind:
        said, sought = (" ".join(words(searchable(str(text or "")))) for text in (name, asked))
        return not sought or f" {sought} " in f" {said} " or food == foods.key(str(asked))
    seen = set()
    while kind and kind.id not in seen:
        seen.add(kind.id)
        kind = foods.get(kind.parent or "")
    return wanted.id in seen
