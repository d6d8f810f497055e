"""A kitchen notebook that a person and their agent keep together."""

__version__ = "0.1.0"
