"""cooked and cookings."""
