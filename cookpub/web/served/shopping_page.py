"""The shopping list for a phone, by aisle."""

import sqlite3

from cookpub.web.pages import renderer
from cookpub.web.pages.site import Site

_AISLES = {
    "Fruit and vegetables": ("vegetables", "fruit", "tubers"),
    "Meat, fish and eggs": ("animal",),
    "Dairy and tofu": ("dairy", "soy"),
    "Groceries": (),
    "Household": (),
}


def shopping_page(pantry: sqlite3.Connection, site: Site) -> str:
    aisles: dict[str, list[sqlite3.Row]] = {aisle: [] for aisle in _AISLES}
    for item in pantry.execute("select * from shopping where not checked order by czech_order(name)"):
        by_group = next(
            (aisle for aisle, groups in _AISLES.items() if item["food_group"] in groups), "Groceries"
        )
        aisles["Household" if item["category"] == "daily" else by_group].append(item)
    return renderer.render(
        "shopping.html", site, aisles={aisle: items for aisle, items in aisles.items() if items}
    )
