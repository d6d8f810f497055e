"""The JSON that recipe apps export and web pages carry, and the archives that it comes in."""
