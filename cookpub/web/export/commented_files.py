"""Files that a note has put out of sight, by showing them only inside a comment."""

from urllib.parse import unquote

from cookpub.language.folding import tidy_lines
from cookpub.language.spans import blanked
from cookpub.notebook.comments import comments_in
from cookpub.notebook.links import asset_named, links_in
from cookpub.store.document import Document, texts_in


def commented_files(document: Document, names: list[str]) -> set[str]:
    body = tidy_lines(document.body)
    comments = comments_in(body, is_markdown=True)
    if not comments:
        return set()
    own = {name: name for name in names}

    def linked(text: str) -> set[str]:
        return {name for link in links_in(text) if (name := asset_named(link.target, own, lambda _: own))}

    # Line by line, since an indented line of a comment is no code.
    lines = (line.strip() for start, end in comments for line in body[start:end].split("\n"))
    hidden = set[str]().union(*map(linked, lines)) - linked(blanked(body, comments))
    header = unquote("\n".join(texts_in(document.fields)))
    return {name for name in hidden if name not in header}
