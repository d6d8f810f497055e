"""The Datasette plugin, and the server that runs it."""
