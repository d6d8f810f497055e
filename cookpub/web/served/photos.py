"""Photos as the server gives them: as clean as exported ones, and in a form that browsers can show."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from cookpub.web.export.photos import PHOTO_SIZE, exported_name, save_photo


def clean_photo(place: Path) -> tuple[bytes, str] | None:
    """Its content and media type. None if it cannot be read, and so may still hold its location."""
    status = place.stat()
    return _cleaned(place, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=128)
def _cleaned(place: Path, *_version: int) -> tuple[bytes, str] | None:
    photo, suffix = BytesIO(), Path(exported_name(place.name)).suffix.lower()
    kind = f"image/{suffix[1:].replace('jpg', 'jpeg')}"
    return (photo.getvalue(), kind) if save_photo(place, photo, suffix, PHOTO_SIZE) else None
