"""A meal's one reason, and the fewest cooking methods that will do for it."""

from datetime import date

from cookpub.language.vocabulary import Words
from cookpub.pantry.goods import Goods
from cookpub.planning.pairings.phrases import PREFERENCE_PHRASES, phrase
from cookpub.planning.pairings.planner import Planner
from cookpub.planning.pairings.pool import Lot
from cookpub.planning.pairings.portions import (
    BEANS,
    DRINKS,
    FISH,
    GRAINS,
    MEAT,
    NUTS,
    PROTEIN,
    VEGETABLES,
    kind_of,
    kinds,
)

_STYLES = {"boil": "boil", "slow-cook": "stew", "minimal-cooking": "steam"}
_STYLES |= {style: style for style in ("steam", "griddle", "stir-fry", "roast", "air-fry")}
_UNFIT_FOR = {
    "roast": kinds("leafy pod seaweed egg pulse dry-soy pickle"),
    "air-fry": kinds("leafy pod seaweed egg pulse dry-soy pickle"),
    "steam": kinds("pulse dry-soy"),
    "griddle": kinds("pulse dry-soy seaweed"),
    "stir-fry": kinds("pulse dry-soy"),
    "stew": kinds("egg"),
}
_IN_A_PAN = ("griddle", "stir-fry")
_SALAD = ("lettuce", "rocket", "lambs-lettuce", "cucumber", "radish", "gherkin", "cherry-tomato")
_FATS = kinds("oil solid-fat")
_AT_THE_TABLE = ("raw", "ready", "dress")
# Gentle heat leaves these hard, and their lectin active.
_SOAKED = ("beans", "kidney-beans", "black-beans", "adzuki-beans", "chickpeas", "soybeans")
# The table's tuna and sardines are the tinned ones.
_UNCOOKED = Words("meal_parts.uncooked")


def method_of(dish: list[Goods], meal: str, planner: Planner, turn: int) -> str:
    """`turn` rotates the profile's cooking styles."""
    present = {kind_of(goods) for goods in dish}
    cooked = [goods for goods in dish if not _stays_raw(goods, meal, planner)]
    style = _style({kind_of(goods) for goods in cooked}, meal, planner, turn)
    is_porridge = any(kind_of(goods) == "porridge" for goods in cooked)
    groups: dict[str, list[Goods]] = {
        "soak": [goods for goods in dish if goods.key in _SOAKED and not goods.is_tinned]
    }
    for goods in dish:
        kind = kind_of(goods)
        if is_porridge and (kind == "porridge" or (kind in ("milk", "soy-milk") and planner.cuisine != "zh")):
            handling = "porridge"
        elif kind in GRAINS or (kind == "tuber" and style in _IN_A_PAN):
            handling = "steam" if kind == "dumpling" else "boil"
        elif kind in _FATS:
            continue
        elif goods in cooked:
            handling = style
        elif kind in VEGETABLES | {"aromatic"}:
            handling = "raw"
        else:
            in_a_bowl = "yogurt" in present and not is_porridge and present & {"fruit", "porridge"}
            handling = "mix" if in_a_bowl and kind in NUTS | {"yogurt", "fruit", "porridge"} else "ready"
        groups.setdefault(handling, []).append(goods)
    for fat in (goods for goods in dish if kind_of(goods) in _FATS):
        handling = style if style in groups else "dress" if kind_of(fat) == "oil" else "ready"
        groups.setdefault(handling, []).append(fat)
    return _written(dict(sorted(groups.items(), key=lambda group: group[0] in _AT_THE_TABLE)), planner)


def method_with_thawing(method: str, lots: list[Lot], day: date, planner: Planner) -> str:
    """Meat and fish that are in the freezer, or will not keep until `day` outside it, come first."""
    flesh = [lot for lot in lots if kind_of(lot.goods) in MEAT | FISH]
    groups = {
        "freeze": [lot.goods for lot in flesh if lot.due < day],
        "thaw": [lot.goods for lot in flesh if lot.is_frozen],
    }
    return phrase("then", planner.language).join(filter(None, (_written(groups, planner), method)))


def value_of(dish: list[Goods], urgent: Goods | None, planner: Planner) -> str:
    if urgent:
        return phrase("due", planner.language).format(urgent.name)
    present = {kind_of(goods) for goods in dish}
    words = (word for goods in dish if goods.food for word in sorted(goods.food.words))
    reasons = {
        **{word: True for word in words if word in planner.profile.prefer and word in PREFERENCE_PHRASES},
        "fish": present & FISH,
        "beans": present & BEANS,
        "porridge value": "porridge" in present,
        "protein and vegetables": present & PROTEIN and present & VEGETABLES,
        "protein": present & PROTEIN,
        "dairy": present & (DRINKS - {"soy-milk"}),
        "fibre": present & (VEGETABLES | {"fruit"}),
    }
    return phrase(next((reason for reason, holds in reasons.items() if holds), "plain"), planner.language)


def _written(groups: dict[str, list[Goods]], planner: Planner) -> str:
    then, separator, colon = (phrase(name, planner.language) for name in ("then", "and", "colon"))
    return then.join(
        separator.join(goods.name for goods in own) + colon + phrase(handling, planner.language)
        for handling, own in groups.items()
        if own
    )


def _stays_raw(goods: Goods, meal: str, planner: Planner) -> bool:
    food = goods.food
    if not food or food.kind in _FATS or food.group == "seasoning":
        return bool(food and food.kind in _FATS)
    if food.kind in FISH:
        return goods.is_tinned or (food.raw and not _UNCOOKED.meanings_in(goods.name))
    if goods.is_tinned and food.kind in VEGETABLES - {"pickle"}:
        return False
    if not food.raw or food.kind not in VEGETABLES:
        return food.raw
    likes_raw = {"raw-when-possible", "cold-mix", "minimal-cooking"} & set(planner.profile.cooking_styles)
    is_crisp = food.kind in ("fruiting", "pickle") and planner.cuisine != "zh"
    return bool(likes_raw) or meal == "breakfast" or is_crisp or food.id in _SALAD


def _style(cooked: set[str], meal: str, planner: Planner, turn: int) -> str:
    own = list(dict.fromkeys(_STYLES[style] for style in planner.profile.cooking_styles if style in _STYLES))
    own = own[turn % len(own) :] + own[: turn % len(own)] if own else []
    if meal == "breakfast":
        usual = ["steam" if "tuber" in cooked else "boil"]
        own = [style for style in own if style in ("steam", "boil", "griddle")]
    elif planner.cuisine == "zh":
        usual = [
            "steam" if cooked & FISH else "stew" if turn % 2 and cooked & {"tofu", "tuber"} else "stir-fry",
            "stew",
        ]
    else:
        usual = ["stew"] if cooked & {"pork", "beef", "other-meat", "pulse"} else []
        usual += ["roast", "griddle"] if cooked & (PROTEIN | {"tuber"}) else ["griddle"]
    avoids_frying = "fried" in planner.profile.avoid
    fitting = (style for style in own + usual if not cooked & _UNFIT_FOR.get(style, set()))
    return next((style for style in fitting if not (avoids_frying and style in _IN_A_PAN)), "boil")
