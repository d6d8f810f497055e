"""Running Datasette on a workspace."""

import ipaddress
import os
import socket
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

import uvicorn
import yaml
from datasette.app import Datasette
from datasette.utils.asgi import Response

from cookpub.errors import CookpubError
from cookpub.index import database
from cookpub.index.catalogue import INDEXES
from cookpub.index.cook.files import COOK
from cookpub.store import bundled
from cookpub.store.workspace import Workspace

_SETTINGS = {
    "facet_time_limit_ms": 2000,
    "sql_time_limit_ms": 5000,
    "suggest_facets": False,
    "default_facet_size": 15,
    "default_page_size": 50,
    # Without this a browser would show a page from before the last change.
    "default_cache_ttl": 0,
}


class Server:
    """Listens from the moment it is made, so that its URL can be announced before it runs."""

    def __init__(
        self, workspace: Workspace, host: str, port: int, language: str | None, all_databases: bool
    ) -> None:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self.socket = socket.create_server((host, port), family=family)
        except OSError as error:
            cause = f"Cannot listen on {host} port {port}: {error.strerror}."
            raise CookpubError("cannot_listen", cause, "Choose another with --port.") from error
        address, port = self.socket.getsockname()[:2]
        self.is_loopback = _is_loopback(address)
        self.url = f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
        metadata = yaml.safe_load(bundled.METADATA.read_bytes())
        metadata["plugins"]["cookpub"] = {"language": language}
        # The pantry holds purchases and meal plans, which the whole network has no business reading.
        indexes = INDEXES if self.is_loopback or all_databases else (COOK,)
        for index in indexes:
            database.refresh(workspace, index, full=not database.is_sound(workspace, index))
        # Datasette puts paths into URIs unescaped, where a # or ? in a folder's name would cut off mode=ro.
        os.chdir(workspace.root)
        paths = [str(index.path(workspace).relative_to(workspace.root)) for index in indexes]
        self.app = Datasette(paths, metadata=metadata, settings=_SETTINGS, crossdb=len(paths) > 1).app()

    def run(self) -> None:
        # Where rich is installed, Datasette prints pages of traceback on stdout for each 404 or SQL typo.
        vars(import_module("datasette.handle_exception"))["rich"] = None
        config = uvicorn.Config(self._guarded, interface="asgi3", log_level="warning", lifespan="on")
        uvicorn.Server(config).run(sockets=[self.socket])

    async def _guarded(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            host = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
            # A web page could otherwise point its own name at 127.0.0.1 and read the notebook.
            if self.is_loopback and not _names_loopback(host):
                return await _refuse(send, 403, "This notebook answers only to localhost.")
            if scope["method"] not in ("GET", "HEAD", "OPTIONS"):
                return await _refuse(
                    send, 405, "This server only reads. Change things with the cookpub command."
                )
        await self.app(scope, receive, send)
        return None


async def _refuse(send: Any, status: int, reason: str) -> None:
    await Response.text(reason, status=status).asgi_send(send)


def _names_loopback(host_header: str) -> bool:
    try:
        name = urlsplit(f"//{host_header}").hostname or ""
        return name.rstrip(".").rpartition(".")[2] == "localhost" or _is_loopback(name)
    except ValueError:
        return False


def _is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback
