"""Putting markup out of the reader's sight, with every other character left in its place."""

from collections.abc import Iterable
from functools import cache
from html import unescape
from typing import TYPE_CHECKING, Any

from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN

if TYPE_CHECKING:
    from pyromark import Markdown

# A Markdown event's name, its value and its span. A tag starts with "+Link" and ends with "-Link".
Event = tuple[str, Any, int, int]

_NUMERALS = "0123456789０１２３４５６７８９½⅓⅔¼¾⅛⅜⅝⅞⅕⅙一二两三四五六七八九十半"
_STAND_INS = "".join(chr(0xF700 + index) for index in range(len(_NUMERALS)))
_MASK, _UNMASK = str.maketrans(_NUMERALS, _STAND_INS), str.maketrans(_STAND_INS, _NUMERALS, HIDDEN)

_STAND_IN = pattern(f"[{_STAND_INS[0]}-{_STAND_INS[-1]}]")
_MAY_HOLD_MARKUP = pattern(r"[*_`\[<&\\{%]|://")
_TAG = pattern(r"(?s)<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)|</?[a-zA-Z][^<>]*+>")
# What Markdown takes for text: an address, Obsidian's comment or callout, a site's template tag, an entity,
# a link whose definition is elsewhere, and a bold mark with no partner.
_OTHER_MARKUP = pattern(
    r"(?s)https?://[^\s)>\]\x1f]++|%%.*?%%|\{[{%][^{}]*+[%}]\}|&(?!frac)#?\w{1,8};"
    r"|\[(?=[^\[\]\n]*+\][\[(])|\]\[[^\]\n]*+\]|\]\((?:[^()\n]|\([^()\n]*+\))*+\)|\[[!^]\w++\]|\*\*++|__"
)


@cache
def _parser() -> "Markdown":
    from pyromark import Markdown, Options

    tables_and_lists = Options.ENABLE_TABLES | Options.ENABLE_DEFINITION_LIST | Options.ENABLE_TASKLISTS
    return Markdown(options=tables_and_lists | Options.ENABLE_FOOTNOTES | Options.ENABLE_WIKILINKS)


def events_in(markdown: str) -> list[Event]:
    # pyromark counts bytes. With an x for each other character, its places are those of the text.
    in_ascii = markdown.encode("ascii", "replace").replace(b"?", b"x").decode()
    events: list[Event] = []
    event: Any
    value: Any
    for event, span in _parser().events_with_range(in_ascii):
        name, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if name == "Start" or name == "End":
            tag, value = (value, None) if isinstance(value, str) else next(iter(value.items()))
            name = ("+" if name == "Start" else "-") + tag
        events.append((name, value, span["start"], span["end"]))
    return events


def without_markup(markdown: str, events: Iterable[Event]) -> str:
    """Only the words that a page would show, outside code fences. The rest is HIDDEN, but for line breaks."""
    pieces, done = [], 0
    for start, end, is_an_address in _shown_spans(markdown, events):
        if start >= done:
            piece = markdown[start:end]
            pieces += [_hidden(markdown[done:start]), masked(piece) if is_an_address else piece]
            done = end
    text = "".join(pieces) + _hidden(markdown[done:])
    text = _TAG.sub(lambda tag: _hidden(tag[0]), text) if "<" in text else text
    return _OTHER_MARKUP.sub(lambda found: _sign_of(found[0]) or _hidden(found[0]), text)


def _sign_of(markup: str) -> str | None:
    """What an entity such as &deg; stands for. A numeral stays hidden, since it could not be rewritten."""
    sign = unescape(markup).replace("\xa0", " ") if markup[0] == "&" else ""
    return (
        sign.ljust(len(markup), HIDDEN)
        if len(sign) == 1 and sign.isprintable() and not sign.isnumeric()
        else None
    )


def _shown_spans(markdown: str, events: Iterable[Event]) -> Iterable[tuple[int, int, bool]]:
    hidden_until, address = 0, (0, 0)
    for name, value, start, end in events:
        if start < hidden_until:
            continue
        if name == "Text" or name == "Html":
            yield start, end, address[0] <= start < address[1]
        elif name == "Code":
            marks = len(markdown[start:end]) - len(markdown[start:end].lstrip("`"))
            yield start + marks, end - marks, False
        elif name == "+Image" or (name == "+CodeBlock" and value != "Indented"):
            hidden_until = end
        elif name == "+Link" and value["link_type"] == {"WikiLink": {"has_pothole": False}}:
            address = start, end  # The 1.2 of [[Zálivka v1.2]] is no amount.
        elif name == "+Emphasis" and markdown[start - 1 : start].isalnum():  # 盐*份数*2 is a product.
            yield start, end, False


def _hidden(markup: str) -> str:
    if "\n" not in markup:
        return HIDDEN * len(markup)
    return "\n".join([HIDDEN * len(line) for line in markup.split("\n")])


def hide_markup(line: str) -> str:
    """Of one line, which is read as the inside of a paragraph."""
    if HIDDEN in line or not _MAY_HOLD_MARKUP.search(line):
        return line
    inside = f"x {line} x"
    return without_markup(inside, events_in(inside))[2:-2]


def masked(text: str) -> str:
    """The text with stand-ins for its numerals, which `shown` turns back."""
    return text.translate(_MASK)


def shown(text: str) -> str:
    is_masked = not text.isascii() and _STAND_IN.search(text)
    return " ".join((text.translate(_UNMASK) if is_masked else text.replace(HIDDEN, "")).split())


def bare_words(line: str) -> str:
    """A line without its markup. The tab between two cells stays."""
    hidden = hide_markup(line)
    return line if hidden is line else "\t".join(map(shown, hidden.split("\t")))
