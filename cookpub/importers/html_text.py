"""Reducing HTML to its text, in fields where a cook's own `<finely chopped>` is as likely as a tag."""

import html
import re

_ELEMENTS = (
    "a abbr address area article aside audio b base big blockquote body br button caption center cite code "
    "col colgroup dd del details div dl dt em embed figcaption figure font footer form h1 h2 h3 h4 h5 h6 "
    "head header hr html i iframe img input ins label li link main mark meta nav noscript object ol option "
    "p param path picture pre q s section select small source span strike strong sub summary sup svg table "
    "tbody td textarea tfoot th thead time title tr track tt u ul use video wbr"
)
# Pages leave these open, and no cook means a word by them.
_NEVER_WORDS = re.compile(r"[abipu]|br|hr|wbr|d[dlt]|div|em|font|h\d|img|li|[ou]l|span|t[dhr]|tbody|thead")
_CODE = re.compile(r"<(script|style)\b[^<>]{0,200}+>[^<]*+", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)(\s[^<>]{0,2000}+|/)?>")
_LINE_BREAK = re.compile(
    r"<(?:br|/p|/li|/div|/h\d)\b[^<>]{0,200}+>|(?<=[^\s>])(?=<(?:p|li|[ou]l|div|hr|h\d|d[dt])(?:/?>|\s+\w+=))",
    re.IGNORECASE,
)
# Without a space, two cells would be one word, and 1<sup>1</sup>/<sub>2</sub> eleven halves.
_GAP = re.compile(r"(?=</t[dhr]>)|(?<=\d)(?=<su[pb]\b[^<>]{0,200}+>\d)", re.IGNORECASE)
_STRUCK = re.compile(r"<(del|s|strike)(?:\s[^<>]{0,200}+)?>([^<>\n]{1,500}+)</\1>", re.IGNORECASE)


def without_html(text: str) -> str:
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
