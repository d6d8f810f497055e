"""pantry.db: stock, shopping, purchases and plans."""
