"""What a remark in Czech, English or Chinese says about a food: it is gone, there is some, it is liked."""

import re
from functools import cache
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.household.diet import is_profile_word, stems
from cookpub.language.detection import HAN
from cookpub.language.folding import fold, tidy
from cookpub.pantry.goods import Goods
from cookpub.quantities.amounts import Amount
from cookpub.recipes.reader import read_line

EATEN_UP, THROWN_OUT, HAVE, BOUGHT, USED, LIKE, DISLIKE = (
    "eaten-up", "thrown-out", "have", "bought", "used", "like", "dislike",
)  # fmt: skip
LONGEST = 1000
# The first that fits wins, so negations come first. Each is a pattern of whole words, and one in Chinese.
_STOCK_CUES = (
    (None, "will|going to|need|should|must|if|almost|nearly|(?:not|never|didn'?t|haven'?t) (?:buy|bought)"
     "|have to|want|bude(?:me)?|musim(?:e)?|potrebuj\\w+|koupit|nekoupil\\w*|skoro|temer",
     "要买|没买|快|差不多"),
    (HAVE, "(?:not|never|\\w+n'?t) (?:yet |been )?(?:eaten(?: up)?|eat|finish(?:ed)?|r[ua]n out(?: of)?"
     "|out of|used up|gone)|nedos(?:el|l[aoyi])|nesnedl\\w*|nedojedl\\w*", "[没未]有?[吃用喝]完"),
    (THROWN_OUT, "thr[oe]wn? (?:out|away)|(?:went|gone) (?:bad|off)|spoiled|mou?ldy|rotten|vyhodil\\w*"
     "|zkaz(?:il|en)\\w*|zplesniv\\w*", "扔了|扔掉|坏了|发霉"),
    (EATEN_UP, "(?:eaten|ate|used|drank|drunk)(?: \\w+){0,3}? up|(?:eaten|ate|used|drank) (?:all|the last)"
     "|r[ua]n out|out of|finished|gone|no more|none left|(?:have|is|are) no|no(?=(?: \\w+){1,3} left)"
     "|do(?:n'?t| not) have|dos(?:el|l[aoyi])|dojedl\\w*|dopil\\w*|sneden\\w*|nemame?|nezbyl\\w*"
     "|(?:^|uz )(?:neni|nejsou)|(?:neni|nejsou)$",
     "[吃用喝][完光]|没有?了|没有"),
    (BOUGHT, "bought|(?:na|do)?koupil\\w*", "买了|刚买|新买"),
    (HAVE, "left|remain(?:s|ing)?|zbyva\\w*|zbyl\\w*", "还有|还剩|剩下?"),
    (USED, "used|ate|eaten|drank|snedl\\w*|vypil\\w*|spotreboval\\w*|pouzil\\w*", "[吃用喝]了"),
    (HAVE, "have|has|got|there(?:'s| is| are)|in stock|at home|mame?|doma", "有"),
)  # fmt: skip
_TASTE_CUES = (
    (DISLIKE, "(?:do(?:es)?n'?t|do(?:es)? not|can'?t|cannot|never|no longer) (?:really )?"
     "(?:like|eat|want|stand|drink|enjoy)|dislikes?|hates?|avoid|allergic to|no more|^no|nemam?e? rad[ai]?"
     "|nej(?:im|ime|i)|nesnas\\w+|nechutna\\w*|nechce(?:me)?|nechci|nepij\\w+|alergi\\w+ na|^bez",
     "不喜欢吃?|不爱吃|不想吃|不能吃|不吃|不喝|不要|讨厌|过敏"),
    (LIKE, "likes?|loves?|prefers?|enjoys?|mam?e? rad[ai]?|miluj\\w+|chutna\\w*", "喜欢吃?|爱吃"),
)  # fmt: skip
_FILLERS = frozenset(
    """i we i'm we're i've we've my our the a an is are am was were be been has have had of all any some it
    still already just now really actually very much too also anymore more left up today yesterday at home
    ja my mi nam je jsou jsem jsme se uz jeste moc vubec opravdu vlastne dnes vcera doma taky zase vsechno
    vsechny vsechna mam mame""".split()  # noqa: SIM905
)
_HAN_FILLERS = "我们|我|家里|已经|今天|昨天|其实|非常|很|都|也|还|了|的|把|对"
_CLAUSE_END = r"[;，；。、!！]|[,.](?!\d)|\s(?:and|but|a|ale|i|ani)\s(?!lot|few|bit|half)|和|但是"
_PARTLY = re.compile(r"\b(?:some|bit|few|trochu|cast|par)\b|一些|点")
_HAS = re.compile(r"(.*?)(?: ha(?:ve|s) (?!.*\bleft)|(?<![还没])有)")
_ENGLISH = r"\b(?:the|we|is|are|have|bought|like|don't|of)\b"


class Statement(NamedTuple):
    stance: str | None
    goods: Goods | None


def statements(text: str, food: str | None, about_stock: bool, foods: Foods) -> list[Statement]:
    """One for each food that the text plainly speaks of. `food` names the only one that is meant."""
    text = tidy(text[:LONGEST])
    # In English, "a" and "I" join nothing.
    ends = _CLAUSE_END.replace("|a|ale|i|", "|") if re.search(_ENGLISH, fold(text)) else _CLAUSE_END
    clauses = [_Clause(part, about_stock, foods) for part in re.split(ends, text) if part.strip()]
    cued = [clause for clause in clauses if clause.stance]
    stance = cued[0].stance if cued else None
    found: dict[str, Statement] = {}
    for clause in clauses:
        stance = clause.stance or stance
        # "Došlo mléko a vejce" is about eggs too; "došlo mléko, vejce dám do těsta" is not.
        if clause.goods and stance and (clause.is_plain or (clause.stance and about_stock)):
            found.setdefault(clause.goods.key, _settled(stance, clause.goods))
    if food:
        named = Goods.named(food, None, foods).in_plain_form()
        if same := found.get(named.key):
            return [Statement(same.stance, named.with_amount(same.goods.amount if same.goods else None))]
        if cued and (about_stock or not cued[0].goods):
            return [_settled(cued[0].stance, named.with_amount(cued[0].amount_of(named.name)))]
        return [Statement(None, named)]
    return list(found.values()) or [
        Statement(None, next((each.goods for each in clauses if each.goods), None))
    ]


def _settled(stance: str | None, goods: Goods) -> Statement:
    """ "Snědli jsme jablka" leaves none, but "snědli jsme 2 jablka" may."""
    if stance in (USED, EATEN_UP):
        return Statement(USED if goods.amount else EATEN_UP, goods)
    return Statement(stance, goods)


class _Clause:
    def __init__(self, text: str, about_stock: bool, foods: Foods) -> None:
        self._foods, self._about_stock = foods, about_stock
        self.stance, rest = _without_cue(text.strip(), about_stock)
        kept = (word for word in re.sub(_HAN_FILLERS, " ", rest).split() if fold(word) not in _FILLERS)
        self._rest = " ".join(kept)
        name = read_line(self._rest, foods).name if about_stock and self._rest else self._rest
        food = foods.match(name)
        names = [own for spelled in food.names.values() for own in spelled] if food else []
        is_one_word = len(name.split()) == 1 and len(re.findall(f"[{HAN}]", name)) <= 3
        is_word = not about_stock and is_profile_word(name)
        # Nothing but a name is left, with no "for breakfast" to narrow it.
        self.is_plain = (
            is_word
            or (is_one_word and not food)
            or any(sorted(stems(own)) == sorted(stems(name)) for own in names)
        )
        if food and not self.is_plain:
            spoken = [own for own in names if set(stems(own)) <= set(stems(name))]
            name = max(spoken, key=len, default=food.name("en"))
        self.goods = None
        if food or (self.is_plain and self.stance):
            self.goods = Goods.named(name, self.amount_of(name), foods).in_plain_form()
        has_amount = self.goods and self.goods.amount
        if (
            self.stance == USED
            and not has_amount
            and (_PARTLY.search(fold(text)) or (name and not self.is_plain))
        ):
            self.stance = None
        if self.stance == HAVE and (owner := _HAS.match(fold(text))) and foods.match(owner[1]):
            self.stance = None  # "tofu has 8 g of protein"

    def amount_of(self, name: str) -> Amount | None:
        if not self._about_stock:
            return None
        figure = re.search(r"\d", self._rest)
        line = self._rest[figure.start() :] if figure else self._rest
        read = read_line(line if self._foods.match(line) else f"{line} {name}", self._foods)
        is_of_it = read.unit or self._foods.key(read.name) == self._foods.key(name)
        return Goods.needed(read, self._foods).amount if is_of_it else None


def _without_cue(text: str, about_stock: bool) -> tuple[str | None, str]:
    # Folded letter by letter, so that places in it are places in the text.
    folded = "".join((fold(letter) or " ")[0] for letter in text)
    for stance, cue in _cues(about_stock):
        if found := cue.search(folded):
            inner = text[found.start() : found.end()].split()
            # "ate the eggs up" has the food inside the cue.
            between = inner[1:-1] if stance == EATEN_UP and inner[-1] == "up" else []
            return stance, " ".join([text[: found.start()], *between, text[found.end() :]])
    return None, text


@cache
def _cues(about_stock: bool) -> list[tuple[str | None, re.Pattern[str]]]:
    cues = _STOCK_CUES if about_stock else _TASTE_CUES
    return [(stance, re.compile(rf"\b(?:{latin})\b|{chinese}")) for stance, latin, chinese in cues]
