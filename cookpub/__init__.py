"""A kitchen notebook that a person and their agent keep together."""

from cookpub.version import __version__ as __version__
