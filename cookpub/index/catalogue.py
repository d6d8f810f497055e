"""All of a workspace's databases. They are apart so that one can be shown without the others."""

from cookpub.index.cook import COOK
from cookpub.index.pantry import PANTRY

INDEXES = (COOK, PANTRY)
