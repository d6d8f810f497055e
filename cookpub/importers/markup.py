"""Imported text as Markdown: plain text is escaped, and HTML is reduced to its words and links."""

import html
import re
import textwrap
from urllib.parse import quote

from cookpub.importers.recipe import Markdown
from cookpub.language.folding import tidy
from cookpub.store.slugs import slugify

# What Markdown would take for HTML, a link, a comment or emphasis. **Bold** is left to be bold.
_INLINE_MARKUP = re.compile(
    r"\\(?=[^\w\s])|<(?=[A-Za-z/!?])|&(?=#?\w{1,30};)|\[(?=\[)|(?<=\[)\[|(?<=\])\(|(?<=%)%|`|(?<!\w)_(?=\S)|(?<=\S)_(?!\w)"
)
_LONE_STAR = re.compile(r"(?<!\*)\*(?!\*)")
_BLOCK_MARKUP = re.compile(
    r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=#+(?:\s|$)|>|[-+*:](?:\s|$)|[-=~_]{3}|\[[^\]]{0,99}\][: ]))"
)
_ANCHOR = re.compile(
    r"""<a\s[^<>]{0,500}?href=["']([^"'<>]{1,2000}+)["'][^<>]{0,500}+>(.{0,500}?)</a>""", re.I
)
_IMAGE = re.compile(r"""<img\s[^<>]{0,500}?src=["']([^"'<>]{1,2000}+)["'][^<>]{0,500}+>""", re.I)
_HEADING = re.compile(r"^ {0,3}#{1,6} +(\S.*)", re.MULTILINE)
_NUMBERED = re.compile(r"\d{1,2}[.)] ")
_PART_OF_A_STEP = re.compile(r"[\s|>]|[-+*] |```|~~~|!\[|\[[^\]]{1,99}\]:|.*\|")
_ELEMENTS = (
    "a abbr address area article aside audio b base big blockquote body br button caption center cite code "
    "col colgroup dd del details div dl dt em embed figcaption figure font footer form h1 h2 h3 h4 h5 h6 "
    "head header hr html i iframe img input ins label li link main mark meta nav noscript object ol option "
    "p param path picture pre q s section select small source span strike strong sub summary sup svg table "
    "tbody td textarea tfoot th thead time title tr track tt u ul use video wbr"
)
# These are tags even when nothing closes them.
_NEVER_WORDS = re.compile(r"[abipu]|br|hr|wbr|d[dlt]|div|em|font|h\d|img|li|[ou]l|span|t[dhr]|tbody|thead")
_CODE = re.compile(r"<(script|style)\b[^<>]{0,200}+>[^<]*+", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)(\s[^<>]{0,2000}+|/)?>")
_LINE_BREAK = re.compile(
    r"<(?:br|/p|/li|/div|/h\d)\b[^<>]{0,200}+>|(?<=[^\s>])(?=<(?:p|li|[ou]l|div|hr|h\d|d[dt])(?:/?>|\s+\w+=))",
    re.IGNORECASE,
)
# A space goes between two cells, and into 1<sup>1</sup>/<sub>2</sub>, which would read as 11/2.
_GAP = re.compile(r"(?=</t[dhr]>)|(?<=\d)(?=<su[pb]\b[^<>]{0,200}+>\d)", re.IGNORECASE)
_STRUCK = re.compile(r"<(del|s|strike)(?:\s[^<>]{0,200}+)?>([^<>\n]{1,500}+)</\1>", re.IGNORECASE)


def escaped(text: str) -> str:
    inline = _INLINE_MARKUP.sub(r"\\\g<0>", tidy(text))
    if len(_LONE_STAR.findall(inline)) > 1:
        inline = _LONE_STAR.sub(r"\\*", inline)
    return _BLOCK_MARKUP.sub(r"\g<0>\\", inline)


def written(text: str) -> str:
    """Any text as it goes into a note. A heading inside it becomes bold, so that it opens no section."""
    if not isinstance(text, Markdown):
        return escaped(text)
    text = _HEADING.sub(lambda heading: f"**{heading[1].rstrip('# ')}**\n", text)
    text = re.sub(r"(?m)^(?= {0,3}(?:-{3,}|={3,}) *$)", "\n", text)
    for fence in ("```", "~~~"):
        text += f"\n{fence}" * (len(re.findall(f"(?m)^ *{fence}", text)) % 2)
    text = re.sub("\n{3,}", "\n\n", text).strip("\n")
    return text if "\n" in text else _BLOCK_MARKUP.sub(r"\g<0>\\", text)


def as_markdown(text: str) -> Markdown:
    """Of HTML, the links and pictures stay and the rest is reduced to its text."""
    text = _IMAGE.sub(lambda image: f"![]({_address(image[1])})", re.sub(r"\r\n?", "\n", text))
    text = _ANCHOR.sub(lambda anchor: f"[{anchor[2]}]({_address(anchor[1])})", text)
    text = re.sub(r"<(?=[A-Za-z/!?])(?!https?://)|(?<=%)%", r"\\\g<0>", without_html(text))
    lines = (line.rstrip() for line in text.split("\n"))
    return Markdown(textwrap.dedent("\n".join(lines)).strip())


def steps_in(text: str) -> list[Markdown]:
    """A paragraph, a heading or a numbered item opens a step. A list or a table stays with its step."""
    steps: list[list[str]] = []
    is_in_code = False
    for line in text.split("\n"):
        last = steps[-1][-1] if steps else ""
        opens = (line and not last and not _PART_OF_A_STEP.match(line)) or _NUMBERED.match(line)
        if not steps or (not is_in_code and (opens or _HEADING.match(line) or _HEADING.match(last))):
            steps.append([])
        steps[-1].append(line)
        is_in_code ^= line.lstrip().startswith(("```", "~~~"))
    return [Markdown(step) for lines in steps if (step := "\n".join(lines).strip())]


def link(words: str, target: str) -> str:
    label = re.sub(r"(?<!\\)[\[\]]", r"\\\g<0>", escaped(words))
    return f"[{label}]({quote(target)})"


def recipe_link(title: str, slug: str = "") -> str:
    name = slugify(slug) or slugify(title)
    return link(title, f"{name}.md") if name else escaped(title)


def _address(text: str) -> str:
    return re.sub(r"[\s()]", lambda unsafe: quote(unsafe[0]), text)


def without_html(text: str) -> str:
    """Only real tags are removed: a cook's own `<finely chopped>` stays."""
    if "<" not in text:
        return html.unescape(text)
    closed = {name.lower() for slash, name, _ in _TAG.findall(text) if slash}

    def unless_a_tag(found: re.Match[str]) -> str:
        name, rest = found[2].lower(), (found[3] or "").strip()
        if not rest:
            is_a_tag = name in closed or bool(_NEVER_WORDS.fullmatch(name))
        elif rest == "/" or "=" in rest:
            is_a_tag = name in closed or name in _ELEMENTS.split()
        else:
            is_a_tag = name in closed and name != "a"
        return "" if is_a_tag else found[0]

    text = _STRUCK.sub(_struck_out, _GAP.sub(" ", _CODE.sub("", text)))
    return html.unescape(_TAG.sub(unless_a_tag, _LINE_BREAK.sub("\n", text)))


def _struck_out(found: re.Match[str]) -> str:
    words = found[2].strip()
    return found[2].replace(words, f"~~{words}~~") if words else found[2]
