"""Drawing and writing files."""

from __future__ import annotations

import os
from typing import IO, Any, TypedDict, Unpack

from hedgerow import _core
from hedgerow._errors import UsageError, tell
from hedgerow._maze import MazeLike, as_maze
from hedgerow._options import File, Options, check_keywords, checked_path, flags, options
from hedgerow._solve import Solution


class Style(TypedDict, total=False):
    """How a maze is drawn."""

    solution: bool
    distances: bool
    look: str | None
    cell_size: float | None
    wall_width: float | None
    wall_color: str | None
    path_color: str | None
    background: str | None
    page: str | None
    dpi: float | None


class Svg(str):
    """The text of an SVG file, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def draw(maze: MazeLike | Solution, **style: Unpack[Style]) -> Svg:
    """Draws a Maze, an array, or a Solution with its path. `write()` makes PNG and PDF too.

    Args:
        solution: Draws the cheapest path.
        distances: Colours the floor by its cost from the start.
        look: "lines" (the default) or "corridors".
        cell_size: Millimetres from one square cell to the next; 6 by default.
        wall_width: In millimetres. By default it suits the look.
        wall_color: A name, or hex digits as in "#1b5e20".
        path_color: The same.
        background: The same, or "none".
        page: Fills a page instead: "a4", "a5", "letter", "6x9", "7x10", "8x10" or "8.5x11".
        dpi: Pixels to the inch in a PNG; 150 by default.

    Raises:
        UsageError: An option is out of range.
        LimitError: The maze is too large to draw.
    """
    puzzle, how, solution = _sheet(maze, "svg", style)
    data, notes = _core.write(puzzle, "", how, solution)
    tell(notes)
    return Svg(data.decode())


def write(
    maze: MazeLike | Solution,
    output: File | IO[bytes] | IO[str],
    *,
    format: str | None = None,
    **style: Unpack[Style],
) -> None:
    """Writes a Maze, an array or a Solution in any format. A `Note` warns of anything it lost.

    It takes the options of `draw()`. Only "json" keeps everything.

    Args:
        output: A path or an open file. At a path, an older file stays whole unless the new one is
            complete.
        format: Such as "json", "csv", "png" or "pdf". By default that of the file's extension, or
            else "text".

    Raises:
        UsageError: The format cannot hold the maze, or an option is wrong.
        OutputError: The file cannot be written.
    """
    puzzle, how, solution = _sheet(maze, format, style)
    if isinstance(output, str | bytes | os.PathLike):
        tell(_core.save(puzzle, checked_path(os.fsdecode(output)), how, solution))
        return
    name = getattr(output, "name", "")
    data, notes = _core.write(puzzle, name if isinstance(name, str) else "", how, solution)
    stream: IO[Any] = output
    is_text = hasattr(stream, "encoding")
    if is_text and data.startswith((b"\x89PNG", b"%PDF")):
        raise UsageError("this format is not text; open the file with mode 'wb'")
    stream.write(data.decode() if is_text else data)
    tell(notes)


def _sheet(
    given: MazeLike | Solution, format: str | None, style: Style
) -> tuple[_core.Puzzle, Options, _core.Solution | None]:
    check_keywords(style, Style.__annotations__)
    values: dict[str, object] = dict(style)
    overlays = flags(
        solution=values.pop("solution", False), distances=values.pop("distances", False)
    )
    if isinstance(given, Solution):
        maze, solution = given.maze, given._native() if style.get("solution", True) else None
        overlays.pop("solution", None)
    else:
        maze, solution = as_maze(given, infer_ends=bool(overlays)), None
    read_as = (maze.read_as or {}).get("format")
    return maze._puzzle, options(format=format, from_=read_as, **values) | overlays, solution
