"""Pages, served by Datasette or exported."""
