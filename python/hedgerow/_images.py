"""Converts mazes to arrays of pixels, and shows them in matplotlib."""

from __future__ import annotations

import io
import operator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from hedgerow._errors import UsageError

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def rgb(png: bytes, scale: int = 1) -> NDArray[np.uint8]:
    from PIL import PngImagePlugin

    if operator.index(scale) < 1:
        raise UsageError(f"`tile_pixels` cannot be {scale}; use 1 or more")
    # Image.open() would mistake a large maze for a decompression bomb.
    with PngImagePlugin.PngImageFile(io.BytesIO(png)) as picture:
        pixels: NDArray[np.uint8] = np.array(picture.convert("RGB"))
    return pixels.repeat(scale, 0).repeat(scale, 1)


def show(pixels: NDArray[np.uint8], unit: str | None, ax: Axes | None) -> Axes:
    """Shows the pixels. If `unit` is given, each pixel is a tile, and the axes count that unit."""
    if ax is None:
        try:
            from matplotlib import pyplot
        except ImportError as error:
            raise ImportError("plot() needs matplotlib; run: pip install matplotlib") from error
        ax = pyplot.gca()
    height, width, _ = pixels.shape
    if unit == "cells":
        extent = (-0.75, width / 2 - 0.75, height / 2 - 0.75, -0.75)
        ax.imshow(pixels, interpolation="nearest", extent=extent)
    elif unit == "tiles":
        ax.imshow(pixels, interpolation="nearest")
    else:
        ax.imshow(pixels)
        ax.set_axis_off()
    return ax
