"""The addresses of a served notebook."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from cookpub.notebook import layout
from cookpub.notebook.assets import assets_of
from cookpub.store.workspace import Workspace
from cookpub.text.slugs import is_slug
from cookpub.web.pages.facets import PARAMETERS
from cookpub.web.pages.site import Site

PAGE_POLICY = {"Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'"}


@dataclass
class ServedSite(Site):
    urls: Any
    workspace: Workspace

    def url(self, path: str) -> str:
        return str(self.urls.path(path))

    def home(self) -> str:
        return self.url("/")

    def theme(self, name: str) -> str:
        return self.url(f"/-/static-cookpub/{name}")

    def facet(self, name: str, value: str) -> str:
        return self.url("/cook/entries?") + urlencode({f"_{PARAMETERS[name]}": value})

    def entry(self, slug: str) -> str | None:
        return self.url(f"/cook/entries/{slug}") if layout.paths_of(self.workspace, slug) else None

    def shelf(self) -> str:
        return self.url("/shelf")

    def assets(self, slug: str) -> dict[str, str]:
        names = assets_of(self.workspace, slug) if is_slug(slug) else {}
        return {name: self.url(f"/assets/{slug}/{quote(name)}") for name in names}
