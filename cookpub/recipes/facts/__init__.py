"""What follows from a reading: allergens, nutrients, course and time."""
