"""When fresh produce is at its best in central Europe. The months are model estimates."""

# The first and last month. What is stored or imported all year, as onions are, has no season.
_SEASONS = {
    (3, 5): "nettles sorrel wild-garlic",
    (4, 6): "asparagus rhubarb radish",
    (5, 7): "strawberry cherry",
    (5, 9): "cucumber kohlrabi chard",
    (6, 9): "courgette pattypan green-beans apricot peach raspberry blueberry watermelon melon",
    (7, 10): "tomato aubergine bell-pepper plum fennel",
    (9, 1): "pumpkin pear",
    (9, 3): "red-cabbage savoy-cabbage beetroot parsnip leek turnip",
    (10, 2): "brussels-sprouts kale black-salsify",
}
_MONTHS = {food: months for months, foods in _SEASONS.items() for food in foods.split()}


def is_in_season(food_id: str, month: int) -> bool | None:
    """None for a food that has no season."""
    if food_id not in _MONTHS:
        return None
    first, last = _MONTHS[food_id]
    return (month - first) % 12 <= (last - first) % 12
