"""Keyword arguments, spelt as the command's options so that the core checks them."""

import difflib
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hedgerow._errors import Error, UsageError

Options: TypeAlias = dict[str, list[bytes]]
File: TypeAlias = str | os.PathLike[str]
# A cell's id is `Any`, or else a type checker would not let anyone unpack a position.
Position: TypeAlias = tuple[int, int] | Any
Place: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Places: TypeAlias = Place | Sequence[Place]


def options(**values: object) -> Options:
    """None leaves an option out."""
    return {
        name.rstrip("_").replace("_", "-"): [_spelt(name, value)]
        for name, value in values.items()
        if value is not None
    }


def flags(**values: object) -> Options:
    return {name: [] for name, value in values.items() if is_on(name, value)}


def is_on(name: str, value: object) -> bool:
    if not isinstance(value, int | np.integer | np.bool_ | None):
        raise TypeError(f"{name} cannot be {value!r}; use True or False")
    return bool(value)


def refuse_index_tuple(name: str, value: object) -> None:
    """What np.where() gives is rows and then columns, and with two hits it looks like two pairs."""
    if isinstance(value, tuple) and any(
        isinstance(part, np.ndarray) and part.ndim for part in value
    ):
        raise UsageError(f"{name} is a tuple of arrays; use np.argwhere(), or a list of positions")


def check_keywords(given: Mapping[str, object], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            nearest = difflib.get_close_matches(name, known, n=1)
            mend = f"did you mean {nearest[0]!r}?" if nearest else f"use {', '.join(known)}"
            raise TypeError(f"there is no option {name!r}; {mend}")


def ends(start: Place | None, goal: Places | None, *, has_points: bool = True) -> Options:
    """Where there are no points, a list of numbers is several ids. A tuple never is."""
    found: Options = {}
    if start is not None:
        found["start"] = [_position("start", start)]
    if goal is not None:
        goals = _integers("goal", goal)
        is_one = goals.ndim == 0 or (goals.ndim == 1 and (has_points or isinstance(goal, tuple)))
        found["goal"] = [_position("goal", one) for one in ([goals] if is_one else goals)]
    return found


@contextmanager
def explaining_positions() -> Iterator[None]:
    """The core speaks of X,Y, which is the wrong way round here."""
    try:
        yield
    except Error as error:
        text = str(error)
        refusal = (
            re.search(r"--(start|goal) ('?-?\d|needs).*", text)
            if type(error) is UsageError
            else None
        )
        if refusal:
            error.args = (text[: refusal.start()] + _by_row_and_column(refusal[0]),)
        elif "--start" in text and re.search(r"\d,\d", text):
            error.args = (f"{text}. This message gives X,Y, but Python takes (row, column)",)
        raise


def _by_row_and_column(text: str) -> str:
    text = re.sub(r"'?(-?\d+),(-?\d+)'?", r"(\2, \1)", text.removeprefix("--"))
    text = text.replace("X,Y", "(row, column)").replace("column and a row", "row and a column")
    return text.replace(" (X is the column and Y the row, from 0)", "; positions are (row, column)")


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
    refuse_index_tuple(name, value)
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
