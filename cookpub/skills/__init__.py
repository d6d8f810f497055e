"""The agent's skills: authoring them, and reading reviewed packs."""
