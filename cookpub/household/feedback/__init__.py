"""What people say about foods: reading a remark, keeping it, and acting on it."""
