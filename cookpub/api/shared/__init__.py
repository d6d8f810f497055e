"""What the operations of several groups use."""
