"""The `plan` group."""
