"""What the end of a word tells. All Czech endings are recognised here, and the few English ones.

An argument called `word` is in lower case with its accents; one called `folded` has none.
"""

from cookpub.language.patterns import pattern

# Of a hard adjective: for one masculine, feminine and neuter thing, and for several.
ADJECTIVE_ENDINGS = {
    "nominative": ("ý", "á", "é", "é"),
    "accusative": ("ý", "ou", "é", "é"),
    "genitive": ("ého", "é", "ého", "ých"),
    "instrumental": ("ým", "ou", "ým", "ými"),
    "locative": ("ém", "é", "ém", "ých"),
}
_ADJECTIVE = pattern(r"(\w{2,}?)(ého|ých|ými|ým|ém|ou|[ýáé]|ího|ích|ími|ím|í)")
# The same endings, hard and soft, without their accents.
_FOLDED = "(?:[aeiy]|ou|[ei]ho|[ei]mu?|[iy]ch|[iy]mi?)$"
_FOLDED_ADJECTIVE = pattern(f"(?:[ae]js|s)?{_FOLDED}")
_FROM_A_NOUN = pattern(f"(.{{3,}}?)(ov|n|sk){_FOLDED}")
_LOCATIVE = pattern("(?:[eě]|(?<!o)u|i|[éeíi]m|[áaeíiýy]ch)$")
_NOUN_ENDINGS = ("", "a", "e", "i", "o", "u", "y", "ou", "em", "am", "um", "ach", "ech", "ich", "ami", "ych")

_PARTICIPLE = (
    "..(?:[aáeě]n|[uiye]t|[aěe]l)(?:ý|á|ého|ých|ými?|ému?)$|..(?:[aáeě]n|[uiy]t)(?:é|ou|í|ím)$|..tí$"
    "|..(?:ovan|[sšzžcčř]en|[áa]jen|ouhan|ekan|oupan)(?:[aeiy]|ou|eho|ych)$"
)
_COMPARATIVE = ".ší(?:ho|ch|m)?$"
_PREFIX = "^(?:na|roz|u|vy|po|pro|pře|při|o|s|z|do)"
_VERB = f"{_PREFIX}..+(?:[aeěií]t|out|[aáeí]me|[aáeě]jte|[aáeí]te)$"
_PREPARING = pattern(f"{_PARTICIPLE}|{_COMPARATIVE}|{_VERB}|[a-z]{{3}}(?:ed|ing|ly)$")
_DESCRIBING = pattern(
    r"(?:[^e]ed|(?<!el)ly|[ýáé]|ých|ého|ou|ším?|ších)$"
    r"|^(?:na|roz|u|o|pro|vy|za|při|pře)\w{3,}(?:[aiíeě]t|out|me|[ěej]te)$"
)

# As in boneless, bone-in, skin-on, fat-free and peeled.
ENGLISH_ATTRIBUTE = r"\w+(?:less|-in|-on|-free)|\w{2,}[^\We]ed"

# Snowball knows these endings only with their accents.
_LONG_ENDING = pattern(r"(?<=...)(?:ach|ich|ych|eho|iho|emu|ymi|imi|ym|im|um)$|(?<=....)am$")
# Without its accent, the -át of salát and špenát would pass for an ending.
_FALSE_ENDING = pattern(r"(?<=..at)(?:|a|y|em|ech|um)$")
# Snowball takes the end of hořčice, zavináč, hummus or kuřecí for a suffix in some cases and not in others.
_WHOLE_BASE = pattern(r"(.{2,}(?:ic|ac|us|sc)|.+lc)(?:[eiuy]|emi?|ech|iho|ich|im)?|(.*ec)i")


def adjective_ending(word: str) -> str | None:
    parts = _ADJECTIVE.fullmatch(word)
    return parts[2] if parts else None


def is_adjective(word: str) -> bool:
    return bool(_ADJECTIVE.fullmatch(word))


def is_genitive_adjective(word: str) -> bool:
    """One that can be in no other case, or nearly: vlažného, sušených."""
    return adjective_ending(word) in ("ého", "ých")


def may_be_locative(word: str) -> bool:
    """As špeku, slanině and houbách may."""
    return bool(_LOCATIVE.search(word))


def is_a_verbal_noun(folded: str) -> bool:
    """As vymazání and zalití are."""
    return folded.endswith(("ani", "eni", "uti", "iti"))


def is_locative_adjective(word: str) -> bool:
    """As uzeném and hovězím are, and uzenem."""
    return word.endswith(("ém", "ím", "ých", "enem", "ezim"))


def is_accusative_of(folded: str, listed: str) -> bool:
    """Of a noun, where that is no locative too: maso of maso and rybu of ryba, but not cibuli of cibule."""
    return folded == listed or (listed.endswith("a") and folded == f"{listed[:-1]}u")


def is_adverb(word: str) -> bool:
    return word.endswith("ě")


def with_ending(adjective: str, ending: str) -> str:
    """The ending is a hard adjective's. A soft one gets its own counterpart."""
    parts = _ADJECTIVE.fullmatch(adjective)
    if not parts:
        return adjective
    is_soft = parts[2][0] == "í"
    return parts[1] + ("í" + (ending[1:] if ending != "ou" else "") if is_soft else ending)


def adjective_forms(adjective: str) -> set[str]:
    """ "velký" in every case and gender."""
    return {with_ending(adjective, ending) for endings in ADJECTIVE_ENDINGS.values() for ending in endings}


def adjective_stem(folded: str) -> str:
    """What the cases of an adjective share, and its comparative too."""
    return _FOLDED_ADJECTIVE.sub("", folded)


def is_from_a_noun(folded: str) -> bool:
    """As jahodový, mléčný and vlašský are."""
    return bool(_FROM_A_NOUN.match(folded))


def made_of(folded: str) -> str | None:
    """The stem of the noun in an adjective in -ový: "jahod" of jahodového."""
    parts = _FROM_A_NOUN.match(folded)
    return parts[1] if parts and parts[2] == "ov" else None


def noun_stem(stem: str) -> str:
    """The stem of an adjective in -ový without that suffix: "houb" of "houbov". Any other stays."""
    return stem.removesuffix("ov") if len(stem) > 4 else stem


def is_attribute(word: str) -> bool:
    """A soft adjective or an English participle: rybí, buttered."""
    return word.endswith(("í", "ího", "ích", "ím", "ed"))


def is_inflection_of(folded: str, listed: str, language: str) -> bool:
    """Whether two words with one stem differ by an ending alone. Stems also join zmrzlý with zmrzlina."""
    if folded == listed:
        return True
    if language == "en":
        return folded.endswith("s") or listed.endswith("s")
    return folded.startswith(listed[: -1 if len(listed) < 5 else -2])


def is_we_form(folded: str) -> bool:
    """As přidáme is."""
    return folded.endswith("me")


def is_a_step_verb(word: str) -> bool:
    """With its accents: přidáme, upečeme, přidejte. Unlike `is_we_form`, it takes no lime for one."""
    return word.endswith(("áme", "íme", "ujeme", "ijeme", "čeme", "neme", "ejte", "ěte"))


def may_be_a_verb(word: str) -> bool:
    """As a Czech cook tells or orders a step: hodím, zaliju, promíchej, dusit. A few nouns end so too."""
    return is_a_step_verb(word) or word.endswith(
        ("ím", "ám", "ju", "ej", "uj", "ij", "at", "it", "et", "nu", "ču")
    )


def tells_of_preparing(word: str) -> bool:
    """A participle, a verbal noun, a comparative or a verb: nakrájená, smažení, větší, oloupeme, chopped."""
    return bool(_PREPARING.search(word))


def is_describing(word: str) -> bool:
    """Any hard adjective, a verb with a prefix, or an English participle or adverb."""
    return bool(_DESCRIBING.search(word))


def for_the_stemmer(folded: str) -> str:
    """The word with an ending that Snowball's Czech stemmer knows without accents."""
    return _LONG_ENDING.sub("u", _FALSE_ENDING.sub("u", folded))


def whole_base(folded: str) -> str | None:
    """The word without its case ending, where the stemmer would cut off more."""
    parts = _WHOLE_BASE.fullmatch(folded)
    return parts[1] or parts[2] if parts else None


def czech_forms(folded: str) -> list[str]:
    """The dictionary forms that a word may stand for, itself first: "polevek" may be "polevka"."""
    forms = [folded]
    for ending in _NOUN_ENDINGS:
        stem = folded.removesuffix(ending)
        if folded.endswith(ending) and len(stem) > 2:
            forms += [stem + base for base in ("", "a", "e", "o", "y", "i")]
            if stem[-1] in "kc":
                forms.append(f"{stem[:-1]}e{stem[-1]}")
    if folded.endswith("ek"):
        forms += [f"{folded[:-2]}k{base}" for base in "ayo"]
    return forms


def english_forms(folded: str) -> list[str]:
    """The word and its singular. Czech gives borrowed words a plural too, as in "muffiny"."""
    forms = [folded]
    if folded.endswith(("s", "y")):
        forms.append(folded[:-1])
    if folded.endswith("es"):
        forms += [folded[:-2], f"{folded[:-3]}y", f"{folded[:-3]}f"]
    return forms
