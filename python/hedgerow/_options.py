"""Converts keyword arguments to the command's options, so that the core validates them."""

import difflib
import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hedgerow._errors import UsageError, position_error

Options: TypeAlias = dict[str, list[bytes]]
File: TypeAlias = str | os.PathLike[str]
# A cell's id has the type `Any`. With `int`, a type checker would not let users unpack a position.
Position: TypeAlias = tuple[int, int] | Any
Place: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Places: TypeAlias = Place | Sequence[Place]

_FLAG_TYPES = (int, np.integer, np.bool_, type(None))


def options(**values: object) -> Options:
    """Returns the keyword arguments as options, and omits those that are None."""
    return {
        name.rstrip("_").replace("_", "-"): [_encoded(name, value)]
        for name, value in values.items()
        if value is not None
    }


def flags(**values: object) -> Options:
    return {name.replace("_", "-"): [] for name, value in values.items() if is_on(name, value)}


def is_on(name: str, value: object) -> bool:
    if not isinstance(value, _FLAG_TYPES):
        raise TypeError(f"{name} cannot be {value!r}; use True or False")
    return bool(value)


def refuse_index_tuple(name: str, value: object) -> None:
    """Refuses the result of np.where(), which is a tuple of rows and columns.

    With two matches, that tuple would be mistaken for two positions.
    """
    if isinstance(value, tuple) and any(
        isinstance(part, np.ndarray) and part.ndim for part in value
    ):
        raise UsageError(f"{name} is a tuple of arrays; use np.argwhere(), or a list of positions")


# Wrong keywords that people often try, and the keyword to suggest for each.
_SYNONYMS = {"width": "cols", "columns": "cols", "height": "rows"}


def check_keywords(given: Mapping[str, object], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            nearest = difflib.get_close_matches(name, known, n=1)
            if _SYNONYMS.get(name) in known:
                nearest = [_SYNONYMS[name]]
            advice = f"did you mean {nearest[0]!r}?" if nearest else f"use {', '.join(known)}"
            raise TypeError(f"there is no option {name!r}; {advice}")


def ends(start: Place | None, goal: Places | None, *, has_points: bool = True) -> Options:
    if type(start) is tuple and type(goal) is tuple:
        first, last = _plain_pair(start), _plain_pair(goal)
        if first and last:
            return {"start": [first], "goal": [last]}
    found: Options = {}
    if start is not None:
        found["start"] = [_position("start", start)]
    if goal is not None:
        found["goal"] = positions("goal", goal, has_points=has_points)
    return found


def positions(name: str, places: Places, *, has_points: bool) -> list[bytes]:
    """Returns one position or several in the form that the core reads.

    If the maze uses cell ids (`has_points` is false), a list of numbers is several ids. A tuple of
    numbers is always one position.
    """
    if isinstance(places, tuple) and (pair := _plain_pair(places)):
        return [pair]
    found = _integers(name, places)
    if found.shape[1:] == (2,):
        return [b"%d,%d" % (column, row) for row, column in found.tolist()]
    is_one = found.ndim == 0 or (found.ndim == 1 and (has_points or isinstance(places, tuple)))
    return [_position(name, one) for one in ([found] if is_one else found)]


def checked_path(file: File) -> File:
    _encoded("the path", file)
    return file


def _encoded(name: str, value: object) -> bytes:
    if isinstance(value, tuple | list) and name in ("size", "tiles", "room_size"):
        value = "x".join(map(str, value))
    if isinstance(value, tuple | list) and name == "split":
        value = ":".join(map(str, value))
    if isinstance(value, tuple | list | range) and name in ("trail", "decoy_labels"):
        if any("," in str(label) for label in value):
            raise UsageError(f"a label in `{name}` has a comma; remove it")
        value = ",".join(map(str, value))
    text = os.fsencode(value if isinstance(value, bytes | os.PathLike) else str(value))
    if b"\0" in text:
        raise UsageError(f"{name} holds a null character; remove it")
    return text


def _integers(name: str, value: Places) -> NDArray[np.integer[Any]]:
    refuse_index_tuple(name, value)
    try:
        numbers = np.asarray(value)
    except ValueError:
        raise _not_a_position(name, value) from None
    if numbers.dtype.kind not in "iu" or numbers.size == 0:
        raise _not_a_position(name, value)
    return numbers


def _plain_pair(value: tuple[Any, ...]) -> bytes | None:
    """Converts a pair of ints without NumPy, which would take longer than a small search."""
    is_plain = len(value) == 2 and type(value[0]) is int and type(value[1]) is int
    return b"%d,%d" % (value[1], value[0]) if is_plain else None


def _position(name: str, value: Place) -> bytes:
    if isinstance(value, tuple) and (pair := _plain_pair(value)):
        return pair
    numbers = _integers(name, value)
    if numbers.shape not in ((), (2,)):
        raise _not_a_position(name, numbers.tolist())
    return ",".join(map(str, numbers.ravel()[::-1].tolist())).encode()


def _not_a_position(name: str, value: object) -> UsageError:
    return position_error(
        f"{name} cannot be {value!r}; use whole numbers: (row, column), or a cell's id on a "
        "layout other than one floor of squares"
    )
