"""pantry.db: the rows that each file gives."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import Any

from cookpub.errors import BadFile
from cookpub.index.pantry.schema import TABLES, VIEWS
from cookpub.index.tables import create, insert_rows
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import shopping_items
from cookpub.pantry.spending import category_in, currency_in, totals_of
from cookpub.pantry.stock_items import stock_items
from cookpub.planning.menu.slots import Calendar
from cookpub.planning.pairings.saved import dated_meals, plan_file
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace
from cookpub.text.currencies import HOME, currency_of
from cookpub.text.numbers import STORED_PLACES, json_number

Row = dict[str, Any]


def create_tables(connection: sqlite3.Connection) -> None:
    create(connection, TABLES, VIEWS)


def dependants(connection: sqlite3.Connection, keys: list[str]) -> set[str]:
    """No file's rows depend on another's."""
    return set()


def forget(connection: sqlite3.Connection, key: str) -> None:
    for table in TABLES:
        connection.execute(f"delete from {table} where file = ?", (key,))


def insert(connection: sqlite3.Connection, workspace: Workspace, keys: list[str]) -> None:
    kitchen = Kitchen(Change(workspace), date.today())
    for key in keys:
        try:
            rows = list(_rows_of(kitchen, key))
        except BadFile as problem:
            rows = [("problems", problem.as_json())]
        for table, row in rows:
            insert_rows(connection, table, [row | {"file": key}])


def _rows_of(kitchen: Kitchen, key: str) -> Iterator[tuple[str, Row]]:
    folder, _, name = key.removesuffix(".json").rpartition("/")
    if key == "pantry.json":
        for item in stock_items(kitchen):
            dating = {"expires": item.expires and item.expires.isoformat(), "date_kind": item.date_kind}
            dating["use_by"] = item.use_by and item.use_by.isoformat()
            place = {"zone": item.zone, "estimated": bool(item.record.get("estimated"))}
            yield "stock", _goods(item.goods) | dating | place | _texts(item.record, "bought", "recipe", "id")
    elif key == "shopping.json":
        for line in shopping_items(kitchen):
            state: Row = {"category": line.category, "checked": line.is_ticked}
            day, shares = line.buy_from(kitchen), [share.as_json() for share in line.shares(kitchen)]
            state |= {
                "for": json.dumps(shares, ensure_ascii=False),
                "staple": bool(line.record.get("staple")),
            }
            state["buy_from"] = day and day.isoformat()
            yield "shopping", _goods(line.goods) | state | _texts(line.record, "priority", "added", "id")
    elif folder == "menu":
        for slot in Calendar(kitchen).month(name):
            when = {"date": slot.when.day.isoformat(), "meal": slot.when.meal}
            what = {"kind": slot.kind, "slug": slot.slug, "note": slot.note, "servings": slot.servings}
            yield "menu", when | what | {"pinned": slot.pinned, "done": slot.done}
    elif folder == "plans":
        for day, meal in dated_meals(plan_file(kitchen, name).data["days"], key):
            planned = {
                "date": day.isoformat(),
                "ingredients": json.dumps(meal["ingredients"], ensure_ascii=False),
            }
            yield "meals", planned | _texts(meal, "meal", "value", "method", "source") | {"plan": name}
    elif folder == "history":
        for record in kitchen.month(name).data["records"]:
            where = _texts(record, "date", "store")
            for currency, total in totals_of(record).items():
                paid = {"month": name, "total": float(total), "currency": _foreign(currency)}
                yield "purchases", where | _texts(record, "id") | paid
            for bought in record.get("items") or []:
                goods = Goods.stored(bought, kitchen.foods)
                goods = goods.with_amount(amount_from(bought.get("quantity"))) if bought.get("tea") else goods
                price = _price(goods, bought.get("price")) | {"purchase": _texts(record, "id")["id"]}
                price["category"] = category_in(bought, kitchen.foods)
                price["currency"] = _foreign(currency_in(bought) or currency_in(record))
                yield "purchase_items", where | _goods(goods) | price


def _foreign(written: str) -> str | None:
    return None if (currency := currency_of(written)) == HOME else currency


def _goods(goods: Goods) -> Row:
    return {
        "name": goods.name,
        "quantity": json_number(goods.amount.value, STORED_PLACES) if goods.amount else None,
        "unit": goods.amount and goods.amount.unit,
        "food": goods.food and goods.food.id,
        "food_group": goods.food and goods.food.group,
    }


def _price(goods: Goods, price: float | None) -> Row:
    per = {"g": "kg", "ml": "l"}.get(goods.amount.base, goods.amount.unit) if goods.amount else None
    size = goods.amount.to(per) if goods.amount and per else None
    return {
        "price": price,
        "unit_price": round(price / float(size), 2) if price and price > 0 and size else None,
        "per": per,
    }


def _texts(record: Row, *keys: str) -> Row:
    return {key: None if record.get(key) is None else str(record[key]) for key in keys}
