"""Numbers, units, durations, dates and money."""
