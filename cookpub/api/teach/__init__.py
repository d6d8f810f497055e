"""The `teach` group."""
