"""Disposable SQLite databases compiled from the files, and search over them."""
