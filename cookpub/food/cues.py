"""What the words around a food's name say of it: left out, free from, a comparison, or only for serving."""

from typing import Literal, NamedTuple

from cookpub.food.cue_words import FLOURING_STARTS, Cue
from cookpub.food.hints import DISH, FREE
from cookpub.food.naming import is_han
from cookpub.food.table import Food, listed
from cookpub.food.terms import FOOD, ROOT, Term, Word, terms_in
from cookpub.text.patterns import pattern

# A food goes in, is eaten beside the dish, or is perhaps bought and perhaps the dish itself.
Role = Literal["in", "beside", "perhaps"]
# The kinds of cue that a sentence may hold. The others need not be looked for.
Possible = set[Cue | None]


class Making(NamedTuple):
    """What the rest of a recipe tells of the things that its method may be making."""

    # The families of the foods that the title names, and the dishes that it names.
    titled: frozenset[str] = frozenset()
    # Whether something to make a dough of is listed; None with no list.
    has_flour: bool | None = None


def _words(text: str) -> frozenset[str]:
    return frozenset(listed(text))


ALTERNATIVES = _words("or nebo anebo ci / 或")
JOINS = ALTERNATIVES | _words("and with plus a i s se pripadne popr popripade 和 与 及")
PURPOSES = _words("for into to na do k ke pro")
WITHOUT = _words("without bez misto namisto")
_PAUSES = frozenset(",;:()[]+&=、【】。–—-\t") | JOINS
_ARTICLES = _words("the a an any adding using added pouziti pridani pridaneho")
_NOT = pattern(
    r" (?:without|no|bez|(?<!na )(?<!teple )(?<!chladne )(?:na)?misto|instead of|in place of|rather than"
    r"|neobsahuj\w+|[(,] (?:not|ne|nikoliv?)"
    r"|nepridav\w+|nedav\w+|(?:not|don t|never) (?:add|use)|无|不 (?:要 |用 |需 要 )?[加放含]|不 用|无 需)$"
)
_NOT_AFTER = pattern(r"ne(?:pridav|dav|pouziv)\w+(?: [,;)]|$)")
# "Don't add the nuts until the end" adds them.
_FORBIDDING = pattern(r" (?:ne(?:pri)?dav\w+|(?:not|don t|never) (?:add|use))$")
_ONLY_NOT_YET = _words("""
    until till before yet too once while early
    hned ihned jeste zatim driv drive dokud az najednou naraz moc prilis predem
""")
_ALLERGY = pattern("alergi|allerg|intoleran")
_WHEN = _words("after before when once while until po pred az")
_LIKE_BEFORE = pattern(
    r" (?:velikosti?|konzistenc\w+|hustot\w+|pripomin\w+|tvaru|barv[uy]|(?:velk|mal|hust|ridk|vypad)\w* jako"
    r"|(?:size|consistency|texture|thickness|colou?r|shape) of|resembl\w+|(?:thick|big|large|small|thin) as"
    r"|(?:looks?|looking|feels?|smells?|texture|consistency) (?:\w+ )?like|像|类 似)"
    r"(?: (?!(?:and|with|add|then|s|se|\w+me) )[a-z]+){0,2}$"
)
_LIKE_AFTER = pattern(
    r"(?:sized?|shaped?|colou?r(?:ed)?|(?:like )?(?:consistency|texture))\b"
    r"|大 小(?! 火)|般|状|色(?! 泽)|粒 大"
)
_OBJECT = pattern(r"(?:it|them|the|each|out|up|into)\b")
_QUALITY = pattern("barv|chut|vun[ei]|konzistenc|odstin|nadech")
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
_ACCOMPANYING = pattern(r" (?:with|on|onto|over|s|se|na|k|ke)(?: \S+){0,2} $")
# After these, even a dish with no "with" before it is not the one that is served.
_BESIDE = pattern(
    r" (?:with|on|onto|over|in|inside|atop|alongside|beside|accompan\w+"
    r"|s|se|na|k|ke|v|ve|do|priloh\w+|prikus\w+) "
)
_ON_THE_SIDE = pattern(r"on the side|alongside|jako priloh|k tomu")
_WITH_SOME = pattern(r" (?:with|s|se)(?: (?!(?:the|your|and|a|,) )\S+){0,2} $")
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
# A method uses these for what it is making, more often than for something bought.
_OWN_DISHES = _words("""
    bread white-bread wholemeal-bread rye-bread bread-roll tortilla steamed-bun naan biscuits bread-dumpling
    potato-dumpling fruit-dumpling gnocchi spaetzle jiaozi pierogi tortellini pancakes waffles scones doughnut
    croissant sweet-bread cornbread gingerbread shortbread sponge-cake crackers pretzels wafers meatballs
    meatloaf burger-patty chicken-nuggets fish-balls falafel croquettes spring-rolls french-fries crisps
    muesli cereal-bar ice-cream macaroons amaretti biscotti meringue praline toffee pate potato-salad coleslaw
    tangyuan youtiao mooncake liangpi dumpling-wrappers hummus pesto kimchi
""")
# And these for a step on the way.
_STAGES = _words("""
    yeast-dough pizza-dough shortcrust instant-roux bechamel cheese-sauce custard caramel buttercream
    chocolate-coating salad-cream vinaigrette poppy-filling sourdough-starter bolognese cheese-spread
    egg-spread fish-spread crackling-spread brown-sauce
""")
_OFFERING = ALTERNATIVES | _words("pripadne popr popripade jinak i taky take too also otherwise")
_ORDINARY = pattern(
    r"regular|normal|ordinary|standard|usual|whole|dairy|(?:obycejn|normaln|klasick|bezn|p\w+otucn)\w+"
)
_CZECH_ADJECTIVE = pattern(r"(?:ov|[cn]n)(?:[aey]|ou|eho|ych)$")
# These are the gluten, whatever a label beside them says.
_NEVER_FREE = _words("rye rye-flour spelt spelt-flour barley barley-flour wheat-gluten")
# No cue reaches further than so many terms.
_NEAR = 8
_LINE = pattern(r"[^\n.!?。！？]{0,100}")


def _before(words: list[Word], place: int, count: int = 6) -> str:
    return " " + " ".join([word.folded for word in words[max(0, place - count) : place]])


def _after(words: list[Word], place: int) -> str:
    return " ".join([word.folded for word in words[place : place + 3]])


def possible_among(words: list[Word]) -> Possible:
    return {word.cue for word in words}


def is_like_a_line(text: str) -> bool:
    return bool(_LINE.fullmatch(text.strip()))


def is_left_out(words: list[Word], terms: list[Term], place: int) -> bool:
    """As in "bez ořechů", "instead of butter" and "sesame-free"."""
    term = terms[place]
    if term.end < len(words) and words[term.end].folded == "free":
        return not _after(words, term.end).startswith("free range")
    if term.end < len(words) and _NOT_AFTER.match(_after(words, term.end)):
        return not _is_only_put_off(words, term)
    start = term.start
    if place and terms[place - 1].end == start - 1 and words[start - 1].folded in ("nor", "ani"):
        return is_left_out(words, terms, place - 1) or terms[place - 1].kind == FREE
    # In "bez cukru mandle" the cue is used up.
    if place and terms[place - 1].end == start:
        return False
    while start and words[start - 1].folded in _ARTICLES:
        start -= 1
    if not start or not _NOT.search(before := _before(words, start, 4)):
        return False
    return not (_FORBIDDING.search(before) and _is_only_put_off(words, term))


def _is_only_put_off(words: list[Word], term: Term) -> bool:
    return any(word.folded in _ONLY_NOT_YET for word in words[max(0, term.start - 6) : term.end + 8])


def is_a_moment(words: list[Word], term: Term) -> bool:
    """As the pizza is in "basil (add after the pizza is done)"."""
    before = [word.folded for word in words[max(0, term.start - 2) : term.start] if word.folded != "the"]
    is_dish = term.kind == DISH or bool(term.food and term.food.id in _OWN_DISHES)
    return is_dish and bool(before) and before[-1] in _WHEN


def is_purpose(words: list[Word], earlier: Term, term: Term) -> bool:
    """As the fish is in "oil for the fish"."""
    between = [word.folded for word in words[earlier.end : term.start]]
    return bool(earlier.food) and between in (["for"], ["for", "the"], ["na"], ["do"], ["pro"], ["k"])


def is_measure(words: list[Word], term: Term) -> bool:
    """As the nut is in "oříšek másla" and "a walnut-sized piece of ginger"."""
    if term.end < len(words):
        last = words[term.end - 1].folded
        # A comparison is in the singular: "add the walnuts, shape into balls" is none.
        if not last.endswith("s") and _LIKE_AFTER.match(_after(words, term.end)):
            return True
        if last == "orisek" and words[term.end].folded in ("masla", "sadla", "tuku"):
            return True
    return bool(term.start and _LIKE_BEFORE.search(_before(words, term.start)))


def is_figure_of_speech(words: list[Word], term: Term, possible: Possible) -> bool:
    """Whether a method only compares something to a food, or uses its name for something else."""
    word = words[term.start].folded
    if (term.kind == ROOT and is_han(word)) or word in ("tuk", "tuku", "tukem"):
        return True
    if word in ("roll", "wrap") and _OBJECT.match(_after(words, term.end)):
        return True
    if term.kind == DISH and is_a_moment(words, term):
        return True
    if word == "toast":
        return not _ACCOMPANYING.search(_before(words, term.start, 2) + " ")
    is_quality = "ov" in word and _QUALITY.match(_after(words, term.end))
    return bool(is_quality) or ("comparison" in possible and is_measure(words, term))


def subject_of(words: list[Word], term: Term) -> str:
    """What a title and a method share when they name the same dish."""
    if term.food:
        return "bread" if term.food.id.endswith("-bread") else term.food.id
    return words[term.end - 1].forms[0].removesuffix("s")


def role_of(words: list[Word], term: Term, making: Making, possible: Possible) -> Role | None:
    """What a method does with a food or a dish; None if that is the recipe's own."""
    is_dish = not term.food or term.food.id in _OWN_DISHES
    is_ordinary = term.food and not is_dish and term.food.id not in _STAGES
    if is_ordinary and "beside" not in possible:
        return "in"
    before = _before(words, term.start, 40).rpartition(" then")[2] + " "
    serving = _SERVING.search(before)
    if is_ordinary:
        # Whether it warns of the food or rules it out, talk of an allergy is no step.
        if _ALLERGY.search(f"{_before(words, term.start, 3)} {_after(words, term.end)[:8]}"):
            return "beside"
        return "beside" if serving else "in"
    is_titled = subject_of(words, term) in making.titled
    if not term.food and (is_titled or _ANY_DISH.match(words[term.start].folded)):
        return None
    if not is_titled and _ON_THE_SIDE.match(_after(words, term.end)):
        return "beside"
    if serving:
        # The "with" of "serve with rice or some toasted bread" reaches the whole list.
        is_beside = _BESIDE.search(before, serving.start()) and not (is_titled and before.endswith(" the "))
        if is_beside or _ACCOMPANYING.search(before) or is_han(before[-2]):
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
    if serving or not is_dish or _MAKING.search(_before(words, len(words), 80)):
        return None
    return "perhaps"


def implies_flour(words: list[Word], terms: list[Term]) -> bool:
    """Whether a step dusts, coats or thickens, and does not say with what."""
    for place, word in enumerate(words):
        if word.folded.startswith(FLOURING_STARTS):
            is_named = any(place < term.start <= place + 6 and term.food for term in terms)
            if word.folded == "bread":
                is_named = bool(place) and words[place - 1].folded not in (",", "and", "then")
            text = f"{_before(words, place, 4)} {_after(words, place)}"
            if not is_named and _FLOURING.search(text):
                return True
    return False


def other_kind(words: list[Word], terms: list[Term], place: int) -> Term | None:
    """The wheat flour of "rice flour (or plain)", where only an adjective stands for the alternative."""
    term = terms[place]
    is_special = term.end - term.start > 1 or (place and terms[place - 1].end == term.start)
    if not is_special or term.end == len(words):
        return None
    end = terms[place + 1].start if place + 1 < len(terms) else len(words)
    rest = [word.folded for word in words[term.end : min(end, term.end + 10)]]
    if _OFFERING.isdisjoint(rest):
        return None
    head = words[term.start if _CZECH_ADJECTIVE.search(words[term.end - 1].folded) else term.end - 1]
    for at, folded in enumerate(rest, term.end):
        if not folded.isalpha() or (at + 1 == end < len(words)):
            continue
        named = [head] if _ORDINARY.fullmatch(folded) else [words[at], head]
        for found in terms_in(named)[:1]:
            if found.kind == FOOD and found.end - found.start == len(named):
                return found.at(at)
    return None


def source_of(words: list[Word], terms: list[Term], place: int) -> Food | None:
    """The food that says what this one is made of: cashew milk, mouka z cizrny."""
    term = terms[place]
    if place and terms[place - 1].end == term.start:
        return terms[place - 1].food
    if place + 1 < len(terms) and terms[place + 1].start == term.end + 1:
        return terms[place + 1].food if words[term.end].folded in ("z", "ze") else None
    return None


def is_made_of(food: Food, source: Food) -> bool:
    """Whether the source takes the place of milk or wheat: hemp milk, but not banana milk."""
    is_grain = source.kind in ("pulse", "dry-soy", "rice", "whole-grain", "porridge")
    if food.id == "milk":
        return is_grain or source.kind in ("nut", "seed") or source.id == "green-peas"
    if food.id == "butter":
        return source.kind == "seed" or source.id in ("hazelnuts", "pistachios", "macadamias", "soybeans")
    if food.id == "wheat-flour":
        return is_grain or source.kind in ("nut", "seed", "tuber", "pod") or source.id == "sweetcorn"
    if food.id in ("pasta", "spaghetti", "noodles"):
        return source.kind in ("pulse", "rice") or source.id in ("konjac", "courgette", "sweet-potato")
    return False


def free_from(words: list[Word], terms: list[Term], place: int) -> frozenset[str]:
    """The allergens that a term is said to lack, in its own clause or in a bare bracket after it."""
    term = terms[place]
    free: frozenset[str] = frozenset()
    for cue in terms[max(0, place - _NEAR) : place + _NEAR]:
        if cue.kind != FREE:
            continue
        between = [word.folded for word in words[min(cue.end, term.end) : max(cue.start, term.start)]]
        if cue.start >= term.end:
            following = words[cue.end].folded if cue.end < len(words) else ")"
            is_its_own = between in ([], ["("], [","]) and following in (")", ",", ";")
            is_its_own = is_its_own or (not between and following in ("na", "do", "k", "ke"))
        else:
            is_its_own = len(between) <= 3 and _PAUSES.isdisjoint(between) and PURPOSES.isdisjoint(between)
        # Wheat-free oats or bread may still have another grain's gluten.
        if is_its_own and words[cue.start].folded == "wheat":
            is_its_own = bool(term.food and term.food.id == "wheat-flour")
        if is_its_own:
            free |= cue.allergens
    return free - {"gluten"} if term.food and term.food.id in _NEVER_FREE else free
