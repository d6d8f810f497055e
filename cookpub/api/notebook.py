"""The one object that a program needs.

The areas that make up `Notebook` import their rules inside each method, and the groups load on first use:
`search` and `show` must not wait for the pantry's code. Their annotations are evaluated at the first call.
"""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cookpub.api.arguments import FilePath, path_in
from cookpub.api.buying import Buying
from cookpub.api.checking import checked_call
from cookpub.api.entries import Entries
from cookpub.api.errands import Errands
from cookpub.api.facts import Knowing
from cookpub.api.finding import Finding
from cookpub.api.history import History
from cookpub.api.importing import Importing
from cookpub.api.logs import Logs
from cookpub.api.sharing import Sharing
from cookpub.api.upkeep import Upkeep
from cookpub.errors import BadArgument, io_failure
from cookpub.store.workspace import Workspace

if TYPE_CHECKING:
    from cookpub.api.feedback import Feedback
    from cookpub.api.menu.group import Menu
    from cookpub.api.pantry import Pantry
    from cookpub.api.plan import Plan
    from cookpub.api.profile import ProfileArea
    from cookpub.api.shop import Shop
    from cookpub.api.skill import Skills
    from cookpub.api.tea import Teas


class Notebook(Entries, Importing, Logs, Finding, Knowing, Sharing, Buying, Errands, History, Upkeep):
    """A kitchen notebook. Each command is the method of its name, and each group of commands an attribute.

    With no folder it is COOKPUB_WORKSPACE, else the nearest folder that has cook/, else ~/cookbook.
    """

    def __init__(self, workspace: FilePath | None = None) -> None:
        checked_call(Notebook.__init__, self, workspace)
        try:
            super().__init__(Workspace.locate(path_in(workspace) if workspace else None))
        except OSError as error:
            raise io_failure(error) from error
        except RuntimeError as error:  # An unknown ~user, or a loop of links.
            raise BadArgument("workspace", str(error)) from error

    def __repr__(self) -> str:
        return f"Notebook({str(self.root)!r})"

    @property
    def root(self) -> Path:
        """The notebook's folder. Paths in results are relative to it."""
        return self._workspace.root

    def exists(self) -> bool:
        """Until it does, reading finds nothing, and the first write starts it."""
        return self._workspace.exists()

    @cached_property
    def tea(self) -> Teas:
        from cookpub.api.tea import Teas

        return Teas(self._workspace)

    @cached_property
    def pantry(self) -> Pantry:
        from cookpub.api.pantry import Pantry

        return Pantry(self._workspace)

    @cached_property
    def shop(self) -> Shop:
        from cookpub.api.shop import Shop

        return Shop(self._workspace)

    @cached_property
    def menu(self) -> Menu:
        from cookpub.api.menu.group import Menu

        return Menu(self._workspace)

    @cached_property
    def plan(self) -> Plan:
        from cookpub.api.plan import Plan

        return Plan(self._workspace)

    @cached_property
    def profile(self) -> ProfileArea:
        from cookpub.api.profile import ProfileArea

        return ProfileArea(self._workspace)

    @cached_property
    def feedback(self) -> Feedback:
        from cookpub.api.feedback import Feedback

        return Feedback(self._workspace)

    @cached_property
    def skill(self) -> Skills:
        from cookpub.api.skill import Skills

        return Skills(self._workspace)
