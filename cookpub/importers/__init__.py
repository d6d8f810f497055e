"""One module for each source format; each yields draft entries."""
