"""The workspace and its one write path. Knows files, not food."""
