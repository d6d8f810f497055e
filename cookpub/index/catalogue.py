"""All of a workspace's databases. They are apart so that one can be shown without the others."""

from cookpub.index.cook.files import COOK
from cookpub.index.pantry.files import PANTRY
from cookpub.index.skills.files import SKILLS

INDEXES = (COOK, PANTRY, SKILLS)
