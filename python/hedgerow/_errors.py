"""Exceptions and warnings."""

import sys
import warnings
from collections.abc import Iterable
from typing import Any


class Error(Exception):
    """The base of Hedgerow's exceptions. A maze with no way through is a result, not an error.

    Attributes:
        code: The cause, such as "ambiguous" or "no_maze". Test this, and not the message.
        line: The line of a text file where the error is, counted from 1, or None.
        column: The column in that line, counted from 1, or None.
        readings: For an ambiguous file, up to three readings with the likeliest first. Each is a
            dict of `options` to add to `read()`, `steps` (None for no way through) and `preview`.
    """

    line: int | None = None
    column: int | None = None
    _default_code = "bad_value"

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.code = self._default_code
        self.readings: list[dict[str, Any]] = []


class UsageError(Error, ValueError):
    """An option is out of range, or options do not go together."""


class InputError(Error, ValueError):
    """A file or an array is unreadable, malformed or ambiguous."""

    _default_code = "malformed"


class LimitError(Error, ValueError):
    """A size is past one of the limits."""

    _default_code = "too_large"


class OutputError(Error, OSError):
    """A write failed."""

    _default_code = "cannot_write"


class Note(UserWarning):
    """A warning about what was inferred in reading, or what a format could not hold."""


def conflict_error(message: str) -> UsageError:
    """Returns the error for options that do not go together, or do not suit the maze."""
    error = UsageError(message)
    error.code = "conflict"
    return error


def position_error(message: str) -> UsageError:
    """Returns the error for a position that is outside the maze or in a wall."""
    error = UsageError(message)
    error.code = "bad_position"
    return error


def warn_notes(notes: Iterable[str]) -> None:
    """Issues each note as a warning, at the line that called into the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for note in filter(None, notes):
        warnings.warn(note, Note, stacklevel=level)
