"""The reading pages: one renderer, its layouts and its theme."""
