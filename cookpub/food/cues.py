"""What the words around a food's name say of it: left out, free from, a comparison, or only for serving."""

from cookpub.food.hints import FREE
from cookpub.food.naming import is_han
from cookpub.food.table import Food, listed
from cookpub.food.terms import ROOT, Term, Word
from cookpub.text.patterns import pattern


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
    r"|nepridav\w+|nedav\w+|(?:not|don t|never) (?:add|use)|无|不 (?:要 |用 |需 要 )?[加放含]|不 用|无 需)$"
)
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
_QUALITY = pattern("barv|chut|vun[ei]|konzistenc|odstin|nadech")
_SERVING = pattern(
    r" (?:serve[ds]?|(?<!before )serving (?:with|sugg\w+)|(?:goes|go|pairs?) (?:\w+ )?with|accompan\w+"
    r"|(?:enjoy|eat|great|delicious) (?:\w+ )?(?:with|on)|podav(?!ani)\w+|servir(?!ovani)\w+|priloh\w+"
    r"|hodi se|se hodi|搭 配|配 着|佐|就 着) "
)
_ADDING = pattern(
    r" (?:add|sprinkle|crush|crumble|soak|(?:stir|mix|fold) in|(?:top|garnish|thicken|spread|layer) with"
    r"|prid\w+|prisyp\w+|vmich\w+|posyp\w+|rozdr\w+|namoc\w+|nadrob\w+|nastrouh\w+"
    r"|zahust\w+|zal[ie]\w+|ozdob\w+|加 入|撒 上)"
    r"(?: (?!(?:to|on|onto|over|into|of|do|na|k|ke|and|a|,) )\S+){0,2} $"
)
_MAKING = pattern(
    r" (?:bak|oven|shap|form|cool|stor|fry|frie|cook|flip|mak|rise|proof|knead|golden|brown|keep|freez|dough"
    r"|batter|tray|rack|serv|enjoy|u?pec[eit]|dopec|troub|plech|\w*tvar|\w*tvor|\w*chlad|u?smaz|u?var|\w*kyn"
    r"|test|udel|sklad|podav|[烤蒸煎炸煮包做捏])"
)
_ACCOMPANYING = pattern(r" (?:with|on|onto|over|s|se|na|k|ke)(?: \S+){0,2} $")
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
# No cue reaches further than so many terms.
_NEAR = 8
_LINE = pattern(r"[^\n.!?。！？]{0,100}")


def _before(words: list[Word], place: int, count: int = 6) -> str:
    return " " + " ".join([word.folded for word in words[max(0, place - count) : place]])


def _after(words: list[Word], place: int) -> str:
    return " ".join([word.folded for word in words[place : place + 3]])


def is_like_a_line(text: str) -> bool:
    return bool(_LINE.fullmatch(text.strip()))


def is_left_out(words: list[Word], terms: list[Term], place: int) -> bool:
    """As in "bez ořechů", "instead of butter" and "sesame-free"."""
    term = terms[place]
    if term.end < len(words) and words[term.end].folded == "free":
        return not _after(words, term.end).startswith("free range")
    start = term.start
    if place and terms[place - 1].end == start - 1 and words[start - 1].folded in ("nor", "ani"):
        return is_left_out(words, terms, place - 1) or terms[place - 1].kind == FREE
    # In "bez cukru mandle" the cue is used up.
    if place and terms[place - 1].end == start:
        return False
    while start and words[start - 1].folded in _ARTICLES:
        start -= 1
    return bool(start and _NOT.search(_before(words, start, 4)))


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


def is_figure_of_speech(words: list[Word], term: Term) -> bool:
    """Whether a method only compares something to a food, or uses its name for something else."""
    word = words[term.start].folded
    if (term.kind == ROOT and is_han(word)) or word in ("tuk", "tuku", "tukem"):
        return True
    if word == "toast":
        return not _ACCOMPANYING.search(_before(words, term.start, 2) + " ")
    is_quality = "ov" in word and _QUALITY.match(_after(words, term.end))
    return bool(is_quality) or is_measure(words, term)


def is_in_the_dish(words: list[Word], term: Term) -> bool | None:
    """True for a food that goes in, False for one that may be eaten with it, None for the dish itself."""
    assert term.food
    before = _before(words, term.start, 40).rpartition(" then")[2] + " "
    serving = _SERVING.search(before)
    is_dish = term.food.id in _OWN_DISHES
    if not is_dish and term.food.id not in _STAGES:
        return not serving
    if serving:
        return False if _ACCOMPANYING.search(before) or is_han(before[-2]) else None
    if _ADDING.search(before):
        return True
    return False if is_dish and not _MAKING.search(_before(words, len(words), 80)) else None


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
        else:
            is_its_own = len(between) <= 3 and _PAUSES.isdisjoint(between) and PURPOSES.isdisjoint(between)
        if is_its_own:
            free |= cue.allergens
    return free
