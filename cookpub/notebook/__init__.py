"""Recipes and teas: what an entry is and the rules for changing one."""
