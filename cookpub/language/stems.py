"""Stems of folded words, so that a query typed without accents stems like the text."""

import re
from functools import lru_cache

import Stemmer

# Forms whose stem changes, each line led by the form that they all count as.
_IRREGULAR_CZECH = """
vejce vajec vajicko vajicka vajicek vajicky vajickem
sul soli
houba hub
ocet octa octem octu
rajce rajcete rajceti rajcetem rajcata rajcat rajcaty rajcatum rajcatech rajcatka rajcatek
kure kurete kureti kuretem kurata kurat kuraty
jehne jehnete jehneti jehnetem
tresne tresen
visne visen
zebro zeber
jadro jader
jatra jater
nuz noze nozem
stul stolu stole
jablko jablicko jablicka jablicek
kachna kachen
tvaroh tvaroze
pstruh pstruzi
orechu orech oresich
prasek prascich
sunka sunce
knedlik knedlicich
rohlik rohlicich
kedlubna kedluben
kroupy krup
snih snehu snehem
kura kury kuru kurou
svicka svicky svicku svickou
"""
_IRREGULAR_ENGLISH = """
leaf leaves
loaf loaves
half halves
knife knives
calf calves
goose geese
chili chilies chillies chilli chile chiles
"""

_CZECH_BASES, _ENGLISH_BASES = (
    {form: line.split()[0] for line in table.splitlines() for form in line.split()}
    for table in (_IRREGULAR_CZECH, _IRREGULAR_ENGLISH)
)
IRREGULAR_FORMS = (*_CZECH_BASES, *_ENGLISH_BASES)
# Snowball knows these endings only with their accents.
_LONG_ENDING = re.compile(r"(?<=...)(?:ach|ich|ych|eho|iho|emu|ymi|imi|ym|im|um)$|(?<=....)am$")
# Without its accent, the -át of salát and špenát would pass for an ending.
_FALSE_ENDING = re.compile(r"(?<=..at)(?:|a|y|em|ech|um)$")
# Words that would share a stem with a stranger: syrový and sýr, malina and malý, kůra and kuře.
_OWN_STEM = re.compile(
    r"syrov|(?:mal|slan|zelen)in(?!k)|koreni|(?:kari|kura|svicka)$|porc(?=(?:e|i|emi|ich)$)"
)


@lru_cache(maxsize=200_000)
def czech_stem(word: str) -> str:
    base = _CZECH_BASES.get(word, word)
    if own := _OWN_STEM.match(base):
        return own[0]
    # A stemmer must not be shared between threads, and costs next to nothing to make.
    return str(Stemmer.Stemmer("czech", 0).stemWord(_LONG_ENDING.sub("u", _FALSE_ENDING.sub("u", base))))


@lru_cache(maxsize=200_000)
def english_stem(word: str) -> str:
    return str(Stemmer.Stemmer("english", 0).stemWord(_ENGLISH_BASES.get(word, word)))
