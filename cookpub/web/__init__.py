"""The Datasette plugin and the reading pages."""
