"""What shopping for recipes changes on the list, in the list's own words."""

from collections.abc import Iterator

from cookpub.foods.shop_amounts import rounded_up
from cookpub.language.folding import czech_order, fold
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping.list_view import line_of, needs_more, section_of
from cookpub.pantry.shopping.list_words import amount_text, phrase
from cookpub.pantry.shopping.recipe_shopping import Relisted, ToBuy
from cookpub.pantry.shopping.shortfalls import LISTED
from cookpub.quantities.amounts import Amount

_LAST = ("later", "unknown", "staples")


def changes_told(relisted: Relisted, kitchen: Kitchen, language: str) -> Iterator[str]:
    """An aisle to a paragraph. They come as the recipes first need them, which puts the meat on top."""
    sections: dict[str, list[ToBuy]] = {}
    for each in relisted.to_buy:
        sections.setdefault(section_of(each.line, kitchen), []).append(each)
    in_order, paragraphs = czech_order if language == "cs" else fold, []
    for key in sorted(sections, key=lambda key: _LAST.index(key) if key in _LAST else -1):
        held = sorted(sections[key], key=lambda each: in_order(each.goods.name))
        told = [_told(each, kitchen, language) for each in held]
        if key == "staples":
            paragraphs.append([f"Check at home: {', '.join(told)}"])
        else:
            start = "Not recognised, listed as written:" if key == "unknown" else "Buy"
            paragraphs.append([f"{start} {each}" for each in told])
    paragraphs.append([f"No longer needed: {_worded(goods, language)}" for goods in relisted.dropped])
    listed = [each for each in relisted.spared if each.reason.startswith(LISTED) and ";" not in each.reason]
    others = (each for each in relisted.spared if each not in listed and not each.goods.is_from_the_tap)
    paragraphs.append([f"Skip {_rounded(goods, language)} ({reason})" for goods, reason in others])
    if listed:
        names = dict.fromkeys(each.goods.name for each in listed)
        paragraphs.append([f"Already on the list: {', '.join(names)}"])
    for place, paragraph in enumerate(filter(None, paragraphs)):
        yield from ["", *paragraph] if place else paragraph


def _worded(goods: Goods, language: str) -> str:
    return f"{goods.name} {amount_text(goods.amount, language)}".rstrip()


def _rounded(goods: Goods, language: str) -> str:
    """Of a need that never became a line. Spoons stay spoons."""
    amount = goods.amount
    if amount and amount.unit in ("kg", "dkg", "l", "dl", "cl", "oz", "lb"):
        amount = Amount(amount.to(amount.base) or amount.value, amount.base)
    if amount and amount.value * 2 % 1 == 0 and amount.unit not in ("g", "ml"):
        return _worded(goods, language)
    return _worded(goods.with_amount(amount and rounded_up(amount, None)), language)


def _told(to_buy: ToBuy, kitchen: Kitchen, language: str) -> str:
    line, goods, _, reason = to_buy
    whole, notes = line_of(line, kitchen, language).amount, []
    if whole and line.goods.amount != goods.amount:
        notes.append(f"{whole} in all")
    if line.is_estimated:
        notes.append(phrase("estimate", "en"))
    if needs_more(line, kitchen):
        notes.append(phrase("and more", "en"))
    if line.record.get("buyFrom"):
        notes.append(f"from {line.record['buyFrom']}")
    if "freeze" in line.record:
        frozen = amount_from(line.record["freeze"])
        notes.append(f"freeze {amount_text(frozen, language) if frozen and frozen != goods.amount else 'it'}")
    notes += [reason] if reason else []
    return (_worded(goods, language) if whole else goods.name) + (f" ({'; '.join(notes)})" if notes else "")
