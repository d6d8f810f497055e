"""What a line or a name says beside its food and amount: tinned, lactose-free, cooked, large, for frying.

A quality is a meaning in qualities.txt or preparation.txt. This is their only reader.
"""

from collections.abc import Iterator
from functools import lru_cache

from cookpub.language.patterns import pattern
from cookpub.language.tokens import folded_tokens, placed_tokens
from cookpub.language.vocabulary import Phrase, Words, meanings

Qualities = frozenset[str]

_WORDS = Words("qualities", "preparation", "quality_cues", "joins")
_LEFT_OUT = Words("left_out")
# For weighing, a word counts wherever it stands, and some count as another.
_WEIGHED_AS = {"boned": "boneless", "fillet": "boneless", "ground": "boneless", "minced": "boneless"}
_WEIGHED_AS |= {"bone-in": "bone", "uncut": "whole", "frozen": "peeled", "can": "tin", "jar": "tin"}
_SIZES = frozenset({"large", "small", "tiny", "wedge", "slice", "floret", "part"})
# In a longer remark these are about the cooking: "(bez mléka bude moc hustý)".
_EVERYDAY = frozenset({"dairy-free", "egg-free", "sugar-free", "meat-free"})
_LONGEST_LABEL = 4
_PAUSES = frozenset(",;()。")
_DASH = pattern(r" [-–—] ")
_OR = pattern(r"(?i)<joins.or>|(?<=[^\W\d])/| / ")
_FAT_SHARE = pattern(r"(?i)(\d{1,2}(?:[.,]\d)?) ?%( <preparation.lean>)?|\b[789]\d/(\d\d?)\b")


@lru_cache(maxsize=4096)
def qualities_in(text: str) -> Qualities:
    words = _words(text)
    if not (phrases := _WORDS.among(words)):
        return frozenset()
    end = _own_end(words, phrases)
    phrases = _meant([each for each in phrases if each.start < end])
    found = {each.meaning for each in _asked_for(words, phrases)}
    cut = next((each.start for each in phrases if each.meaning == "cutting" and each.start > 1), end)
    for start, _, meaning in phrases:
        if meaning in meanings("preparation") and not (start >= cut and meaning in _SIZES):
            found.add(meaning)
        if meaning in _WEIGHED_AS:
            found.add(_WEIGHED_AS[meaning])
        elif meaning == "cooked later" and words[start - 1 : start] == [","]:
            found.add(meaning)
    if "cook it" in found or "cooked later" in found:
        found.discard("cooked")
    if "medium" in found:
        found -= {"large", "small"}
    if "boneless" in found or "bone" in found:
        found.discard("bones")
    return frozenset(found)


def without_qualities(name: str, qualities: Qualities) -> str:
    """ "bezlepkový zorbík" as "zorbík". A name that says nothing else stays whole."""
    bare = name
    for said in words_for(qualities, name):
        bare = bare.replace(said, " ")
    return " ".join(bare.split()).replace("( )", "").strip(" ,-") or name


def words_for(qualities: Qualities, text: str) -> list[str]:
    """The words in which a text asks for some qualities, as written. The longest come first."""
    tokens = [token for token in placed_tokens(text) if token.text != "-"]
    words = [token.folded for token in tokens]
    asked = (each for each in _asked_for(words, _WORDS.among(words)) if each.meaning in qualities)
    return sorted(
        (text[tokens[start].start : tokens[end - 1].end] for start, end, _ in asked), key=len, reverse=True
    )


def first_choice(name: str) -> str:
    """A name up to its first "or"."""
    return _OR.split(name, 1)[0] or name


def fat_percent(text: str) -> float | None:
    """The 33 of "smetana 33%", and the 10 of "90% lean" or "90/10"."""
    if not (share := _FAT_SHARE.search(text)):
        return None
    percent = float((share[1] or share[3]).replace(",", "."))
    return 100 - percent if share[2] else percent


def _words(text: str) -> list[str]:
    """A dash is a pause, and a hyphen is no word."""
    if "-" not in text and "–" not in text:
        return folded_tokens(text)
    return folded_tokens(_DASH.sub(";", text).replace("-", " "))


def _own_end(words: list[str], phrases: list[Phrase]) -> int:
    """Where the words go on to another amount or another food: "(or tinned)", "plus more for the pan"."""
    for start, _, meaning in phrases:
        before = words[start - 1] if start else ""
        if meaning in ("or", "denial") and before in ("(", ","):
            return start
        if meaning == "more" and (before == "+" or {"and", "with", "plus"} & {*_WORDS.meanings_of(before)}):
            return start
    return len(words)


def _meant(phrases: list[Phrase]) -> list[Phrase]:
    for start, end, _ in [each for each in phrases if each.meaning == "no quality"]:
        phrases = [each for each in phrases if not start <= each.start < each.end <= end]
    return phrases


def _asked_for(words: list[str], phrases: list[Phrase]) -> Iterator[Phrase]:
    """The qualities of what is bought: those of the first choice that are neither hedged nor denied."""
    said = [each for each in phrases if each.meaning in meanings("qualities")]
    if any(each.meaning in ("without", "lacking", "free") for each in phrases):
        said += _left_out(words, phrases)
    for each in said:
        start = next((at + 1 for at in reversed(range(each.start)) if words[at] in _PAUSES), 0)
        end = next((at for at in range(each.end, len(words)) if words[at] in _PAUSES), len(words))
        is_hedged = start and any(cue.meaning == "hedge" and start <= cue.start < end for cue in phrases)
        is_a_remark = start and each.meaning in _EVERYDAY and end - start > _LONGEST_LABEL
        is_denied = any(cue.meaning == "denial" and cue.end == each.start for cue in phrases)
        if not (is_hedged or is_a_remark or is_denied or _follows_a_choice(words, phrases, each, start)):
            yield each


def _follows_a_choice(words: list[str], phrases: list[Phrase], quality: Phrase, clause: int) -> bool:
    """In "beans or peas, tinned" the tin is of both, and in "fresh or tinned peas" it is not."""
    ors = [cue.start for cue in phrases if cue.meaning == "or" and 0 < cue.start < quality.start]
    ors += [at for at in range(1, quality.start) if words[at] == "/" and words[at + 1].isalpha()]
    if (
        quality.meaning in ("plant", "soy or oat")
        and sum(word in _PAUSES for word in words[: quality.start]) > 1
    ):
        return True  # "mléko (kravské, sójové)" lists kinds.
    is_about_keeping = quality.meaning in ("tinned", "frozen", "dried", "fresh")
    return any(at >= clause or not is_about_keeping for at in ors)


def _left_out(words: list[str], phrases: list[Phrase]) -> Iterator[Phrase]:
    """As in "bez laktózy", "sugar free" and "无麸质"."""
    for start, end, meaning in _LEFT_OUT.among(words):
        for cue in phrases:
            if cue.meaning in ("without", "lacking") and cue.end == start:
                yield Phrase(cue.start, end, meaning)
            elif cue.meaning == "free" and cue.start == end:
                yield Phrase(start, cue.end, meaning)
