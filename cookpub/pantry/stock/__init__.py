"""What is at home."""
