"""Putting Markdown and numbers that are no amounts out of the reader's sight, with every place kept true."""

from cookpub.language.patterns import pattern

# Stands in for Markdown syntax. Python counts it as white space.
HIDDEN = "\x1f"

_NUMERALS = "0123456789０１２３４５６７８９½⅓⅔¼¾⅛⅜⅝⅞⅕⅙一二两三四五六七八九十半"
_STAND_INS = "".join(chr(0xF700 + index) for index in range(len(_NUMERALS)))
_MASK, _UNMASK = str.maketrans(_NUMERALS, _STAND_INS), str.maketrans(_STAND_INS, _NUMERALS, HIDDEN)

_STAND_IN = pattern(f"[{_STAND_INS[0]}-{_STAND_INS[-1]}]")
_MAY_HOLD_MARKUP = pattern(r"[*_`\[<&\\]")
_ADDRESS = pattern(r"(?<=\[\[)[^\[\]|]++(?=\]\])|https?://[^\s)>\]]++")
_MARKUP = pattern(
    r"!\[\[[^\]]*+\]\]|!\[[^\]]*+\]\([^)]*+\)|\[\[(?:[^\[\]|]*+\|)?|\[\^\w++\]|\[(?=[^\[\]]*+\][(\[])"
    r"|\]\((?:[^()]|\([^()]*+\))*+\)|\]\[[^\]]*+\]|\]\]|</?[a-zA-Z][^<>]*+>|<!--.*?-->|\*\*++|__|`|\\(?=[*_~-])"
)
_EMPHASIS = pattern(r"(?<!\w)([*_])([^*_\s][^*_]*+)(?<! )\1")


def masked(text: str) -> str:
    """The text with stand-ins for its numerals, which `shown` turns back."""
    return text.translate(_MASK)


def hide_markup(text: str) -> str:
    """The text with its Markdown syntax hidden, and every other character in its place."""
    if "://" not in text and not _MAY_HOLD_MARKUP.search(text):
        return text
    text = _ADDRESS.sub(lambda address: masked(address[0]), text)
    text = _MARKUP.sub(lambda syntax: HIDDEN * len(syntax[0]), text)
    text = text.replace("&nbsp;", " " + HIDDEN * 5).replace("&amp;", "&" + HIDDEN * 4)
    return _EMPHASIS.sub(lambda emphasis: HIDDEN + emphasis[2] + HIDDEN, text)


def shown(text: str) -> str:
    is_masked = not text.isascii() and _STAND_IN.search(text)
    return " ".join((text.translate(_UNMASK) if is_masked else text.replace(HIDDEN, "")).split())
