"""What was bought, and what it cost."""
