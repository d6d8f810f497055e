"""Writing a recipe for more or fewer people."""
