"""The `menu` group: planning, which goes by the index. Cooking and shopping read `menu_meals`."""
