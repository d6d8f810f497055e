"""The `pantry` group."""
