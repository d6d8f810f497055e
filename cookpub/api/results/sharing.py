"""Results of export and serve."""

from dataclasses import field
from pathlib import Path
from typing import TYPE_CHECKING

from cookpub.result import PYTHON_ONLY, Result

if TYPE_CHECKING:
    from cookpub.web.served.server import Server


class Exported(Result):
    destination: Path
    format: str
    entries: int
    slugs: list[str]
    left_out: list[str]
    warnings: list[str] = field(metadata=PYTHON_ONLY)


class Serving(Result):
    url: str
    warnings: list[str] = field(metadata=PYTHON_ONLY)
    _server: "Server" = field(metadata=PYTHON_ONLY, repr=False)

    def run(self) -> None:
        """Answer requests until `stop` or Ctrl-C."""
        self._server.run()

    def stop(self) -> None:
        """End `run`, from any thread, and free the port."""
        self._server.stop()
