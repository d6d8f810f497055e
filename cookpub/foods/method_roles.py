"""What a method does with a food: puts it in, serves it beside the dish, or makes it."""

from typing import Literal, NamedTuple

from cookpub.foods.cue_words import FLOURING_STARTS
from cookpub.foods.cues import ACCOMPANYING, OWN_DISHES, Possible, text_after, text_before, word_set
from cookpub.foods.naming import is_han
from cookpub.foods.terms import Term, Word
from cookpub.language.patterns import pattern

# A food goes in, is eaten beside the dish, or is perhaps bought and perhaps the dish itself.
Role = Literal["in", "beside", "perhaps"]


class Making(NamedTuple):
    """What the rest of a recipe tells of the things that its method may be making."""

    # The families of the foods that the title names, and the dishes that it names.
    titled: frozenset[str] = frozenset()
    # Whether something to make a dough of is listed; None with no list.
    has_flour: bool | None = None
    # Whether nuts, seeds or pulses are listed, of which a loaf can be made without flour.
    has_kernels: bool = False


_ALLERGY = pattern("alergi|allerg|intoleran")
_SERVING = pattern(
    r" (?:serve[ds]?|(?<!before )serving (?:with|sugg\w+)|(?:goes|go|pairs?) (?:\w+ )?with|accompan\w+"
    r"|(?:enjoy|eat|great|delicious) (?:\w+ )?(?:with|on)|podav(?!ani)\w+|servir(?!ovani)\w+|priloh\w+"
    r"|hodi se|se hodi|k tomu|(?:jime|jist|ji se|nejlepsi|vyborn\w+|chutna) (?:\w+ )?se?|prikus\w+"
    r"|mop (?:\w+ )?up|搭 配|配 着|佐|就 着) "
)
_ADDING = pattern(
    r" (?:add|sprinkle|crush|crumble|soak|(?:stir|mix|fold) in|(?:top|garnish|thicken|spread|layer) with"
    r"|prid\w+|prisyp\w+|vmich\w+|posyp\w+|rozdr\w+|namoc\w+|nadrob\w+|nastrouh\w+"
    r"|zavar\w+|zahust\w+|zal[ie]\w+|ozdob\w+|加 入|撒 上)"
    r"(?: (?!(?:to|on|onto|over|into|of|do|na|k|ke|and|a|,) )\S+){0,2} $"
)
_MAKING = pattern(
    r" (?:bak|oven|shap|form|cool|stor|fry|frie|cook|flip|mak|rise|proof|knead|golden|brown|keep|freez|dough"
    r"|batter|tray|rack|serv|enjoy|u?pec[eit]|dopec|troub|plech|\w*tvar|\w*tvor|\w*chlad|u?smaz|u?var|\w*kyn"
    r"|test|udel|sklad|podav|[烤蒸煎炸煮包做捏])"
)
# After these, even a dish with no "with" before it is not the one that is served.
_BESIDE = pattern(
    r" (?:with|on|onto|over|in|inside|atop|alongside|beside|accompan\w+"
    r"|s|se|na|k|ke|v|ve|do|priloh\w+|prikus\w+) "
)
_ON_THE_SIDE = pattern(r"on the side|alongside|jako priloh|k tomu")
_WITH_SOME = pattern(r" (?:with|s|se)(?: (?!(?:the|your|and|a|,) )\S+){0,2} $")
_ONTO = pattern(r" (?:on|onto|over|na)(?: (?!(?:and|a|,) )\S+){0,3} $")
_COATING = pattern(r" (?:obal\w+|namoc\w+|namac\w+|dip\w*|coat\w*|dredg\w+) (?:\S+ ){0,3}(?:v|ve|do|in) $")
_ALREADY_MADE = pattern(r" (?:the|your|na (?:ozdob|posyp)\w+) $")
_SHAPING = pattern(
    r" (?:bake|form|shape|make|cool|\w*tvar\w+|\w*tvor\w+|u?pec\w+me|u?del\w+)"
    r"(?: (?!(?:with|on|in|s|se|na|v|and|,) )\S+){0,3} $"
)
# Steps that take flour or crumbs unless they name something else.
_FLOURING = pattern(
    r" (?:zapras(?:ime|it|te)|zahust(?:ime|it|ete)|obal(?:ime|it|te)|vyma[zs]\w+ (?:\S+ ){0,3}vysyp\w+"
    r"|bread (?:the|each|them))(?= |$)(?! (?:v|ve|do|jim|jimi|ji|tim|\w*mixov\w+|\w*varenim|redukci)\b)"
)
# Words for any dish or mixture, which say nothing of a bought one; and cukrový, which is no cukroví.
_ANY_DISH = pattern(
    "cukrov[^i]|test[oaue]|kas[ei]|krem|pen[aouey]|polev|dezert|dough$|soup|dip|wrap$|crumbs|chowder"
)
# A method uses these for a step on the way.
_STAGES = word_set("""
    yeast-dough pizza-dough shortcrust instant-roux bechamel cheese-sauce custard caramel buttercream
    chocolate-coating salad-cream vinaigrette poppy-filling sourdough-starter bolognese cheese-spread
    egg-spread fish-spread crackling-spread brown-sauce
""")


def subject_of(words: list[Word], term: Term) -> str:
    """What a title and a method share when they name the same dish."""
    if term.food:
        return "bread" if term.food.id.endswith("-bread") else term.food.id
    return words[term.end - 1].forms[0].removesuffix("s")


def _is_named_after_bought_bread(before: str, making: Making) -> bool:
    """As garlic bread is, and a loaf of seeds is not."""
    if making.has_flour is not False or _SHAPING.search(before):
        return False
    return not making.has_kernels or bool(_ONTO.search(before))


def role_of(words: list[Word], term: Term, making: Making, possible: Possible) -> Role | None:
    """What a method does with a food or a dish; None if that is the recipe's own."""
    is_dish = not term.food or term.food.id in OWN_DISHES
    is_ordinary = term.food and not is_dish and term.food.id not in _STAGES
    if is_ordinary and "beside" not in possible:
        return "in"
    before = text_before(words, term.start, 40).rpartition(" then")[2] + " "
    serving = _SERVING.search(before)
    if is_ordinary:
        # Whether it warns of the food or rules it out, talk of an allergy is no step.
        if _ALLERGY.search(f"{text_before(words, term.start, 3)} {text_after(words, term.end)[:8]}"):
            return "beside"
        return "beside" if serving else "in"
    is_titled = subject_of(words, term) in making.titled
    if not term.food and (is_titled or _ANY_DISH.match(words[term.start].folded)):
        return None
    if not is_titled and _ON_THE_SIDE.match(text_after(words, term.end)):
        return "beside"
    if serving:
        # The "with" of "serve with rice or some toasted bread" reaches the whole list.
        is_beside = _BESIDE.search(before, serving.start()) and not (is_titled and before.endswith(" the "))
        if is_beside or ACCOMPANYING.search(before) or is_han(before[-2]):
            return "beside"
    if not term.food:
        is_put_in = (_ADDING.search(before) or _COATING.search(before)) and not _ALREADY_MADE.search(before)
        return "in" if is_put_in and not (making.has_flour or is_han(before[-2])) else None
    if not serving and _ADDING.search(before):
        return "in"
    if not is_titled:
        # With nothing to make it of, it is bought.
        is_baked = term.food.group == "grains" or term.food.id == "shortcrust"
        is_bought = is_baked and making.has_flour is False and not _SHAPING.search(before)
        if is_bought or (is_dish and _WITH_SOME.search(before)):
            return "perhaps"
    elif term.food.kind == "bread" and _is_named_after_bought_bread(before, making):
        return "perhaps"
    if serving or not is_dish or _MAKING.search(text_before(words, len(words), 80)):
        return None
    return "perhaps"


def implies_flour(words: list[Word], terms: list[Term]) -> bool:
    """Whether a step dusts, coats or thickens, and does not say with what."""
    for place, word in enumerate(words):
        if word.folded.startswith(FLOURING_STARTS):
            is_named = any(place < term.start <= place + 6 and term.food for term in terms)
            if word.folded == "bread":
                is_named = bool(place) and words[place - 1].folded not in (",", "and", "then")
            text = f"{text_before(words, place, 4)} {text_after(words, place)}"
            if not is_named and _FLOURING.search(text):
                return True
    return False
