"""The `tea` group."""
