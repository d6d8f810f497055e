"""cook.db: its tables."""

from cookpub.index.tables import Table

# Bodies stand apart, in `sources`: a facet reads every column of `entries`.
TABLES = {
    "entries": Table(
        {
            "slug": str,
            "title": str,
            "type": str,
            "category": str,
            "cuisine": str,
            "origin": str,
            "vendor": str,
            "year": int,
            "tags": str,
            "foods": str,
            "added": str,
            "private": int,
            "language": str,
            "path": str,
            "sort_key": str,
        },
        key="slug",
        indexes=("type", "category", "cuisine", "origin", "vendor", "year", "sort_key"),
    ),
    "tags": Table({"slug": str, "tag": str}, indexes=("slug", "tag")),
    "teas": Table(
        {
            "slug": str,
            "season": str,
            "cultivar": str,
            "storage": str,
            "price": float,
            "currency": str,
            "grams": float,
            "grams_left": float,
        },
        key="slug",
    ),
    "brews": Table(
        {
            "slug": str,
            "date": str,
            "vessel": str,
            "leaf_g": float,
            "water_ml": float,
            "temp_c": float,
            "rinse_s": int,
            "steeps_s": str,
            "rating": float,
            "note": str,
            "best": int,
            "cost": float,
            "currency": str,
        },
        indexes=("slug",),
    ),
    "cooked": Table(
        {"slug": str, "date": str, "rating": float, "note": str, "servings": float}, indexes=("slug",)
    ),
    "ingredients": Table(
        {
            "slug": str,
            "position": int,
            "raw": str,
            "name": str,
            "quantity": float,
            "quantity_max": float,
            "unit": str,
            "food": str,
            "group": str,
            "optional": int,
        },
        indexes=("slug", "food"),
    ),
    "sources": Table({"slug": str, "fields": str, "header": str, "body": str}, key="slug"),
    "problems": Table({"file": str, "path": str, "line": int, "message": str}, indexes=("file",)),
}
VIEWS = {"notes": "select slug, title, body from entries join sources using (slug) order by sort_key"}
