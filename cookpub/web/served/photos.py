"""An iPhone's photos, which most browsers cannot show, as JPEG."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from cookpub.web.export.photos import PHOTO_SIZE, save_photo


def as_jpeg(place: Path) -> bytes | None:
    """Without its location. None if it cannot be read."""
    status = place.stat()
    return _converted(place, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _converted(place: Path, *_version: int) -> bytes | None:
    photo = BytesIO()
    return photo.getvalue() if save_photo(place, photo, ".jpg", PHOTO_SIZE) else None
