"""Recipes: their reading, their facts and their scaling."""
