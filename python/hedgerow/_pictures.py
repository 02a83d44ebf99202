"""Decodes pictures with Pillow for the core, which leaves other picture formats to libvips."""

from __future__ import annotations

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from hedgerow._errors import LimitError

_FORMATS = ["PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF", "AVIF"]
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError)


def _opened(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise LimitError("this picture has far too many pixels; scale it down") from error


def knows(data: bytes) -> bool:
    try:
        _opened(data)
    except LimitError:
        return True
    except _DAMAGE as error:
        return not isinstance(error, UnidentifiedImageError)
    return True


def decode(data: bytes, page: int, max_pixels: int) -> tuple[int, int, int, bytes] | None:
    """Returns the width, the height, the number of pages and the RGB or RGBA pixels.

    The pixels are empty if there are more than `max_pixels`, or if `page` is past the last page.
    The result is None if the picture is damaged.
    """
    try:
        image = _opened(data)
        pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        if page >= pages:
            return 0, 0, pages, b""
        if page > 0:
            image.seek(page)
        if image.width * image.height > max_pixels:
            return *image.size, pages, b""
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would clip 16-bit values and not scale them.
            image = image.convert("I").point(lambda level: level / 256)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        return *image.size, pages, image.tobytes()
    except LimitError:
        raise
    except _DAMAGE:
        return None
