"""Assets as an export holds them: photos resized and without their metadata, and plain documents."""

import shutil
import warnings
from pathlib import Path

from cookpub.web.pages.note import is_photo

PHOTO_SIZE = 1600
THUMBNAIL_SIZE = 264
# Other kinds can hold a location that we cannot remove (video, HEIC), or run scripts (HTML, SVG).
_DOCUMENTS = (".pdf", ".txt")


def export_asset(source: Path, target: Path) -> str | None:
    """Returns why the file was left out, if it was."""
    if is_photo(target.name):
        return export_photo(source, target, PHOTO_SIZE)
    if not target.name.lower().endswith(_DOCUMENTS):
        return "only photos, PDF and text files are exported"
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    return None


def export_photo(source: Path, target: Path, size: int) -> str | None:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source) as original:
            original.thumbnail((size, size))
            is_jpeg = target.suffix.lower() in (".jpg", ".jpeg")
            keeps_alpha = original.has_transparency_data and not is_jpeg
            photo = ImageOps.exif_transpose(original).convert("RGBA" if keeps_alpha else "RGB")
            profile = original.info.get("icc_profile") if original.mode.startswith("RGB") else None
            photo.info.clear()  # EXIF, XMP and comments.
            target.parent.mkdir(parents=True, exist_ok=True)
            photo.save(target, quality=82, icc_profile=profile)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        target.unlink(missing_ok=True)
        return "it cannot be read as a photo, so its location data could not be removed"
    return None
