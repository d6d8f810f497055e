"""The shopping list for a phone, by aisle."""

import sqlite3

from cookpub.food.aisles import AISLES, aisle_of, aisle_title
from cookpub.food.foods import load_foods
from cookpub.web.pages import renderer
from cookpub.web.pages.site import Site


def shopping_page(pantry: sqlite3.Connection, site: Site) -> str:
    aisles: dict[str, list[sqlite3.Row]] = {aisle: [] for aisle in AISLES}
    foods = load_foods()
    for item in pantry.execute("select * from shopping where not checked order by czech_order(name)"):
        aisle = aisle_of(foods.get(item["food"] or ""), item["food_group"])
        aisles["household" if item["category"] == "daily" else aisle].append(item)
    return renderer.render(
        "shopping.html",
        site,
        aisles={aisle_title(aisle, site.language): items for aisle, items in aisles.items() if items},
    )
