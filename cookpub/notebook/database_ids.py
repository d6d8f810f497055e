"""The ids that some sites keep in a note's header, in place of names."""

from cookpub.language.patterns import pattern

UUID = pattern(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")


def without_ids(names: list[str]) -> list[str]:
    kept = (
        UUID.sub("", name).strip(", {}") if name.count("-") > 3 and UUID.search(name) else name
        for name in names
    )
    return list(filter(None, kept))
