"""Headers that other tools accept, rewritten as little as cookpub needs to read them as they were meant."""

import re
import tomllib

from cookpub.errors import BadFile
from cookpub.importers.recipe_values import one_tag
from cookpub.language.folding import fold
from cookpub.store.document import Document, spelling_of
from cookpub.store.header import MAX_DEPTH, RepeatedKey, Value
from cookpub.store.header_editor import new_document
from cookpub.store.header_texts import scalars_in, with_text

_TOML_HEADER = re.compile(r"\+\+\+[ \t]*\r?\n(.*?)^\+\+\+[ \t]*(?:\r?\n|\Z)", re.DOTALL | re.MULTILINE)
_TOML_COMMENT = re.compile(r"""("{3}|'{3})[\s\S]*?\1|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|(#[^\r\n]*)""")
_REPEATS_MENDED = 10


def parse_note(text: str, source: str) -> Document:
    return _with_one_spelling(_parse(text, source))


def _parse(text: str, source: str) -> Document:
    hugo = _TOML_HEADER.match(text)
    if not hugo:
        return _without_repeated_keys(text, source)
    try:
        fields = {key: _as_value(value, source) for key, value in tomllib.loads(hugo[1]).items()}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadFile(source, 1, f"broken TOML header: {error}.") from error
    document = new_document(source, fields, text[hugo.end() :])
    comments = "".join(f"{comment}\n" for _, comment in _TOML_COMMENT.findall(hugo[1]) if comment)
    head, rest = document.text[: document.header_end], document.text[document.header_end :]
    return Document.parse(head + comments + rest if fields else f"---\n{comments}---\n{rest}", source)


def _without_repeated_keys(text: str, source: str) -> Document:
    """Site generators take the last of a repeated key. The earlier ones are kept as comments."""
    for _ in range(_REPEATS_MENDED):
        try:
            return Document.parse(text, source)
        except RepeatedKey as repeat:
            if repeat.line in repeat.earlier_lines:
                raise
            lines = enumerate(text.split("\n"), 1)
            text = "\n".join(
                f"# {line}" if number in repeat.earlier_lines else line for number, line in lines
            )
    return Document.parse(text, source)


def _as_value(value: object, source: str, depth: int = 0) -> Value:
    if depth >= MAX_DEPTH:
        raise BadFile(source, 1, f"the header nests deeper than {MAX_DEPTH} levels.")
    if isinstance(value, dict):
        return {key: _as_value(inner, source, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [_as_value(inner, source, depth + 1) for inner in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


def _with_one_spelling(document: Document) -> Document:
    """Of `title` and `Title`, the one that does not count becomes `original_title`."""
    pairs, text = document.root.pairs or {}, document.text
    taken = set(map(fold, pairs))
    if len(taken) == len(pairs):
        return document
    for key, (node, _) in reversed(pairs.items()):
        if key != spelling_of(pairs, name := fold(key)):
            while name in taken:
                name = f"original_{name}"
            taken.add(name)
            start, end = document.header_start + node.start, document.header_start + node.end
            text = text[:start] + text[start:end].replace(key, name) + text[end:]
    return Document.parse(text, document.path)


def with_whole_tags(document: Document) -> tuple[Document, tuple[str, ...]]:
    """With each item of a list of tags as one tag, and a warning for each that this changed."""
    warnings = []
    for place, node in list(scalars_in(document.root)):
        is_a_tag = len(place) == 2 and fold(str(place[0])) == "tags" and isinstance(place[1], int)
        if is_a_tag and isinstance(node.value, str) and re.search(r"\w[,;] \w", node.value):
            document = with_text(document, place, one_tag)
            warnings.append(f'{document.path}: "{node.value}" is one tag, so it is written without commas.')
    return document, tuple(warnings)
