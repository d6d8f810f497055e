"""cook.db: entries, their logs and ingredients, and the questions asked of them."""
