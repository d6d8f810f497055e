"""Results of export and serve."""

from contextlib import suppress
from dataclasses import field
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Self

from cookpub.errors import BadArgument
from cookpub.result import PYTHON_ONLY, Result
from cookpub.web.export.findings import Removed, Unsure

if TYPE_CHECKING:
    from cookpub.web.served.server import Server


class Exported(Result):
    destination: Path
    format: str
    entries: int
    slugs: list[str]
    left_out: list[str]
    warnings: list[str] = field(metadata=PYTHON_ONLY)
    removed: list[Removed]
    unsure: list[Unsure]


class Serving(Result):
    url: str
    warnings: list[str] = field(metadata=PYTHON_ONLY)
    _server: "Server" = field(metadata=PYTHON_ONLY, repr=False)

    def run(self) -> None:
        """Answer requests until `stop` or Ctrl-C."""
        import asyncio

        with suppress(RuntimeError):  # There is no loop, as it should be.
            asyncio.get_running_loop()
            raise BadArgument(None, "An event loop is running here. Use `with book.serve() as server:`.")
        self._server.run()

    def stop(self) -> None:
        """End `run`, from any thread, and free the port."""
        self._server.stop()

    def __enter__(self) -> Self:
        """Answer requests in the background until the block ends."""
        vars(self)["_thread"] = thread = Thread(target=self.run, daemon=True)
        thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        vars(self).pop("_thread").join()
