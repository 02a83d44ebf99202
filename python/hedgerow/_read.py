"""Reading files."""

from __future__ import annotations

import os
from pathlib import Path
from typing import IO

from hedgerow import _core
from hedgerow._errors import tell
from hedgerow._maze import Maze, Original
from hedgerow._options import File, Place, Places, checked_path, ends, explaining_positions, options


def read(
    source: File | bytes | IO[bytes] | IO[str],
    *,
    from_: str | None = None,
    wall: str | int | None = None,
    start: Place | None = None,
    goal: Places | None = None,
    index: int | None = None,
) -> Maze:
    """Reads a maze in any format, judging by content. A `Note` warns of what it inferred.

    Args:
        source: A path, an open file, bytes, or a string with a line break: the maze itself.
        from_: The format, in place of detection.
        wall: The characters, or the matrix value, that are wall. For a picture, "dark" or "light".
        start: A (row, column) or a cell's id, in place of the file's.
        goal: The same, or a list of (row, column), of which the nearest wins.
        index: Which maze, from 1, where the file has several.

    Raises:
        InputError: The file is missing, malformed or ambiguous.
        UsageError: An option is wrong, or an end is not on the floor.
    """
    how = options(from_=from_, wall=wall, index=index) | ends(start, goal)
    if isinstance(source, os.PathLike) or (isinstance(source, str) and not _is_text(source)):
        with explaining_positions():
            puzzle, read_as, note = _core.load(checked_path(source), how)
        original = Original(Path(source).read_bytes(), how) if puzzle.unit == "pixels" else None
        maze, note = Maze._holding(puzzle, read_as, original), note and f"{source}: {note}"
    else:
        maze, note = Maze._from_bytes(_bytes_of(source), how)
    tell([note])
    return maze


def _is_text(source: str) -> bool:
    return "\n" in source or "\r" in source


def _bytes_of(source: object) -> bytes:
    data = source.read() if hasattr(source, "read") else source
    if isinstance(data, str):
        return data.encode(errors="surrogateescape")
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    raise TypeError(
        f"read() takes a path, a file, bytes or text, not {type(source).__name__}; for an array, "
        "use Maze(array)"
    )
