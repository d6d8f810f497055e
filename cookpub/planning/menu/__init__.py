"""The week from the user's own recipes."""
