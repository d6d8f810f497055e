"""What a remark in Czech, English or Chinese says about a food: it is gone, there is some, it is liked."""

import re
from functools import cache
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.household.diet import is_profile_word, stems
from cookpub.language.detection import HAN
from cookpub.language.folding import fold, tidy
from cookpub.pantry.goods import Goods
from cookpub.pantry.non_food import is_household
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
    (DISLIKE, "(?:do(?:es)?n'?t|do(?:es)? not|didn'?t(?= (?:really )?(?:like|enjoy))|can'?t|cannot|won'?t"
     "|will not|never|no longer) (?:really |much )?(?:like[ds]?|eats?|wants?|stand|bear|stomach|drinks?|enjoy"
     "|care for|touch)|(?:not|isn'?t|aren'?t) (?:really )?(?:(?:a )?(?:big |huge )?fans? of|keen on"
     "|fond of|into)|(?:sick|tired) of|fed up with|dislikes?|hate[ds]?|detests?|loathes?|despises?"
     "|refuses? to eat|(?:is|are|tastes?) (?:disgusting|gross|awful|horrible)|avoid|allergic to|no more|^no"
     "|nem(?:am|ame|a|aji)(?: \\w+){0,2}? (?:rad[aiy]?|v lasce)|nej(?:im|ime|i|edi)|nesnas\\w+|nesnes\\w+"
     "|nenavid\\w+|nemusi(?:me?)?|nechutn\\w+|nechce(?:me)?|nechci|nechteji|nepij\\w+|odmit\\w+(?: jist)?"
     "|nem[uo][zh]\\w+(?: ani)? (?:citit|videt|vystat|jist)|hnusi|(?:je|jsou) (?:hnusn|odporn)\\w+|vadi"
     "|alergi\\w+ na|^(?:uz )?zadn\\w+|^bez",
     "不(?:太|怎么|是很|大)?(?:喜欢|爱)[吃喝]?|不想[吃喝]|不能[吃喝]|[吃喝]不[惯了]|受不了|不吃|不喝"
     "|不要[放加]?|别[放加]|讨厌[吃喝]?|过敏|难[吃喝]|不好[吃喝]"),
    (LIKE, "likes?|loves?|prefers?|enjoys?|adores?|(?:mame?|ma|maji)(?: \\w+){0,2}? rad[aiy]?|miluj\\w+"
     "|zboznuj\\w+|chutna\\w*", "喜欢[吃喝]?|爱[吃喝]"),
)  # fmt: skip
# Who likes or dislikes it, and how much. The menu is for the whole table, so neither matters.
_TASTE_FILLERS = frozenset(
    """he she they his her their both kids kid children son daughter wife husband partner mum mom dad family
    absolutely totally simply honestly please sorry at that eating taste him them on ona oni mu ji jim me mne
    nas nase nasi muj moje deti detem dite syn synovi dcera dceri manzel manzelovi manzelka manzelce zena muz
    pritel pritelkyne mama tata babicka deda fakt proste strasne uplne prilis zrovna prosim jist
    to ho tohle this""".split()  # noqa: SIM905
)
_HAN_TASTE_FILLERS = (
    "孩子们?|儿子|女儿|老公|老婆|[妈爸]{1,2}|宝宝|家人|[他她]们?|特别|真的?|超级?|最|太|一点儿?"
)
# "Dnes nechci čočku" is about today alone.
_TIMES = frozenset(
    "today tonight dnes dneska ted zitra rano vecer odpoledne nekdy obcas sometimes".split()  # noqa: SIM905
)
_FILLERS = frozenset(
    """i we i'm we're i've we've my our the a an is are am was were be been has have had of all any some it
    still already just now really actually very much too also anymore more left up today yesterday at home
    ja my mi nam je jsou jsem jsme se uz jeste moc vubec opravdu vlastne dnes vcera doma taky zase vsechno
    vsechny vsechna mam mame""".split()  # noqa: SIM905
)
_HAN_FILLERS = "我们|我|家里|已经|今天|昨天|其实|非常|很|都|也|还|了|的|把|对"
_CLAUSE_END = (
    r"[;，；。、!！]|[,.](?!\d)|\s(?:and|but|a|ale|i|ani)\s(?!lot|few|bit|half|c[ií]tit|vid[eě]t)|和|但是"
)
_PARTLY = re.compile(r"\b(?:some|bit|few|trochu|cast|par)\b|一些|点")
_HAS = re.compile(r"(.*?)(?: ha(?:ve|s) (?!.*\bleft)|(?<![还没])有)")
_EITHER = re.compile(r"\b(?:no|zadn\w+|bez)\b(?! longer)|[吃喝]不了")
_ENGLISH = r"\b(?:the|we|is|are|have|bought|like|don't|of)\b"


class Statement(NamedTuple):
    stance: str | None
    goods: Goods | None


def statements(text: str, food: str | None, about_stock: bool, foods: Foods) -> list[Statement]:
    """One for each food that the text plainly speaks of. `food` names the only one that is meant."""
    text = tidy(text[:LONGEST]).replace("’", "'")
    # In English, "a" and "I" join nothing.
    ends = _CLAUSE_END.replace("|a|ale|i|", "|") if re.search(_ENGLISH, fold(text)) else _CLAUSE_END
    ends += "" if about_stock else r"|\s(?:n?or|nebo)\s|或者?"
    parts = [part for part in re.split(ends, text) if part.strip()]
    # "Nemám rád čočku" does not say that there are no lentils, whatever type it was given.
    clauses = [_Clause(part, about_stock and not _is_a_taste(part, foods), foods) for part in parts]
    cued = [clause for clause in clauses if clause.stance]
    stance = cued[0].stance if cued else None
    found: dict[str, Statement] = {}
    for clause in clauses:
        stance = clause.stance or stance
        # "Došlo mléko a vejce" is about eggs too; "došlo mléko, vejce dám do těsta" is not.
        if clause.goods and stance and (clause.is_plain or (clause.stance and clause.about_stock)):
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


def is_about_stock(text: str, foods: Foods) -> bool | None:
    """False for a like or a dislike. None where it says neither, or may say both, as "no more milk" does."""
    stock, taste = ({each.stance for each in statements(text, None, kind, foods)} for kind in (True, False))
    if stock - {None, LIKE, DISLIKE}:
        return None if taste - {None} else True
    return False if taste - {None} else None


def _is_a_taste(part: str, foods: Foods) -> bool:
    clause = _Clause(part, False, foods)
    return bool(clause.stance and clause.goods and clause.is_plain and not _EITHER.search(fold(part)))


def _settled(stance: str | None, goods: Goods) -> Statement:
    """ "Snědli jsme jablka" leaves none, but "snědli jsme 2 jablka" may."""
    if stance in (USED, EATEN_UP):
        return Statement(USED if goods.amount else EATEN_UP, goods)
    return Statement(stance, goods)


class _Clause:
    def __init__(self, text: str, about_stock: bool, foods: Foods) -> None:
        self._foods, self.about_stock = foods, about_stock
        self.stance, rest = _without_cue(text.strip(), about_stock, foods)
        self._rest = _without_fillers(rest, about_stock)
        name = read_line(self._rest, foods).name if about_stock and self._rest else self._rest
        food = None if is_household(name) else foods.match(name)
        names = [own for spelled in food.names.values() for own in spelled] if food else []
        is_one_word = len(name.split()) == 1 and len(re.findall(f"[{HAN}]", name)) <= 3
        is_word = not about_stock and is_profile_word(name)
        # Nothing but a name is left, with no "for breakfast" to narrow it.
        self.is_plain = (
            is_word
            or (is_one_word and not food)
            or (about_stock and is_household(name) and len(name.split()) <= 3)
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
        if not self.about_stock:
            return None
        figure = re.search(r"\d", self._rest)
        line = self._rest[figure.start() :] if figure else self._rest
        read = read_line(line if self._foods.match(line) else f"{line} {name}", self._foods)
        is_of_it = read.unit or self._foods.key(read.name) == self._foods.key(name)
        return Goods.needed(read, self._foods).amount if is_of_it else None


def _without_fillers(text: str, about_stock: bool) -> str:
    if about_stock:
        han, fillers = _HAN_FILLERS, _FILLERS
    else:
        han, fillers = (
            f"{_HAN_TASTE_FILLERS}|{_HAN_FILLERS.replace('今天|', '')}",
            (_FILLERS | _TASTE_FILLERS) - _TIMES,
        )
    return " ".join(word for word in re.sub(han, " ", text).split() if fold(word) not in fillers)


def _is_a_person(words: str, foods: Foods) -> bool:
    is_a_name = words.isalpha() and words.istitle() and fold(words) not in _TIMES
    return is_a_name and not (foods.match(words) or is_profile_word(words))


def _without_cue(text: str, about_stock: bool, foods: Foods) -> tuple[str | None, str]:
    # Folded letter by letter, so that places in it are places in the text.
    folded = "".join((fold(letter) or " ")[0] for letter in text)
    for stance, cue in _cues(about_stock):
        if found := cue.search(folded):
            inner = text[found.start() : found.end()].split()
            # "ate the eggs up" and "nemám čočku rád" have the food inside the cue.
            is_split = (stance == EATEN_UP and inner[-1] == "up") or fold(inner[-1]).startswith("rad")
            before, after = text[: found.start()], text[found.end() :]
            if not about_stock and _without_fillers(after, False) and _is_a_person(before.strip(), foods):
                before = ""
            return stance, " ".join([before, *(inner[1:-1] if is_split else []), after])
    return None, text


@cache
def _cues(about_stock: bool) -> list[tuple[str | None, re.Pattern[str]]]:
    cues = _STOCK_CUES if about_stock else _TASTE_CUES
    return [(stance, re.compile(rf"\b(?:{latin})\b|{chinese}")) for stance, latin, chinese in cues]
