"""Shopping plans and meal plans, worked out from the profile, the stock and the list."""
