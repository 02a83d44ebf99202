"""Converts users' arrays to the few forms that the core reads."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hedgerow._errors import InputError, UsageError

_MAX_COST = 65_535


def matrix(role: str, values: ArrayLike) -> NDArray[Any]:
    """Returns `values` as a 2D array of integers or booleans.

    An integer array is copied only if it is byte-swapped or unaligned. `role` is the name of the
    argument in error messages.
    """
    if isinstance(values, np.ma.MaskedArray):
        raise InputError(f"{role} is a masked array; set its masked values with .filled(1)")
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"the rows of {role} differ in length; make them equal") from None
    if array.dtype.kind in "OSU":
        raise TypeError(f"{role} must be rows of numbers, not this {type(values).__name__}")
    if array.ndim != 2:
        advice = "pass one maze or one colour channel" if array.ndim > 2 else "pass rows of tiles"
        raise InputError(f"{role} has the shape {array.shape}, not (rows, columns); {advice}")
    if array.size == 0:
        raise InputError(f"{role} has the shape {array.shape}, so it holds nothing; add tiles")
    if array.dtype.kind == "f":
        wrong = np.argwhere((array != np.round(array)) | (abs(array.astype(float)) > 2**53))
        if not len(wrong):
            return array.astype(np.int64)
        row, column = wrong[0]
        raise InputError(
            f"{role} holds {array[row, column]} at [{row}, {column}]; use whole numbers, as from "
            ".round(), or booleans, as from a comparison"
        )
    if array.dtype.kind not in "biu":
        raise InputError(
            f"{role} holds {array.dtype}; use integers or booleans, as from .astype(int) or from "
            "a comparison"
        )
    if array.dtype.kind == "b":
        # True can be stored as any byte other than 0. Pillow uses 255.
        return np.not_equal(array.view(np.uint8), 0)
    return np.require(array, array.dtype.newbyteorder("="), "A")


def unsigned(array: NDArray[Any]) -> NDArray[np.unsignedinteger[Any]]:
    """Returns an unsigned view of the array, without copying it.

    The core compares values only with 0 and 1, so it needs just one type for each width.
    """
    return array.view(f"u{array.itemsize}")


def walls_in(array: NDArray[Any], wall: SupportsIndex | Sequence[int]) -> NDArray[np.bool_]:
    is_bool = array.dtype.kind == "b"
    low, high = (0, 1) if is_bool else (np.iinfo(array.dtype).min, np.iinfo(array.dtype).max)
    walls = np.zeros_like(array, bool)
    for one in wall if isinstance(wall, Sequence) else [wall]:
        is_whole = isinstance(one, np.bool_ | float | np.floating) and float(one).is_integer()
        value = int(one) if is_whole else operator.index(one)
        if not low <= value <= high:
            raise UsageError(
                f"wall cannot be {value} in an array of {array.dtype}; use {low} to {high}"
            )
        walls |= array == array.dtype.type(value)
    return walls


def without_infinity(values: ArrayLike) -> ArrayLike:
    """Returns `values` with each positive infinity replaced by 0."""
    if isinstance(values, np.ma.MaskedArray):
        return values
    try:
        array = np.asarray(values)
    except ValueError:
        return values
    return np.where(array == np.inf, 0, array) if array.dtype.kind == "f" else array


def tile_costs(
    costs: ArrayLike, walls: NDArray[np.bool_], *, under_walls: bool = False
) -> NDArray[np.uint16]:
    """Returns the costs, with 1 for each wall unless `under_walls` is set and its cost is valid."""
    array = matrix("costs", without_infinity(costs))
    if array.shape != walls.shape:
        raise InputError(f"costs has the shape {array.shape}; use the maze's shape, {walls.shape}")
    is_invalid = (array < 1) | (array.astype(float) > _MAX_COST)
    wrong = np.argwhere(~walls & is_invalid)
    if len(wrong):
        row, column = wrong[0]
        cost = np.asarray(costs)[row, column]
        raise InputError(
            f"costs[{row}, {column}] is {cost}; a floor tile must cost 1 to {_MAX_COST}, "
            "so change the cost or make the tile a wall"
        )
    return np.ascontiguousarray(np.where(is_invalid if under_walls else walls, 1, array), np.uint16)


def marked_ends(tiles: NDArray[Any]) -> tuple[NDArray[np.intp], NDArray[np.intp]] | None:
    """Returns the start and the goals that `generate_batch()` marked, or None for other tiles."""
    starts, goals = np.argwhere(tiles == 3), np.argwhere(tiles == 4)
    if len(starts) != 1 or len(goals) != 1 or tiles.min() < 0 or tiles.max() > 4:
        return None
    # In a real batch, each path tile has two marked neighbours, and the corners are wall.
    marked = np.pad(tiles > 1, 1).astype(np.uint8)
    beside = marked[:-2, 1:-1] + marked[2:, 1:-1] + marked[1:-1, :-2] + marked[1:-1, 2:]
    if (beside[tiles == 2] < 2).any() or tiles[0, 0] != 1 or tiles[-1, -1] != 1:
        return None
    return starts[0], goals
