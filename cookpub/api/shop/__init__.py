"""The `shop` group."""
