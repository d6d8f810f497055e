"""The titles and aliases by which a link may name an entry."""

import json
import sqlite3

from cookpub.notebook.links import slugs_by_name

_NAMED = """
select slug, title, case when fields like '%"alias%' then fields else '{}' end
from entries join sources using (slug)
where :among is null or slug in (select value from json_each(:among)) order by slug
"""


def link_names(connection: sqlite3.Connection, among: list[str] | None = None) -> dict[str, str]:
    rows = connection.execute(_NAMED, {"among": None if among is None else json.dumps(among)})
    return slugs_by_name((slug, title, json.loads(fields)) for slug, title, fields in rows)
