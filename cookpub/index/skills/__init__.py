"""skills.db: packs and SKILL.md files, and search over them."""
