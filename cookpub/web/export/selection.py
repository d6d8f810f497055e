"""Which entries an export holds, and their public copies: no prices, comments or traces of others."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cookpub.errors import CookpubError
from cookpub.food.foods import Foods
from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.index.cook.listing import Filters, list_entries
from cookpub.index.cook.rows import foods_for_index
from cookpub.notebook import layout
from cookpub.notebook.cookbook import Cookbook
from cookpub.notebook.entry import Entry, read_document
from cookpub.notebook.facts import Facts, facts_of
from cookpub.notebook.links import is_local, linked_asset, linked_slug, retarget
from cookpub.notebook.lot_records import PRICE_KEYS
from cookpub.store.document import Document
from cookpub.store.header import Node, Value
from cookpub.store.workspace import Workspace
from cookpub.text.folding import fold, tidy_lines
from cookpub.text.slugs import slugify
from cookpub.web.pages.note import without_obsidian_comments

_PRICE_WORDS = {*PRICE_KEYS, "price", "prices", "cost", "costs", "paid", "cena", "ceny", "zaplaceno"}
_PRICE_WORDS |= {"castka", "kc", "czk", "eur", "usd"}
_FIGURE = r"\d(?:[ \xa0.,]?\d){0,12}+(?:,-)?"
_MONEY = re.compile(rf"[$€£¥￥] ?{_FIGURE}|{_FIGURE}\s?(?:[$€£元]|(?:Kč|Kc|CZK|EUR|USD|RMB|CNY)\b)", re.I)
_PRICE_LINE = re.compile(
    r"\n[-*+>_ \t]{0,9}+(?:cena|price|cost|zaplaceno|价格)(?![^\W_])[^\n:：]{0,20}+[:：][^\n\d]*+\d.*+", re.I
)
_CODE_OR_COMMENT = re.compile(r"(?<!\\)(`[^`\n]*+`)|<!--.*?(?:-->|\Z)", re.DOTALL)
_WORDS = r"(?P<words>(?:[^\[\]]|\[[^\[\]]{0,300}+\]){0,500}+)"
_WHOLE_LINKS = (
    re.compile(r"!?\[\[(?P<target>[^\[\]|\n]{1,300}+)(?:\|(?P<words>[^\[\]\n]{0,300}+))?\]\]"),
    re.compile(rf"!?\[{_WORDS}\]\(\s*+<?(?P<target>(?:[^()<>\"\n]|\([^()]{{0,99}}+\)){{1,500}}+)>?(?:\"[^\"]{{0,500}}+\")?\s*+\)"),
    re.compile(r"<a\s[^<>]{0,300}?href=[\"']?(?P<target>[^\"'<>]{1,500}+)[^<>]{0,300}+>(?P<words>(?s:.){0,500}?)</a>"),
    re.compile(r"<img\s[^<>]{0,300}?src=[\"']?(?P<target>[^\"'<>]{1,500}+)[^<>]{0,300}+>(?P<words>)"),
)  # fmt: skip
_DEFINITION = re.compile(r"^ {0,3}\[([^\]\n]{1,300}+)\]: *+<?([^\s<>]++).*+\n?", re.MULTILINE)
_FACETS = ("type", "title", "tags", "category", "cuisine", "origin")
_GAP = "…"


@dataclass(frozen=True)
class Selection:
    workspace: Workspace
    # The selected entries' paths by slug, in Czech order.
    paths: dict[str, str]
    # The titles of all the others, and which of those are private.
    hidden: dict[str, str]
    private: frozenset[str]
    with_prices: bool

    def public_entry(self, slug: str) -> Entry:
        entry = Entry.of(read_document(self.workspace, self.paths[slug]))
        if entry.private:
            raise CookpubError("stale", f"{entry.path} became private during the export.", "Export again.")
        # A tag or a category may well equal a slug; any other field that does is a pointer to that entry.
        own: dict[str, Value] = {**entry.document.fields, "tags": [*entry.tags]}
        fields = self._public_value(
            {key: value if fold(key) in _FACETS else self._unpointed(value) for key, value in own.items()}
        )
        body = without_obsidian_comments(tidy_lines(entry.document.body))
        if "<!--" in body:
            body = _CODE_OR_COMMENT.sub(r"\1", body)
        if not self.with_prices:
            body = _PRICE_LINE.sub("", "\n" + body)[1:]
        return Entry.of(Document(entry.path, self._public_text(body), 0, 0, 0, Node(0, 0, fields)))

    def public_facts(self, entry: Entry) -> Facts:
        """Of a public copy. A sub-recipe that stays at home still counts, though none of its words leave."""
        foods = foods_for_index(self.workspace)
        public = Cookbook(foods, lambda slug: self.public_entry(slug) if slug in self.paths else None)
        facts = facts_of(entry, public)
        if self.hidden and (whole := self._whole_facts(entry.slug, foods)):
            facts.count_unseen(whole)
        return facts

    def _whole_facts(self, slug: str, foods: Foods) -> Facts | None:
        cookbook = Cookbook.of(self.workspace, foods)
        recipe = cookbook.get(slug)
        if not recipe or "[" not in recipe.entry.document.body:
            return None
        facts = Facts(recipe, cookbook)
        return None if facts.contents.consulted.isdisjoint(self.hidden) else facts

    def _unpointed(self, value: Value) -> Value:
        if isinstance(value, list):
            return list(map(self._unpointed, value))
        return None if isinstance(value, str) and value in self.private else value

    def _public_value(self, value: Value) -> Value:
        if isinstance(value, dict):
            return {key: self._public_value(inner) for key, inner in value.items() if self._is_shared(key)}
        if isinstance(value, list):
            return [self._public_value(inner) for inner in value]
        names_a_file = value and re.fullmatch(r"\S+\.\w+", value) and self._hidden_slug(value)
        if not value or names_a_file:
            return None
        return self._public_text(value if self.with_prices else _MONEY.sub(_GAP, value))

    def _is_shared(self, key: str) -> bool:
        words = slugify(re.sub("(?<=[a-z])(?=[A-Z])", " ", key)).split("-")
        return self.with_prices or not _PRICE_WORDS.intersection([fold(key), *words])

    def _public_text(self, text: str) -> str:
        if "[" not in text and "<" not in text:
            return text
        for definition in list(_DEFINITION.finditer(text))[:200]:
            if self._hidden_slug(definition[2]):
                # Spelled out where it is used, and then treated like any link.
                label, inline = re.escape(definition[1]), f"({definition[2]})".replace("\\", "/")
                text = text.replace(definition[0], "")
                text = re.sub(rf"(?<=\])\[{label}\]", inline, text, flags=re.IGNORECASE)
                text = re.sub(rf"(\[{label}\])(?:\[\])?(?!\()", rf"\1{inline}", text, flags=re.IGNORECASE)
        for pattern in _WHOLE_LINKS:
            text = pattern.sub(self._public_link, text)
        return retarget(text, lambda link: "#" if self._hidden_slug(link.target) else None)

    def _public_link(self, link: re.Match[str]) -> str:
        """The author's own words stay, unless they name the hidden entry."""
        target = link["target"].partition(" '")[0].strip()
        slug = self._hidden_slug(target) or self._titled(target)
        if not slug:
            return link[0]
        if link[0].startswith(("!", "<img")):
            return ""
        words = self._public_text(link["words"] or "")
        title, said = fold(self.hidden.get(slug, slug)), fold(words)
        names_it = slug in slugify(words) or said in title if slug in self.private else slug in words
        return _GAP if not words or names_it or title in said else words

    def _titled(self, target: str) -> str | None:
        """The hidden entry that a link such as [[Yiwu od Jany]] names by its title."""
        named = linked_slug(target) if is_local(target) else None
        return None if not named or named in self.paths else self._slugs_by_title.get(named)

    @cached_property
    def _slugs_by_title(self) -> dict[str, str]:
        return {slugify(title): slug for slug, title in self.hidden.items()}

    def _hidden_slug(self, target: str) -> str | None:
        asset = linked_asset(target)
        slug = asset[0] if asset else linked_slug(target)
        return slug if is_local(target) and slug in self.hidden else None


def select(workspace: Workspace, slugs: list[str], filters: Filters, with_prices: bool) -> Selection:
    """The public entries that pass the filters; of those, only the named ones if any are named."""

    def query(connection: Any) -> tuple[list[dict[str, Any]], list[Any]]:
        everything = connection.execute("select slug, title, private from entries").fetchall()
        return list_entries(connection, filters), everything

    matching, known = database.read(workspace, COOK, query)
    # A file that cannot be read might be private, so it counts as such.
    titles = {slug: slug for slug in layout.slugs(workspace)} | {slug: title for slug, title, _ in known}
    private = frozenset(titles) - {slug for slug, _, is_private in known if not is_private}
    for slug in slugs:
        path = layout.find(workspace, slug)
        if Entry.of(read_document(workspace, path)).private:
            raise CookpubError(
                "private", f"{path} is private.", f"To share it: cookpub edit {slug} --unset private"
            )
    paths = {entry["slug"]: entry["path"] for entry in matching if entry["slug"] not in private}
    paths = {slug: path for slug, path in paths.items() if slug in slugs or not slugs}
    return Selection(
        workspace, paths, {slug: titles[slug] for slug in titles.keys() - paths}, private, with_prices
    )
