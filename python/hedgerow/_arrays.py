"""Users' arrays, in the few forms that the core reads."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hedgerow._errors import InputError, UsageError

_HIGHEST_COST = 65_535


def matrix(role: str, values: ArrayLike) -> NDArray[Any]:
    """Rows of whole numbers or booleans. Integers are copied only if swapped or out of line."""
    if isinstance(values, np.ma.MaskedArray):
        raise InputError(f"{role} is a masked array; say what its gaps are with .filled(1)")
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"the rows of {role} differ in length; make them equal") from None
    if array.dtype.kind in "OSU":
        raise TypeError(f"{role} must be rows of numbers, not this {type(values).__name__}")
    if array.ndim != 2:
        mend = "pass one maze or one colour channel" if array.ndim > 2 else "pass rows of tiles"
        raise InputError(f"{role} has the shape {array.shape}, not (rows, columns); {mend}")
    if array.size == 0:
        raise InputError(f"{role} has the shape {array.shape}, which holds nothing; add tiles")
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
        # True can be any byte but 0: Pillow's is 255.
        return np.not_equal(array.view(np.uint8), 0)
    return np.require(array, array.dtype.newbyteorder("="), "A")


def unsigned(array: NDArray[Any]) -> NDArray[np.unsignedinteger[Any]]:
    """The same memory. The core compares only with 0 and 1, so one type serves each width."""
    return array.view(f"u{array.itemsize}")


def walls_in(array: NDArray[Any], wall: SupportsIndex | Sequence[int]) -> NDArray[np.bool_]:
    is_bool = array.dtype.kind == "b"
    least, most = (0, 1) if is_bool else (np.iinfo(array.dtype).min, np.iinfo(array.dtype).max)
    walls = np.zeros_like(array, bool)
    for one in wall if isinstance(wall, Sequence) else [wall]:
        is_whole = isinstance(one, np.bool_ | float | np.floating) and float(one).is_integer()
        value = int(one) if is_whole else operator.index(one)
        if not least <= value <= most:
            raise UsageError(
                f"wall cannot be {value} in an array of {array.dtype}; use {least} to {most}"
            )
        walls |= array == array.dtype.type(value)
    return walls


def without_infinity(values: ArrayLike) -> ArrayLike:
    """With 0 in its place."""
    if isinstance(values, np.ma.MaskedArray):
        return values
    try:
        array = np.asarray(values)
    except ValueError:
        return values
    return np.where(array == np.inf, 0, array) if array.dtype.kind == "f" else array


def tile_costs(costs: ArrayLike, walls: NDArray[np.bool_]) -> NDArray[np.uint16]:
    array = matrix("costs", without_infinity(costs))
    if array.shape != walls.shape:
        raise InputError(f"costs has the shape {array.shape}; use that of the maze, {walls.shape}")
    wrong = np.argwhere(~walls & ((array < 1) | (array.astype(float) > _HIGHEST_COST)))
    if len(wrong):
        row, column = wrong[0]
        cost = np.asarray(costs)[row, column]
        raise InputError(
            f"costs[{row}, {column}] is {cost}; on floor, use 1 to {_HIGHEST_COST}, "
            "or make it wall with wall="
        )
    return np.ascontiguousarray(array, np.uint16)


def marked_ends(tiles: NDArray[Any]) -> tuple[NDArray[np.intp], NDArray[np.intp]] | None:
    """The start and the goals, if the tiles are marked as `generate_batch()` marks them."""
    starts, goals = np.argwhere(tiles == 3), np.argwhere(tiles == 4)
    if len(starts) != 1 or len(goals) != 1 or tiles.min() < 0 or tiles.max() > 4:
        return None
    # The marks of a path have two neighbours each, and the corners are wall.
    marked = np.pad(tiles > 1, 1).astype(np.uint8)
    beside = marked[:-2, 1:-1] + marked[2:, 1:-1] + marked[1:-1, :-2] + marked[1:-1, 2:]
    if (beside[tiles == 2] < 2).any() or tiles[0, 0] != 1 or tiles[-1, -1] != 1:
        return None
    return starts[0], goals
