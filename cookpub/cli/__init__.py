"""Thin click commands: the only layer that prints, prompts or applies a change."""
