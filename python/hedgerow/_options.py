"""Keyword arguments, spelt as the command's options so that the core checks them."""

import difflib
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hedgerow._errors import UsageError

Options: TypeAlias = dict[str, list[bytes]]
File: TypeAlias = str | os.PathLike[str]
Position: TypeAlias = tuple[int, int] | int
Place: TypeAlias = int | np.integer[Any] | Sequence[int] | NDArray[np.integer[Any]]
Places: TypeAlias = Place | Sequence[Place]


def options(**values: object) -> Options:
    """None leaves an option out."""
    return {
        name.rstrip("_").replace("_", "-"): [_spelt(name, value)]
        for name, value in values.items()
        if value is not None
    }


def flags(**values: object) -> Options:
    return {name: [] for name, value in values.items() if value}


def check_keywords(given: Mapping[str, object], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            nearest = difflib.get_close_matches(name, known, n=1)
            mend = f"did you mean {nearest[0]!r}?" if nearest else f"use {', '.join(known)}"
            raise TypeError(f"there is no option {name!r}; {mend}")


def ends(start: Place | None, goal: Places | None, *, has_points: bool = True) -> Options:
    """Where there are points, a pair of numbers is one goal; elsewhere it is two."""
    found: Options = {}
    if start is not None:
        found["start"] = [_position("start", start)]
    if goal is not None:
        goals = _integers("goal", goal)
        is_one = goals.ndim == 0 or (goals.ndim == 1 and has_points)
        found["goal"] = [_position("goal", one) for one in ([goals] if is_one else goals)]
    return found


@contextmanager
def explaining_positions() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        text = str(error)
        if ("--start" in text or "--goal" in text) and "'s cells" not in text:
            error.args = (f"{text}. This message gives X,Y, but Python takes (row, column)",)
        raise


def checked_path(file: File) -> File:
    _spelt("the path", file)
    return file


def _spelt(name: str, value: object) -> bytes:
    if isinstance(value, tuple | list) and name in ("size", "tiles"):
        value = "x".join(map(str, value))
    text = os.fsencode(value if isinstance(value, bytes | os.PathLike) else str(value))
    if b"\0" in text:
        raise UsageError(f"{name} holds a null character; remove it")
    return text


def _integers(name: str, value: Places) -> NDArray[np.integer[Any]]:
    try:
        numbers = np.asarray(value)
    except ValueError:
        raise _not_a_position(name, value) from None
    if numbers.dtype.kind not in "iu" or numbers.size == 0:
        raise _not_a_position(name, value)
    return numbers


def _position(name: str, value: Place) -> bytes:
    numbers = _integers(name, value)
    if numbers.shape not in ((), (2,)):
        raise _not_a_position(name, numbers.tolist())
    return ",".join(map(str, numbers.ravel()[::-1].tolist())).encode()


def _not_a_position(name: str, value: object) -> UsageError:
    return UsageError(
        f"{name} cannot be {value!r}; use whole numbers: (row, column), or a cell's id on a "
        "layout other than one floor of squares"
    )
