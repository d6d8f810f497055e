"""What follows from both sides of a merge together: slugs in the pantry's files, and the list's lines."""

from datetime import date

from cookpub.errors import BadFile
from cookpub.notebook import layout
from cookpub.pantry.json_file import SIZE_LIMIT
from cookpub.pantry.kitchen import FOLDER, Kitchen
from cookpub.store.change import Change
from cookpub.sync.trees import Merge


def work_out_again(change: Change, merge: Merge) -> None:
    """`change` holds the merged files. What this adds to it goes into the merge too."""
    notes = merge.files.notes
    if not (merge.renamed or merge.deleted or merge.files.needs_relisting) or not change.read(
        f"{FOLDER}/pantry.json", SIZE_LIMIT
    ):
        return
    from cookpub.api.recipes import Household
    from cookpub.api.shop import list_language
    from cookpub.api.shopping_for import shop_for
    from cookpub.planning.renaming import mentions_in_pantry, rename_in_pantry

    kitchen, before = Kitchen(change, date.today()), dict(change.writes)

    def is_gone(slug: str) -> bool:
        return not any(change.read(layout.entry_path(slug, kind)) for kind in layout.FOLDERS)

    for old in filter(is_gone, merge.renamed):
        notes += rename_in_pantry(kitchen, old, merge.renamed[old])[1]
    for slug in filter(is_gone, sorted(merge.deleted)):
        notes += [f"{slug} was deleted, but {mention}" for mention in mentions_in_pantry(kitchen, slug)]
    if merge.files.needs_relisting:
        try:
            shop_for(Household(kitchen), [], lambda _: False, list_language(change.workspace))
            kitchen.save()
        except BadFile as problem:
            notes.append(f"The shopping list was not worked out again, since {problem.cause}")
    for path in before.keys() | change.writes.keys():
        if before.get(path) is not change.writes.get(path):
            merge.contents[merge.repository.prefix + path] = change.read(path, SIZE_LIMIT)
