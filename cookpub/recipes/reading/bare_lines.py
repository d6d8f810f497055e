"""An ingredient list that was typed with no heading and no bullets."""

from collections.abc import Callable, Iterator
from itertools import dropwhile

from cookpub.language.endings import is_a_step_verb
from cookpub.recipes.headings import group_of, kind_of
from cookpub.recipes.reading.line.remarks import before_brackets, has_a_verb, is_function_word, words_of
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.values import Item

_MOST_WORDS, _MOST_WORDS_WITH_NO_AMOUNT = 9, 3
# One line with an amount may as well open a dictated paragraph.
_FEWEST_AMOUNTS = 2


def bare_items(outline: Outline, is_an_amount: Callable[[str], bool]) -> list[Item]:
    """The runs of short lines that are mostly amounts, up to the method."""
    items: list[Item] = []
    for run in _runs(outline, is_an_amount):
        # A title or a source may stand right above them, and starts with a capital.
        run = list(dropwhile(lambda item: item.text[0].isupper() and not is_an_amount(item.text), run))
        amounts = sum(is_an_amount(item.text) for item in run)
        if amounts * 3 >= len(run) and (amounts >= _FEWEST_AMOUNTS or (items and run and run[0].group)):
            items += run
    return items


def _runs(outline: Outline, is_an_amount: Callable[[str], bool]) -> Iterator[list[Item]]:
    run: list[Item] = []
    group = None
    for line in outline.lines:
        if line.kind not in ("text", "heading"):
            yield run
            run = []
            continue
        place = line.cells[0]
        text, words = outline.body[slice(*place)], shown(outline.text[slice(*place)])
        title = words.rstrip(":： ")
        is_a_title = line.kind == "heading" or title != words
        if (is_a_title or " " not in words) and kind_of(title) in ("method", "aside"):
            break
        if is_a_title:
            group = group_of(title) if line.kind == "text" or line.depth > 1 else None
        elif words and _is_an_item(
            words, is_an_amount(text), is_set_off=not run or run[-1].line + 1 < line.number
        ):
            run.append(Item(text, line.number, (place,), group))
            continue
        yield run
        run = []
    yield run


def _is_an_item(text: str, has_an_amount: bool, is_set_off: bool) -> bool:
    own = words_of(before_brackets(text).partition(",")[0])
    if text[-1] in "。!?" or has_a_verb(own) or any(map(is_a_step_verb, own)):
        return False
    if has_an_amount:
        is_for_so_many = text[-1].isdigit() and any(
            map(is_function_word, words_of(text)[-1:])
        )  # "od babičky, pro 4"
        return not is_for_so_many and len(words_of(before_brackets(text))) <= _MOST_WORDS and "，" not in text
    is_a_sentence = text[-1] == "." or (is_set_off and text[0].isupper())
    return 0 < len(own) <= _MOST_WORDS_WITH_NO_AMOUNT and not is_a_sentence
