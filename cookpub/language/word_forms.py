"""The dictionary forms that a folded word may stand for.

Looking these up costs nothing at start-up, whereas stemming a whole vocabulary would.
"""

_CZECH_ENDINGS = ("", "a", "e", "i", "o", "u", "y", "ou", "em", "am", "um", "ach", "ech", "ich", "ami", "ych")


def czech_forms(word: str) -> list[str]:
    """The word first: "polevek" may be "polevka", and "moucniky" may be "moucnik"."""
    forms = [word]
    for ending in _CZECH_ENDINGS:
        stem = word.removesuffix(ending)
        if word.endswith(ending) and len(stem) > 2:
            forms += [stem + base for base in ("", "a", "e", "o", "y", "i")]
            if stem[-1] in "kc":
                forms.append(f"{stem[:-1]}e{stem[-1]}")
    if word.endswith("ek"):
        forms += [f"{word[:-2]}k{base}" for base in "ayo"]
    return forms


def english_forms(word: str) -> list[str]:
    """The word and its singular. Czech gives borrowed words a plural too, as in "muffiny"."""
    forms = [word]
    if word.endswith(("s", "y")):
        forms.append(word[:-1])
    if word.endswith("es"):
        forms += [word[:-2], f"{word[:-3]}y", f"{word[:-3]}f"]
    return forms
