"""Reads mazes from files, bytes and text."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from hedgerow import _core
from hedgerow._errors import conflict_error, warn_notes
from hedgerow._maze import Maze, Original
from hedgerow._options import File, Place, Places, checked_path, ends, flags, options


def read(
    source: File | bytes | IO[bytes] | IO[str],
    *,
    from_: str | None = None,
    wall: str | int | None = None,
    start: Place | None = None,
    goal: Places | None = None,
    index: int | None = None,
    encoding: str | None = None,
    weights: bool = False,
    guess: bool = False,
) -> Maze:
    """Reads a maze in any format, and detects the format from the content.

    A `Note` reports what was inferred.

    Args:
        source: A path, an open file or bytes. A string that contains a line break is the text of
            the maze and not a path.
        from_: The format, which overrides detection.
        wall: The wall characters, or the wall value of a matrix. For a picture, "dark" or "light".
        start: A (row, column) or a cell's id, which overrides the start in the file.
        goal: A position like `start`, or a list of (row, column). A search ends at the nearest.
        index: Which maze or page to read if the file has several, counted from 1.
        encoding: The encoding of a text file or bytes as iconv names it, such as "cp1251", "latin1"
            or "shift_jis". The default is what a byte order mark says, or else UTF-8.
        weights: If true, the numbers of a matrix are costs, and 0 or `inf` is wall.
        guess: If true, takes the likeliest reading of an ambiguous file.

    Raises:
        InputError: The file is missing, malformed or ambiguous. If it is ambiguous, the error's
            `readings` lists the ways to read it.
        UsageError: An option is wrong, or an end is not on the floor.
    """
    how = options(from_=from_, wall=wall, index=index, encoding=encoding) | ends(start, goal)
    how |= flags(weights=weights, guess=guess)
    if isinstance(source, os.PathLike) or (isinstance(source, str) and not _is_text(source)):
        puzzle, read_as, notes = _core.load(checked_path(source), how)
        original = None
        if puzzle.unit == "pixels":
            original = Original(Path(source).read_bytes(), how, os.path.abspath(source))
        maze, notes = Maze._holding(puzzle, read_as, original), [f"{source}: {n}" for n in notes]
    else:
        maze, notes = Maze._from_bytes(_bytes_of(source, encoding), how, _file_of(source))
    warn_notes(notes)
    return maze


def read_each(
    source: File | bytes | IO[bytes] | IO[str],
    *,
    wall: str | int | None = None,
    weights: bool = False,
    guess: bool = False,
) -> Iterator[Maze]:
    """Iterates over the mazes in a `jsonl` file, an `adjacency` file or an `npy` batch.

    Any other file gives one maze, except that a picture must be opened with `read()`. The arguments
    and the exceptions are the same as in `read()`. A `Note` reports what was inferred about the
    first maze.
    """
    how = options(wall=wall) | flags(weights=weights, guess=guess)
    if isinstance(source, os.PathLike) or (isinstance(source, str) and not _is_text(source)):
        mazes = _core.MazeSet.load(checked_path(source), how)
    else:
        mazes = _core.MazeSet.read(_bytes_of(source, None), how, _file_of(source))
    return (_maze_at(mazes, index) for index in range(mazes.size))


def _maze_at(mazes: _core.MazeSet, index: int) -> Maze:
    puzzle, read_as, notes = mazes.at(index)
    if puzzle.unit == "pixels":
        raise conflict_error("a picture holds one maze; call read()")
    warn_notes(notes if index == 0 else [])
    return Maze._holding(puzzle, read_as)


def _is_text(source: str) -> bool:
    return "\n" in source or "\r" in source


def _file_of(source: object) -> str:
    """Returns the path of an open file so that `write()` can protect it, or "" if it has none."""
    name = getattr(source, "name", "")
    return os.path.abspath(name) if isinstance(name, str) and os.path.isfile(name) else ""


def _bytes_of(source: object, encoding: str | None) -> bytes:
    data = source.read() if hasattr(source, "read") else source
    if isinstance(data, str):
        if encoding is not None:
            raise conflict_error("`encoding` is for bytes, but this is already text; leave it out")
        return data.encode(errors="surrogateescape")
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    raise TypeError(
        f"read() takes a path, a file, bytes or text, not {type(source).__name__}; for an array "
        "or a list of strings, use Maze(array)"
    )
