"""Plans for people without recipes: a shopping list, then meals that pair its foods."""
