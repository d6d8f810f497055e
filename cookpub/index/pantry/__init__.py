"""pantry.db: stock, shopping, purchases, the menu and plans."""
