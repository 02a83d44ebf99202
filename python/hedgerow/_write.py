"""Drawing and writing files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, TypedDict

import numpy as np

from hedgerow import _core
from hedgerow._check import Answer, encode_answer
from hedgerow._errors import UsageError, conflict_error, warn_notes
from hedgerow._maze import Maze, MazeLike, as_maze
from hedgerow._options import File, Options, check_keywords, checked_path, flags, is_on, options
from hedgerow._solve import Solution
from hedgerow._typing import Unpack

_MAX_CHANNELS = 4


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
    marble: float | None
    wall_height: float | None
    base: float | None
    kerf: float | None


class Svg(str):
    """The text of an SVG file, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def draw(
    maze: MazeLike | Solution,
    *,
    path: Answer = None,
    explored: bool = False,
    **style: Unpack[Style],
) -> Svg:
    """Draws a Maze, an array, or a Solution with its path. `write()` makes PNG and PDF too.

    Args:
        path: Draws this answer instead, with a cross at any fault. It is anything that `check()`
            takes. Positions on tiles may step diagonally.
        explored: Shades the places that the search explored, in order, under its path. The search
            is that of the Solution, which must not have a `heuristic`, or else the default one.
        solution: Draws the cheapest path.
        distances: Colours the floor by its cost from the start.
        look: "lines" (the default), "corridors", or "outlines" to cut.
        cell_size: Millimetres from one square cell to the next; 6 by default.
        wall_width: In millimetres. By default it suits the look.
        wall_color: A name, or hex digits as in "#1b5e20".
        path_color: A colour, as for `wall_color`.
        background: A colour, or "none".
        page: Fills a page instead: "a4", "letter", "6x9", "200x200mm", "a4-landscape" and so on.
        dpi: Pixels per inch in a PNG; 150 by default.
        marble: Sizes a model to cut or print for a ball of this diameter, in millimetres.
        wall_height: The height of the walls in "stl", "3mf" and "glb", in millimetres.
        base: The thickness of their floor.
        kerf: For "dxf" and outlines: the millimetres that a cut removes.

    Raises:
        UsageError: An option is out of range.
        LimitError: The maze is too large to draw.
    """
    item, how = _request(maze, "svg", style, path, explored)
    data, _, notes = _core.write([item], "", how)
    warn_notes(notes)
    return Svg(data.decode())


def write(
    maze: MazeLike | Solution | Iterable[Maze | Solution],
    output: File | IO[bytes] | IO[str],
    *,
    format: str | None = None,
    path: Answer = None,
    explored: bool = False,
    **style: Unpack[Style],
) -> None:
    """Writes a Maze, an array or a Solution in any format. A `Note` warns of anything it lost.

    It takes the options of `draw()`. Only "json" keeps everything. A list of mazes or solutions,
    or a batch, goes to one file of "jsonl" (the default), "npy" or "adjacency".

    Args:
        output: A path or an open file. At a path, an older file stays whole unless the new one is
            complete.
        format: Such as "json", "csv", "png", "dxf" or "stl". By default that of the file's
            extension, or else "text".

    Raises:
        UsageError: The format cannot hold the maze, or an option is wrong. Or the maze came from
            this same file, and the output would not keep all that the file holds.
        OutputError: The file cannot be written.
    """
    several = _several(maze)
    requests = [
        _request(one, format, style, path, explored)
        for one in ([maze] if several is None else several)
    ]
    items, how = [item for item, _ in requests], requests[0][1]
    if several is not None:
        if explored:
            raise conflict_error("`explored` draws one search; write each one to its own file")
        how |= options(count=len(items))
    if isinstance(output, str | bytes | os.PathLike):
        warn_notes(_core.save(items, checked_path(os.fsdecode(output)), how))
        return
    name = getattr(output, "name", "")
    data, is_binary, notes = _core.write(items, name if isinstance(name, str) else "", how)
    stream: IO[Any] = output
    is_text = hasattr(stream, "encoding")
    if is_text and is_binary:
        raise conflict_error("this format is not text; open the file with mode 'wb'")
    stream.write(data.decode() if is_text else data)
    warn_notes(notes)


def _several(given: Any) -> list[Any] | None:
    """Returns the mazes of a list or a batch, or None for one maze."""
    if isinstance(given, np.ndarray):
        # With a few values on the last axis it is more likely a picture.
        is_batch = given.ndim == 3 and given.shape[2] > _MAX_CHANNELS and len(given) > 0
        return list(given) if is_batch else None
    if isinstance(given, Sequence):
        return list(given) if len(given) and isinstance(given[0], Maze | Solution) else None
    if not isinstance(given, Iterator):
        return None
    if several := list(given):
        return several
    raise UsageError("there are no mazes to write; give one or more")


def _request(
    given: Any, format: str | None, style: Style, path: Answer, explored: bool
) -> tuple[tuple[_core.Puzzle, _core.Solution | None, str | None], Options]:
    check_keywords(style, _core.style_keywords)
    values = {name: value for name, value in style.items() if not _core.style_keywords[name]}
    overlays = flags(**{name: value for name, value in style.items() if name not in values})
    if is_on("explored", explored):
        if path is not None:
            raise conflict_error("`path` and `explored` do not go together; leave one out")
        overlays.pop("solution", None)
        maze, search = _search_of(given)
        how = options(format=format, **values) | overlays | search | flags(explored=True)
        return (maze._puzzle, None, None), how
    if isinstance(given, Solution):
        maze, solution = given.maze, given._native() if style.get("solution", True) else None
        overlays.pop("solution", None)
    else:
        maze, solution = as_maze(given, infer_ends=bool(overlays) or path is not None), None
    read_as = (maze.read_as or {}).get("format")
    how = options(format=format, from_=read_as, **values) | overlays
    if (
        path is None
        and solution is not None
        and given._search is not None
        and maze.unit != "pixels"
    ):
        how |= given._search | flags(search=True)  # A GIF repeats the search.
    if path is None:
        return (maze._puzzle, solution, None), how
    if overlays:
        raise conflict_error("`path` does not go with `solution` or `distances`; leave one out")
    answer, how = encode_answer(
        path, how | options(cut_corners="always" if _allows_diagonals(path, maze) else None)
    )
    return (maze._puzzle, None, answer.decode()), how


def _search_of(given: Any) -> tuple[Maze, Options]:
    """Returns the maze, and the options that repeat the search."""
    if not isinstance(given, Solution):
        return as_maze(given, infer_ends=True), {}
    if given.maze.unit == "pixels":
        raise conflict_error("`explored` shows cells, not pixels; solve maze.to_cells() instead")
    if given._search is None:
        raise conflict_error(
            "`explored` must repeat the search, and this Solution does not record how; "
            "call solve() again, with no `heuristic`"
        )
    return given.maze, given._search


def _allows_diagonals(path: Answer, maze: Maze) -> bool:
    """Whether steps may be diagonal. Not in a string, where "DR" would then be one step."""
    return maze.unit == "tiles" and not isinstance(path, str)
