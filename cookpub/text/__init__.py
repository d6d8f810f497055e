"""Folding, slugs, dates, search terms and Czech order."""
