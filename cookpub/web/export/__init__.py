"""Exports for sharing. Each is made from public copies of the selected entries, and from nothing else."""
