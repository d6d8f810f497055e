"""`is_food(food, name, asked)`, for the price history and for people who write their own SQL."""

from cookpub.food.foods import Foods
from cookpub.pantry.goods import Goods
from cookpub.pantry.variants import marks_in
from cookpub.text.terms import searchable, words


def is_food(foods: Foods, food: str | None, name: str | None, asked: str | None) -> bool:
    """Olive oil is oil, but lactose-free milk is not milk. Goods that the table lacks go by whole words."""
    wanted, kind = foods.match(str(asked or "")), foods.get(str(food or ""))
    if not wanted or not kind:
        if asked and marks_in(str(name or ""), kind)[0] != marks_in(str(asked), wanted)[0]:
            return False
        said, sought = (" ".join(words(searchable(str(text or "")))) for text in (name, asked))
        return not sought or f" {sought} " in f" {said} " or food == foods.key(str(asked))
    bought, meant = Goods.of(str(name), None, kind, foods), Goods.of(str(asked), None, wanted, foods)
    return bought.is_a(meant)
