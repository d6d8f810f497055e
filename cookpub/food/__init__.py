"""Quantities, units, ingredient lines and the foods table."""
