"""Joining two copies of a notebook. git carries the history and merges text; this merges the records."""
