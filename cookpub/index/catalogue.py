"""All of a workspace's databases. They are apart so that one can be shown without the others."""

from cookpub.index.cook import COOK
from cookpub.index.pantry import PANTRY
from cookpub.index.skills import SKILLS

INDEXES = (COOK, PANTRY, SKILLS)
