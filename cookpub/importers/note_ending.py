"""The comment that ends an imported note, and holds whatever had no place of its own.

An export removes comments, so nothing is published that cookpub did not understand.
"""

import re

from cookpub.importers.recipe import Leftover
from cookpub.language.folding import fold, tidy

_WORD = re.compile(r"\d+|[^\W\d_]+")


def closing_comment(leftovers: list[Leftover], note: str) -> str:
    said = set(_WORD.findall(fold(note))) if leftovers else set()
    # A line opens with a word, so that it passes for no heading or ingredient.
    lines = dict.fromkeys(
        tidy(f"{label or 'text'}: {text}" if label or not text.strip()[0].isalpha() else text)
        for label, text, if_new in leftovers
        if not (if_new and said.issuperset(_WORD.findall(fold(text))))
    )
    # Nothing inside may close this comment, or open another or a block of code.
    inside = re.sub(r"(?<=-)(?=-!?>)|(?<=<)(?=!--)|(?<=%)(?=%)|(?<=[`~])(?=[`~])", " ", "\n".join(lines))
    return f"<!-- Also in the imported file:\n{inside}\n-->" if lines else ""
