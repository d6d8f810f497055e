"""The `menu` group. It plans from the index; cooking and shopping use `shared/menu_meals.py`."""
