"""What a note's author wrote for nobody else to see."""

import re

from cookpub.language.patterns import pattern

_COMMENT = (
    r"<!--.*?(?:-->|\Z)|%%.*?%%|(?<!\d)%%.*"
    # Markdown's own trick is a link definition that leads nowhere.
    r"|(?:\[//\]|^ {0,3}\[[^\]\n^]{0,99}+\]): ?(?:#|<>)(?!\S)"
    r"(?: ?\((?:[^()\n]|\n(?!\n)|\([^()\n]{0,300}+\)){0,2000}+\)|[^\n]*+)"
)
_IN_PLAIN_TEXT = pattern(_COMMENT, re.S | re.M)
_IN_MARKDOWN = pattern(rf"(?<![\\`])(?P<code>`[^`\n]++`)|{_COMMENT}", re.S | re.M)


def comments_in(text: str, is_markdown: bool = True) -> list[tuple[int, int]]:
    """The span of each comment. An unclosed one runs to the end, as it does in a browser and in Obsidian."""
    if "<!--" not in text and "%%" not in text and "]:" not in text:
        return []
    found = (_IN_MARKDOWN if is_markdown else _IN_PLAIN_TEXT).finditer(text)
    return [each.span() for each in found if not each.lastgroup]
