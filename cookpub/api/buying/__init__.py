"""buy and purchases."""
