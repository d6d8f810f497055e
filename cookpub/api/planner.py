"""The one place where a planner is made."""

from collections import Counter

from cookpub.pantry.kitchen import Kitchen
from cookpub.planning.planner import Habits, Planner


def planner_of(kitchen: Kitchen, habits: Habits | None = None) -> Planner:
    """Reading and checking a plan need no `habits`."""
    return Planner(kitchen, habits or Habits(None, Counter()))
