"""cook.db: which files it is made from."""

from cookpub.index.database import Index, Signatures, signatures_in
from cookpub.notebook import layout
from cookpub.store.workspace import Workspace


def _scan(workspace: Workspace) -> Signatures:
    """By file name, so that a recipe and a tea which share a slug are indexed together."""
    recipes, teas = (
        signatures_in(workspace.root / folder, layout.note_names(workspace, folder))
        for folder in layout.FOLDERS.values()
    )
    for name, signature in teas.items():
        twin = recipes.get(name, 1)
        recipes[name] = signature and twin and hash((twin, signature))
    return recipes


COOK = Index("cook", 2, _scan, "cookpub.index.cook_rows")
