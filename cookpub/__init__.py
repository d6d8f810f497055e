"""A kitchen notebook that a person and their agent keep together. `Notebook` is the way in."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cookpub.version import __version__ as __version__

if TYPE_CHECKING:
    from cookpub.api.public import *  # noqa: F403
else:
    # These come without loading every kind of result.
    _QUICK = {"Notebook": "cookpub.api.notebook", "CookpubError": "cookpub.errors"}

    def __getattr__(name: str) -> Any:
        if name != "__all__" and not name[0].isupper():  # Such as a subpackage, about to be imported.
            raise AttributeError(f"module 'cookpub' has no attribute {name!r}")
        return getattr(import_module(_QUICK.get(name, "cookpub.api.public")), name)

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
