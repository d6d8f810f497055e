"""Who is cooked for: the profile, diet, feedback and advice."""
