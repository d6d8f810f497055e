"""add, edit, relabel, rename, delete and attach."""
