"""The foods table that the index, the pages and the exports go by."""

from cookpub.errors import BadFile
from cookpub.foods.catalogue import Foods, load_foods
from cookpub.store.workspace import Workspace


def foods_for_index(workspace: Workspace) -> Foods:
    try:
        return load_foods(workspace)
    except BadFile:  # validate reports it, and the notes stay readable meanwhile.
        return load_foods()
