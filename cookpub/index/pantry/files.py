"""pantry.db: which files it is made from."""

import os

from cookpub.index.cook.files import own_foods_signature
from cookpub.index.declaration import Index
from cookpub.index.signatures import Signatures, signatures_in
from cookpub.store.workspace import Workspace


def _scan(workspace: Workspace) -> Signatures:
    folder = workspace.root / "pantry/data"
    dated = (place for name in ("history", "plans", "menu") for place in folder.glob(f"{name}/[0-9]*.json"))
    places = (*folder.glob("*.json"), *dated)
    return signatures_in(folder, [os.path.relpath(place, folder) for place in places]) | own_foods_signature(
        workspace
    )


PANTRY = Index("pantry", 7, _scan, "cookpub.index.pantry.rows")
