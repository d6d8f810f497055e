"""What a household with allergies is told about lines whose food is not known."""

from cookpub.foods.table import NO_LIST


def cannot_check(slug: str, lines: list[str]) -> str:
    if names := ", ".join(f'"{line}"' for line in lines if line != NO_LIST):
        return f"{slug} has {names}, which cookpub cannot check for allergens. Read the label."
    cause = f"{slug} has no ingredient list, so cookpub may have missed an allergen."
    return f"{cause} Read the recipe and the labels."
