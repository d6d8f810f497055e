"""Teas: brews, lots, the shelf and advice."""
