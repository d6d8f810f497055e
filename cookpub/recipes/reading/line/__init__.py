"""Reading one ingredient line. ingredients.py shows the steps in order."""
