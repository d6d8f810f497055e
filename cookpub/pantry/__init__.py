"""Stock, shopping and purchases, in Pantry Man's JSON files."""
