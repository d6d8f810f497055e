"""What the words around a food's name say of it: left out, a comparison, or a mere moment."""

from cookpub.foods.cue_words import Cue
from cookpub.foods.hints import DISH, FREE
from cookpub.foods.naming import is_han
from cookpub.foods.table import listed
from cookpub.foods.terms import ROOT, Term, Word
from cookpub.language.patterns import pattern

# The kinds of cue that a sentence may hold. The others need not be looked for.
Possible = set[Cue | None]


def word_set(text: str) -> frozenset[str]:
    return frozenset(listed(text))


ALTERNATIVES = word_set("or nebo anebo ci / 或")
JOINS = ALTERNATIVES | word_set("and with plus a i s se pripadne popr popripade 和 与 及")
PURPOSES = word_set("for into to na do k ke pro")
WITHOUT = word_set("without bez misto namisto")
_ARTICLES = word_set("the a an any adding using added pouziti pridani pridaneho")
_NOT = pattern(
    r" (?:without|no|bez|(?<!na )(?<!teple )(?<!chladne )(?:na)?misto|instead of|in place of|rather than"
    r"|neobsahuj\w+|[(,] (?:not|ne|nikoliv?)"
    r"|nepridav\w+|nedav\w+|(?:not|don t|never) (?:add|use)|无|不 (?:要 |用 |需 要 )?[加放含]|不 用|无 需)$"
)
_NOT_AFTER = pattern(r"ne(?:pridav|dav|pouziv)\w+(?: [,;)]|$)")
# "Don't add the nuts until the end" adds them.
_FORBIDDING = pattern(r" (?:ne(?:pri)?dav\w+|(?:not|don t|never) (?:add|use))$")
_ONLY_NOT_YET = word_set("""
    until till before yet too once while early
    hned ihned jeste zatim driv drive dokud az najednou naraz moc prilis predem
""")
_WHEN = word_set("after before when once while until po pred az")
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
ACCOMPANYING = pattern(r" (?:with|on|onto|over|s|se|na|k|ke)(?: \S+){0,2} $")
# A method uses these for what it is making, more often than for something bought.
OWN_DISHES = word_set("""
    bread white-bread wholemeal-bread rye-bread bread-roll tortilla steamed-bun naan biscuits bread-dumpling
    potato-dumpling fruit-dumpling gnocchi spaetzle jiaozi pierogi tortellini pancakes waffles scones doughnut
    croissant sweet-bread cornbread gingerbread shortbread sponge-cake crackers pretzels wafers meatballs
    meatloaf burger-patty chicken-nuggets fish-balls falafel croquettes spring-rolls french-fries crisps
    muesli cereal-bar ice-cream macaroons amaretti biscotti meringue praline toffee pate potato-salad coleslaw
    tangyuan youtiao mooncake liangpi dumpling-wrappers hummus pesto kimchi
""")
_LINE = pattern(r"[^\n.!?。！？]{0,100}")


def text_before(words: list[Word], place: int, count: int = 6) -> str:
    return " " + " ".join([word.folded for word in words[max(0, place - count) : place]])


def text_after(words: list[Word], place: int) -> str:
    return " ".join([word.folded for word in words[place : place + 3]])


def possible_among(words: list[Word]) -> Possible:
    return {word.cue for word in words}


def is_like_a_line(text: str) -> bool:
    return bool(_LINE.fullmatch(text.strip()))


def is_left_out(words: list[Word], terms: list[Term], place: int) -> bool:
    """As in "bez ořechů", "instead of butter" and "sesame-free"."""
    term = terms[place]
    if term.end < len(words) and words[term.end].folded == "free":
        return not text_after(words, term.end).startswith("free range")
    if term.end < len(words) and _NOT_AFTER.match(text_after(words, term.end)):
        return not _is_only_put_off(words, term)
    start = term.start
    if place and terms[place - 1].end == start - 1 and words[start - 1].folded in ("nor", "ani"):
        return is_left_out(words, terms, place - 1) or terms[place - 1].kind == FREE
    # In "bez cukru mandle" the cue is used up.
    if place and terms[place - 1].end == start:
        return False
    while start and words[start - 1].folded in _ARTICLES:
        start -= 1
    if not start or not _NOT.search(before := text_before(words, start, 4)):
        return False
    return not (_FORBIDDING.search(before) and _is_only_put_off(words, term))


def _is_only_put_off(words: list[Word], term: Term) -> bool:
    return any(word.folded in _ONLY_NOT_YET for word in words[max(0, term.start - 6) : term.end + 8])


def is_a_moment(words: list[Word], term: Term) -> bool:
    """As the pizza is in "basil (add after the pizza is done)"."""
    before = [word.folded for word in words[max(0, term.start - 2) : term.start] if word.folded != "the"]
    is_dish = term.kind == DISH or bool(term.food and term.food.id in OWN_DISHES)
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
        if not last.endswith("s") and _LIKE_AFTER.match(text_after(words, term.end)):
            return True
        if last == "orisek" and words[term.end].folded in ("masla", "sadla", "tuku"):
            return True
    return bool(term.start and _LIKE_BEFORE.search(text_before(words, term.start)))


def is_figure_of_speech(words: list[Word], term: Term, possible: Possible) -> bool:
    """Whether a method only compares something to a food, or uses its name for something else."""
    word = words[term.start].folded
    if (term.kind == ROOT and is_han(word)) or word in ("tuk", "tuku", "tukem"):
        return True
    if word in ("roll", "wrap") and _OBJECT.match(text_after(words, term.end)):
        return True
    if term.kind == DISH and is_a_moment(words, term):
        return True
    if word == "toast":
        return not ACCOMPANYING.search(text_before(words, term.start, 2) + " ")
    is_quality = "ov" in word and _QUALITY.match(text_after(words, term.end))
    return bool(is_quality) or ("comparison" in possible and is_measure(words, term))
