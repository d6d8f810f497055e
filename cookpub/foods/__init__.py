"""The foods table, and finding its foods in text."""
