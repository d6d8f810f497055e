"""Where a shop keeps each food."""

from cookpub.foods.table import HOUSEHOLD, LANGUAGES, Food

# In the order of a walk through the shop; each in Czech, English and Chinese.
AISLES = {
    "produce": ("Ovoce a zelenina", "Fruit and vegetables", "蔬菜水果"),
    "bakery": ("Pečivo", "Bakery", "面包糕点"),
    "meat": ("Maso, ryby a vejce", "Meat, fish and eggs", "肉、鱼、蛋"),
    "dairy": ("Mléčné a tofu", "Dairy and tofu", "奶制品和豆制品"),
    "groceries": ("Ostatní potraviny", "Groceries", "粮油副食"),
    "frozen": ("Mražené", "Frozen", "冷冻食品"),
    "drinks": ("Nápoje", "Drinks", "酒水饮料"),
    "household": ("Domácnost", "Household", "日用品"),
}
_BY_GROUP = {"vegetables": "produce", "fruit": "produce", "tubers": "produce", "animal": "meat"}
_BY_GROUP |= {"dairy": "dairy", "soy": "dairy", "drinks": "drinks"}
_BY_KIND = {"aromatic": "produce", "herb": "produce", "citrus-seasoning": "produce", "bread": "bakery"}
_BY_KIND |= {"solid-fat": "dairy", "cream": "dairy", "pickle": "groceries", "dried-fruit": "groceries"}


def aisle_of(food: Food | None, group: str | None = None) -> str:
    """`group` serves where only that is known of a food."""
    if not food:
        return _BY_GROUP.get(group or "", "groceries")
    if food.zone in ("frozen", HOUSEHOLD):
        return "frozen" if food.zone == "frozen" else "household"
    aisle = _BY_KIND.get(food.kind) or _BY_GROUP.get(food.group, "groceries")
    is_shelved = food.long_cycle or (food.zone == "ambient" and aisle in ("meat", "dairy"))
    return "groceries" if is_shelved and aisle != "drinks" else aisle


def aisle_title(aisle: str, language: str) -> str:
    return AISLES[aisle][LANGUAGES.index(language)]
