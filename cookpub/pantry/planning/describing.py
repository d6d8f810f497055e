"""A meal's one reason, and the fewest cooking methods that will do for it."""

from cookpub.pantry.goods import Goods
from cookpub.pantry.planning.phrases import PREFERENCE_PHRASES, phrase
from cookpub.pantry.planning.planner import Planner
from cookpub.pantry.planning.portions import (
    BEANS,
    DRINKS,
    FISH,
    GRAINS,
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


def method_of(dish: list[Goods], meal: str, planner: Planner, turn: int, frozen: list[Goods]) -> str:
    """`turn` rotates the profile's cooking styles. `frozen` will not keep until this meal otherwise."""
    present = {kind_of(goods) for goods in dish}
    cooked = [goods for goods in dish if not _stays_raw(goods, meal, planner)]
    style = _style({kind_of(goods) for goods in cooked}, meal, planner, turn)
    is_porridge = any(kind_of(goods) == "porridge" for goods in cooked)
    groups: dict[str, list[Goods]] = {"freeze": frozen}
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
    fats = [goods for goods in dish if kind_of(goods) in _FATS]
    groups.setdefault(next((name for name in (style, "raw") if name in groups), "ready"), []).extend(fats)
    then, separator, colon = (phrase(name, planner.language) for name in ("then", "and", "colon"))
    ordered = sorted(groups.items(), key=lambda group: group[0] in ("raw", "ready"))
    return then.join(
        separator.join(goods.name for goods in own) + colon + phrase(handling, planner.language)
        for handling, own in ordered
        if own
    )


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


def _stays_raw(goods: Goods, meal: str, planner: Planner) -> bool:
    food = goods.food
    if not food or food.kind in _FATS or food.group == "seasoning":
        return bool(food and food.kind in _FATS)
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
