"""Reviewed skill packs: found, verified and cut into chunks, and never written to."""
