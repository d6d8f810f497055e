"""How long food keeps, where the foods table does not say. The figures follow USDA's FoodKeeper."""

# A cooked dish, by zone. Left out of the fridge, it is for the same day.
DISH_DAYS = {"cold": 3, "frozen": 90, "ambient": 0}
