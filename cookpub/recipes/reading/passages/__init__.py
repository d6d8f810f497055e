"""Which stretches of a recipe change with its size. None of this depends on the factor."""
