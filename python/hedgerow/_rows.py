"""Reads mazes that users give as a list of strings."""

from collections.abc import Sequence

import numpy as np

from hedgerow._errors import UsageError


def text_rows(given: object) -> list[str] | None:
    """Returns the rows if `given` is a list of strings or of character lists, or else None.

    A row may end with a line break, as the rows from `readlines()` do.
    """
    if isinstance(given, np.ndarray):
        given = given.tolist() if given.dtype.kind == "U" else None
    if isinstance(given, str) or not isinstance(given, Sequence) or not given:
        return None
    if not all(isinstance(row, str) or _is_list_of_characters(row) for row in given):
        return None
    return ["".join(row).removesuffix("\n").removesuffix("\r") for row in given]


def encoded(rows: list[str], wall: object) -> list[bytes]:
    """Returns the rows in UTF-8.

    If `wall` is given, its characters become `#`, and all others except `S` and `E` become floor.
    """
    if wall is not None:
        if not isinstance(wall, str) or not wall:
            raise UsageError(f"wall cannot be {wall!r} for strings; give characters, as in '#%'")
        tiles = dict.fromkeys("".join(rows), " ") | {"S": "S", "E": "E"} | dict.fromkeys(wall, "#")
        table = str.maketrans(tiles)
        rows = [row.translate(table) for row in rows]
    return [row.encode(errors="replace") for row in rows]


def _is_list_of_characters(row: object) -> bool:
    return (
        isinstance(row, Sequence)
        and len(row) > 0
        and all(isinstance(tile, str) and len(tile) == 1 for tile in row)
    )
