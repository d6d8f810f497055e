"""The list's own words, in Czech, English and Chinese."""

from datetime import date
from fractions import Fraction

from cookpub.foods.table import LANGUAGES
from cookpub.language.vocabulary import meanings, words
from cookpub.pantry.goods import Goods
from cookpub.quantities.amounts import Amount
from cookpub.quantities.json_numbers import json_number
from cookpub.quantities.units import inflect

_PHRASES = {
    "title": ("Nákupní seznam", "Shopping list", "购物清单"),
    "unknown": (
        "Nerozpoznáno, jak to stojí v receptu",
        "Not recognised, as the recipe has it",
        "未识别，照菜谱原文",
    ),
    "staples": ("Zkontrolovat doma", "Check at home", "先看家里有没有"),
    "later": ("Koupit později, nejdřív {}", "Buy later, from {}", "晚些再买，{}起"),
    "ticked": ("Odškrtnuto", "Ticked", "已勾选"),
    "nothing": ("Není co kupovat.", "Nothing to buy.", "没有要买的。"),
    "about": ("asi {}", "about {}", "约 {}"),
    "estimate": ("odhad", "estimate", "估计用量"),
    "and more": ("plus neurčené množství", "plus an unstated amount", "另加未注明的用量"),
    "freeze": ("zamrazit", "freeze it", "买回冷冻"),
    "freeze part": ("{} zamrazit", "freeze {}", "其中 {} 冷冻"),
    "total": ("Odhad ceny: {}", "Estimated total: {}", "预计花费：{}"),
    "unpriced": (
        " (položky bez ceny: {} z {})",
        " (no price for {} of {} lines)",
        "（{1} 项中有 {0} 项没有价格）",
    ),
}
# Any other unit goes by its first noun in units.txt.
_UNITS = {
    "pack": ("balení", "pack", "包"),
    "pcs": ("ks", "pcs", "个"),
    "head": ("palička", "head", "头"),
    "jar": ("sklenice", "jar", "罐"),
    "tub": ("kelímek", "tub", "盒"),
    "loaf": ("bochník", "loaf", "个"),
    "cube": ("kostka", "cube", "块"),
    "handful": ("hrst", "handful", "把"),
    "serving": ("porce", "serving", "份"),
    "tsp": ("lžička", "tsp", "茶匙"),
    "tbsp": ("lžíce", "tbsp", "汤匙"),
}
_LARGER = {"g": "kg", "ml": "l"}
_SYMBOLS = ("mg", "g", "dkg", "kg", "ml", "cl", "dl", "l", "oz", "lb", "cm")
_WEEKDAYS = ("po út st čt pá so ne", "Mon Tue Wed Thu Fri Sat Sun", "周一 周二 周三 周四 周五 周六 周日")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def phrase(key: str, language: str) -> str:
    return _PHRASES[key][LANGUAGES.index(language)]


def amount_text(amount: Amount | None, language: str) -> str:
    if not amount:
        return ""
    if amount.unit in _LARGER and amount.value >= 1000 and amount.value % 50 == 0:
        amount = Amount(amount.value / 1000, _LARGER[amount.unit])
    number, is_czech = str(json_number(amount.value, 2)), language == "cs"
    word = _unit_word(amount.unit, language)
    word = "pc" if word == "pcs" and amount.value == 1 else inflect(word, word, amount.value, is_czech)
    return f"{number.replace('.', ',') if is_czech else number} {word}"


def goods_text(goods: Goods, language: str) -> str:
    """Of what is there. Nobody counts 11.67 cloves, so a count is to the nearest half."""
    amount = goods.amount
    if amount and amount.base not in _LARGER and amount.value > 1:
        amount = Amount(Fraction(round(amount.value * 2), 2), amount.unit)
    elif amount and amount.base in _LARGER and amount.unit in _SYMBOLS and amount.value > 10:
        amount = Amount(Fraction(round(amount.value)), amount.unit)
    elif amount and amount.unit in _LARGER.values() and amount.value < 1:
        amount = Amount(amount.value * 1000, amount.base)
    return f"{goods.name} {amount_text(amount, language)}".rstrip()


def _unit_word(unit: str, language: str) -> str:
    if unit in _UNITS:
        return _UNITS[unit][LANGUAGES.index(language)]
    own = () if unit in _SYMBOLS or unit not in meanings("units") else words(f"units.{unit}", language)
    nouns = (word.partition("/")[0] for word in own if "/" in word or language == "zh")
    return next(nouns, unit)


def day_text(day: date, language: str) -> str:
    weekday = _WEEKDAYS[LANGUAGES.index(language)].split()[day.weekday()]
    if language == "zh":
        return f"{day.month}月{day.day}日（{weekday}）"
    return (
        f"{weekday} {day.day}. {day.month}."
        if language == "cs"
        else f"{weekday} {day.day} {_MONTHS.split()[day.month - 1]}"
    )
