"""Where metadata.yml, the skills and the samples are: in the package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

METADATA = _ROOT / "metadata.yml"
SKILLS = _ROOT / "skills"
SAMPLES = _ROOT / "cook"
