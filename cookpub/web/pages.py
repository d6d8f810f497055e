"""Reading pages."""

from pathlib import Path

import jinja2

from cookpub.notebook.entry import Entry
from cookpub.web.note import Note, Places, is_photo

THEME = Path(__file__).parent / "theme"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(THEME), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.tests["photo"] = is_photo


def entry_page(entry: Entry, places: Places) -> str:
    return _TEMPLATES.get_template("entry.html").render(entry=entry, note=Note(entry, places))
