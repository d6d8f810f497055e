"""What to buy and what to eat, worked out from the household, the stock and the list."""
