"""What to ask for in a shop: a food's name without a recipe's asides, but with what matters at the shelf."""

from collections.abc import Sequence
from typing import NamedTuple

from cookpub.foods.catalogue import LANGUAGES, Food, Foods
from cookpub.foods.qualities import fat_percent
from cookpub.language.endings import is_adjective
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.pantry.plain_names import stems_of

_ASIDE = pattern(r"(?<!\d),|,(?!\d)|[;(，（。]| [-–—] |$")
# The commas of "bone-in, skin-on thighs" come before the food, and start no aside.
_DESCRIBED = pattern(
    r"(?i)(?:(?:(?:\w+(?:less|-in|-on|-free)|\w{2,}[^\We]ed|large|medium|small|fresh|ripe|lean|raw|firm|thick|thin"
    r"|whole|cold|warm|soft) ?)+, )+(?=\w)"
)
_WITH = pattern(r"(?i) (?:s|se|with) ")
_ALTERNATIVE = pattern(r"<joins.or>|$")
# The table's other names for these are other goods: shin and rump, penne and lasagne.
_SORTS = frozenset(
    """beef pork pork-shoulder steak veal lamb venison
    pasta noodles cheese edam blue-cheese rice beans lentils fish sausage salami spirits liqueur pumpkin
    fortified-wine lettuce canned-tomatoes rice-flour char-siu-sauce mixed-herbs seasoning-mix jam syrup
    biscuits mushroom""".split()  # noqa: SIM905
)
_IN_A_TIN = "v z plechovce konzervě konzervy tinned can of"
_PREPARED = tuple("片段花末沫丝丁块碎液泥白结瓣叶粒")
_GREENS = "leafy cabbage root fruiting pod stem mushroom fruit"
_FLESH = "poultry pork beef other-meat fish"


class _Mark(NamedTuple):
    # In folded text.
    sign: str
    # In Czech, English and Chinese. A Czech adjective ends in "-".
    words: tuple[str, str, str]
    # The kinds or ids of the foods that it matters for.
    foods: str
    # The plain food is no stand-in for it, nor the other way round.
    sets_apart: bool = True


_MARKS = {
    "tinned": _Mark(
        "<qualities.tinned>|罐",
        ("v konzervě", "canned", "罐头"),
        f"{_GREENS} pulse fish seafood poultry",
    ),
    "frozen": _Mark(
        r"\b(?:frozen|z?mrazen)|冷冻|速冻", ("mražen-", "frozen", "冷冻"), f"{_GREENS} fish seafood"
    ),
    "dried": _Mark(r"\b(?:dried|susen)|^干", ("sušen-", "dried", "干"), f"{_GREENS} aromatic herb"),
    "fresh": _Mark(r"\b(?:fresh\b|cerstv|svazek)|鲜", ("čerstv-", "fresh", "新鲜"), "herb tuna"),
    "pickled": _Mark(r"\b(?:pickled|nakladan)", ("nakládan-", "pickled", "腌"), f"{_GREENS} aromatic"),
    "smoked": _Mark(r"\b(?:smoked|uzen)|烟熏", ("uzen-", "smoked", "烟熏"), f"{_FLESH} tofu cheese spice"),
    "hot": _Mark(r"\b(?:hot|paliv|ostr)", ("páliv-", "hot", "辣"), "ground-paprika"),
    "sweet": _Mark(r"\b(?:sweet|sladk|sl\.)", ("sladk-", "sweet", "甜"), "ground-paprika", False),
    "ground": _Mark(
        r"\b(?:ground|mlet)", ("mlet-", "ground", "粉"), "seed nut caraway allspice cloves", False
    ),
    "whole": _Mark(r"\b(?:whole|cel[yae]|peppercorn)", ("cel-", "whole", "整粒"), "spice"),
    "boneless": _Mark(
        r"boneless|bez kosti|vykosten|去骨|无骨", ("bez kosti", "boneless", "去骨"), _FLESH, False
    ),
    "bone": _Mark(r"bone.in|on the bone|s kosti|带骨", ("s kostí", "bone-in", "带骨"), _FLESH, False),
    "joint": _Mark(r"\b(?:roast|joint)\b|v ?celku", ("vcelku", "roasting", "整块"), "pork beef lamb veal"),
    "vanilla": _Mark(r"\bvanil", ("vanilkov-", "vanilla", "香草"), "custard-powder ice-cream"),
    "chocolate": _Mark(
        r"\b(?:choco|cokol)", ("čokoládov-", "chocolate", "巧克力"), "custard-powder ice-cream"
    ),
    "fillet": _Mark(r"\bfill?et|鱼柳", ("filety", "filleted", "鱼柳"), "fish", False),
    "unsalted": _Mark(r"unsalted|nesolen|无盐", ("nesolen-", "unsalted", "无盐"), "solid-fat nut", False),
    "firm": _Mark(r"\bfirm", ("pevn-", "firm", "老"), "tofu", False),
    "white": _Mark(r"\b(?:plain|bil)", ("bíl-", "plain", "原味"), "yogurt", False),
    "dark": _Mark(r"\b(?:dark|tmav|cern)", ("tmav-", "dark", "黑"), "beer", False),
    "dijon": _Mark(r"\bdijon", ("dijonsk-", "Dijon", "第戎"), "mustard", False),
}


class Wording(NamedTuple):
    """What a name says of its food."""

    # The table's name that it uses; None where the words must stay as they are.
    listed: str | None
    # Equal for the same cut or sort, and empty for the food in general.
    sort: str = ""
    marks: tuple[str, ...] = ()
    # It has words besides the table's name.
    says_more: bool = False

    @property
    def apart(self) -> tuple[str, ...]:
        return tuple(mark for mark in self.marks if mark in _MARKS and _MARKS[mark].sets_apart)


def head_of(name: str) -> str:
    """A name up to its first aside."""
    described = _DESCRIBED.match(name)
    start = described.end() if described else 0
    return (name[:start] + _ASIDE.split(name[start:])[0]).strip() or name


def wording_of(name: str, food: Food | None, foods: Foods) -> Wording:
    head = head_of(name)
    # "barbecue rub (best on pork)" is no pork, and 葱姜蒜 is three foods.
    if not food or not foods.match(head) or _is_several(head, foods):
        return Wording(None, " ".join(stems_of(head)) or head, says_more=head != name)
    chosen = _ALTERNATIVE.split(fold(name))[0] or fold(name)
    has_sorts = food.id in _SORTS
    stems = set(stems_of(chosen))
    used = [
        each
        for names in food.names.values()
        for each in names
        if (each in chosen if _is_han(each) else stems.issuperset(stems_of(each)))
    ]
    listed = max(used, key=lambda each: (has_sorts and bool(_sort(each, food)), len(each)), default=None)
    listed = listed or food.name("zh" if _is_han(name) else "en" if name.isascii() else "cs")
    says_more = name != listed if _is_han(name) else not set(stems_of(name)) <= set(stems_of(listed))
    sort, marks = _sort(listed, food) if has_sorts else "", _marks(chosen, food)
    if food.id in ("beef", "pork") and not (sort or marks or _is_han(head)) and (cut := _sort(head, food)):
        return Wording(None, cut, says_more=head != name)  # One that the table does not know.
    return Wording(listed, sort, marks, says_more)


def shelf_name(food: Food, wordings: Sequence[Wording], language: str, aside: bool = False) -> str:
    """One name for what these ask for. The first says which sort it is; `aside` puts that in brackets."""
    first, everyday = wordings[0], food.name(language)
    used = sorted(
        {each.listed or "" for each in wordings if each.sort == first.sort}, key=lambda n: (-len(n), n)
    )
    is_own = used[0] in food.names.get(language, ()) and "." not in used[0]
    if first.sort:
        name = used[0] if is_own else f"{everyday} ({used[0]})"
    else:
        # 姜片 is ginger, once it is sliced; "hrudí" is short for "hovězí hrudí".
        is_form = food.kind == "egg" or used[0].endswith(_PREPARED) or not _sort(used[0], food)
        name = used[0] if is_own and len(used) == 1 and not is_form else everyday
    marked = name
    for mark in reversed(first.marks):
        marked = _marked(marked, mark, language)
    return f"{name} ({marked.replace(name, '').strip()})" if aside and marked != name else marked


def _sort(listed: str, food: Food) -> str:
    """What one of a food's names says beyond its everyday ones."""
    everyday = [names[0] for names in food.names.values() if names]
    if _is_han(listed):
        return "" if any(listed in each for each in everyday) else listed
    own = set(stems_of(listed)) - set(stems_of(" ".join(everyday)))
    own -= set(stems_of(_IN_A_TIN)) if food.id == "canned-tomatoes" else set()
    return " ".join(sorted(stem[:5] for stem in own))


def _marks(folded: str, food: Food) -> tuple[str, ...]:
    marks = [
        key
        for key, mark in _MARKS.items()
        if not {food.kind, food.id}.isdisjoint(mark.foods.split()) and pattern(mark.sign).search(folded)
    ]
    # Thyme is dried and parsley fresh, unless a recipe says otherwise.
    usual = "dried" if food.long_cycle else "fresh" if food.kind == "herb" else None
    percent = fat_percent(folded) if food.group == "dairy" or food.kind == "sweet" else None
    return (*(mark for mark in marks if mark != usual), *([f"{percent:g}%"] if percent else []))


def _marked(name: str, mark: str, language: str) -> str:
    if mark not in _MARKS:
        return f"{name} {mark.replace('.', ',') if language == 'cs' else mark}"
    if pattern(_MARKS[mark].sign).search(fold(name)):
        return name
    word = _MARKS[mark].words[LANGUAGES.index(language)]
    if language == "zh":
        return name + word if mark in ("tinned", "ground") else word + name
    if language == "en":
        return f"{word} {name}"
    return f"{word[:-1]}{_czech_ending(name)} {name}" if word.endswith("-") else f"{name} {word}"


def _czech_ending(name: str) -> str:
    words = name.split()
    if words[0][-1] in "ýáé":
        return words[0][-1]
    noun = next((word for word in words if not is_adjective(word)), words[-1])
    if noun.endswith(("a", "ev", "žel", "ice", "že", "ěj", "ule")):
        return "á"
    return "é" if noun[-1] in "yeěoíiu" else "ý"


def _is_several(head: str, foods: Foods) -> bool:
    if len(parts := _WITH.split(head)) > 1:  # "máku s cukrem" may be two things to buy, or one product.
        return len({food.id for food in map(foods.match, parts) if food}) > 1
    if not _is_han(head) or not 1 < len(head) <= 3:
        return False
    named = [foods.match(sign) for sign in head]
    return all(each and each.kind == "aromatic" for each in named) and len(set(named)) > 1


def _is_han(text: str) -> bool:
    return max(text, default="") >= "⺀"
