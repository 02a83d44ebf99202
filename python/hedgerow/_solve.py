"""Searching."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from hedgerow import _core, _images
from hedgerow._errors import UsageError, conflict_error, position_error
from hedgerow._grid import Grid
from hedgerow._maze import NO_ENDS_IN_A_GRID, LaterPuzzle, Maze, MazeLike, as_maze
from hedgerow._options import (
    Options,
    Place,
    Places,
    Position,
    ends,
    flags,
    is_on,
    options,
    positions,
)
from hedgerow._values import Value
from hedgerow._watch import Watcher, by_cells

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, eq=False, kw_only=True)
class Solution(Value):
    """What a search found. It is true if a way was found, and it prints as the maze with its path.

    `position in solution` asks whether the path passes through a position.

    Attributes:
        maze: The maze, with the ends that were used.
        solved: Whether a way was found.
        algorithm: The algorithm that ran, which is never "auto".
        path: A (row, column) for each place from the start to a goal, in the maze's unit. On a
            layout other than one floor of squares, each place is a cell's id. If there is no way,
            it is empty, unless `nearest` was given.
        steps: The number of moves along the path, or None.
        cost: The total cost of the places entered, or None. In a picture, the length in pixels.
        explored: The number of places discovered, including the start.
        cheapest: Whether this search guarantees that no path costs less.
        gave_up: `max_cost` was too low, or a wall follower came full circle. A way may exist.
        summary: The line that the command prints.
        visited: With `visits=True`, the positions that the search visited, in order.
        waypoints: With `smooth=True`, the positions to join with straight lines, from end to end.
    """

    maze: Maze = field(repr=False)
    solved: bool
    algorithm: str
    path: NDArray[np.int32] = field(repr=False)
    steps: int | None
    cost: float | None
    explored: int
    cheapest: bool = field(repr=False)
    gave_up: bool = field(repr=False)
    summary: str = field(repr=False)
    visited: NDArray[np.int32] | None = field(default=None, repr=False)
    waypoints: NDArray[np.int32] | None = field(default=None, repr=False)
    _diagonal: bool = field(default=False, repr=False, compare=False)
    # The options that repeat the search. None if it had a heuristic, or is from an older pickle.
    _search: Options | None = field(default=None, repr=False, compare=False)

    @property
    def has_path(self) -> bool:
        """Whether there is a path. With `nearest`, there is one even if no way was found."""
        return len(self.path) > 0

    @property
    def moves(self) -> str | None:
        """The path as U, D, L and R, or None. It is for tiles, or one floor of squares."""
        moves = _core.moves(self.maze._same_layout, self._native(), self._diagonal)
        return moves if self.has_path else None

    def turn_by_turn(self) -> list[str]:
        """Returns the path as directions: "Head south and go 4", "Turn left and go 2"."""
        return _core.turn_by_turn(self.maze._same_layout, self._native())

    def to_array(self) -> NDArray[np.uint8]:
        """Returns `Maze.to_array()`, with 2 on the path, 3 on the start and 4 on each goal."""
        tiles: NDArray[np.uint8] = np.load(io.BytesIO(self.maze._written("npy", self._native())))
        return tiles

    def to_image(self, tile_pixels: int = 8) -> NDArray[np.uint8]:
        """Returns the image of `Maze.to_image()`, with the path in blue."""
        return _images.rgb(self.maze._written("pixels", self._native()), tile_pixels)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Plots the maze as `Maze.plot()` does, with the path."""
        return self.maze._plot(ax, self._native())

    def __bool__(self) -> bool:
        return self.solved

    def __contains__(self, position: Any) -> bool:
        place = np.asarray(position)
        if place.shape != self.path.shape[1:] or place.dtype.kind not in "iu":
            form = "(row, column)" if self.path.ndim == 2 else "a cell's id"
            raise position_error(f"{position!r} is not a position in this maze; use {form}")
        matches = self.path == place
        return bool((matches.all(axis=1) if place.ndim else matches).any())

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.maze._text(self._native()), self.summary]))

    def _repr_svg_(self) -> str | None:
        return self.maze._repr_svg_(self._native())

    def _repr_png_(self) -> bytes | None:
        return self.maze._repr_png_(self._native())

    def _native(self) -> _core.Solution:
        def cells(places: NDArray[np.int32]) -> NDArray[np.uint32]:
            ids = places[:, 0] * self.maze.size[0] + places[:, 1] if places.ndim == 2 else places
            return ids.astype(np.uint32)

        return _core.Solution.of(
            cells(self.path),
            [] if self.waypoints is None else cells(self.waypoints).tolist(),
            self.algorithm,
            self.cost or 0.0,
            self.explored,
            self.solved,
            self.gave_up,
        )


def solve(
    maze: MazeLike,
    *,
    start: Place | None = None,
    goal: Places | None = None,
    algorithm: str = "auto",
    diagonal: bool = False,
    cut_corners: str | None = None,
    turn_cost: float = 0,
    nearest: bool = False,
    unit_size: int = 1,
    max_cost: float | None = None,
    smooth: bool = False,
    heuristic: Callable[[Position, Position], float] | None = None,
    visits: bool = False,
    watch: Watcher | None = None,
) -> Solution:
    """Finds a way from the start to the nearest goal. No way through is a result, not an error.

    Args:
        maze: A Maze, a Grid, or an array with 1 for wall and 0 for floor. An array is copied on
            each call. Tiles with no ends, except a Grid, are solved between their two openings, or
            else their first and last floor; a `Note` says so.
        start: A (row, column) or a cell's id, in place of the maze's own.
        goal: A position, or a list of positions, in place of the maze's own goals.
        algorithm: "auto", which finds a cheapest path, or "bfs", "dfs", "dijkstra", "astar",
            "bidirectional", "greedy", "jps", "wall-follower", "tremaux" or "dead-end-fill".
        diagonal: On tiles, moves in 8 directions. A diagonal costs sqrt 2.
        cut_corners: Moves in 8 directions, and says when a diagonal may pass the corner of a wall:
            "never", "one" or "always".
        turn_cost: The cost that is added for each quarter turn.
        nearest: With no way through, gives the path to the place that is closest to a goal. A goal
            may then be a wall.
        unit_size: On tiles, the traveller covers this many each way, and a position is its top left
            tile. A step costs as much as the most costly tile that it then covers.
        max_cost: Explores no place that costs more to reach, and gives up if no goal is that close.
        smooth: On tiles, straightens the path into `waypoints`.
        heuristic: For A*: takes a position and a goal, and estimates the cost between them.
        visits: Lists the order of visits in `visited`.
        watch: Called with each `Event`. It may raise to stop the search.

    Raises:
        UsageError: An end is not on the floor, or the algorithm does not apply.
        InputError: An end is missing, or the array is no maze.
    """
    how = moves(diagonal, cut_corners, turn_cost)
    if unit_size != 1 or max_cost is not None:
        how |= _limits(unit_size, max_cost)
    if algorithm != "auto":
        how["algorithm"] = [str(algorithm).encode(errors="replace")]
    if nearest is not False or visits is not False or smooth is not False:
        how |= flags(nearest=nearest, visits=visits, smooth=smooth)
    puzzle, request, searched = _with_ends_later(maze, start, goal, how)
    estimate = None if heuristic is None else _by_cells(heuristic, Maze._holding(puzzle))
    found = _core.solve(puzzle, request, estimate, None if watch is None else by_cells(watch))
    found["maze"], found["_search"] = searched, how if heuristic is None else None
    # The constructor of a frozen dataclass would take longer than a short search.
    solution = object.__new__(Solution)
    object.__setattr__(solution, "__dict__", found)
    return solution


def _with_ends_later(
    given: MazeLike, start: Place | None, goal: Places | None, how: Options
) -> tuple[_core.Puzzle, Options, Maze]:
    """Returns the board to search, `how` with the ends added, and the maze for its Solution."""
    if isinstance(given, Grid):
        if start is None or goal is None:
            raise UsageError(NO_ENDS_IN_A_GRID)
        puzzle, version = given._tiles.current_and_version()
        how = how | ends(start, goal)
        return puzzle, how, Maze._holding(LaterPuzzle(version.first, version, how))
    maze = as_maze(given, infer_ends=start is None and goal is None)
    if maze._original is not None or (start is None and goal is None):
        maze = maze.with_ends(start=start, goal=goal)
        return maze._puzzle, how, maze
    puzzle = maze._puzzle
    how = how | ends(start, goal, has_points=puzzle.has_points)
    return puzzle, how, Maze._holding(LaterPuzzle(puzzle, None, how), maze._read_as)


def release_search_memory() -> None:
    """Frees the memory that searches keep for later ones, which is never more than 81 MiB."""
    _core.release_search_memory()


def compare(
    maze: MazeLike,
    algorithms: Iterable[str] | None = None,
    *,
    start: Place | None = None,
    goal: Places | None = None,
    diagonal: bool = False,
    cut_corners: str | None = None,
    visits: bool = False,
) -> dict[str, Solution]:
    """Solves one maze with the named algorithms, or all that apply. Returns the results by name.

    The other arguments and the errors are those of `solve()`.
    """
    maze = as_maze(maze, infer_ends=start is None and goal is None)
    maze = maze.with_ends(start=start, goal=goal)
    if algorithms is None:
        algorithms = _core.solvers_for(maze._puzzle, moves(diagonal, cut_corners))
    elif isinstance(algorithms, str):
        algorithms = algorithms.replace(",", " ").split()
    return {
        name: solve(maze, algorithm=name, diagonal=diagonal, cut_corners=cut_corners, visits=visits)
        for name in algorithms
    }


def distances(
    maze: MazeLike,
    *,
    start: Place | None = None,
    diagonal: bool = False,
    cut_corners: str | None = None,
    sources: Places | None = None,
    unit_size: int = 1,
    max_cost: float | None = None,
) -> NDArray[np.float64]:
    """Returns the cheapest cost from the start to each position.

    Walls and places that cannot be reached have `inf`. The result is indexed by [row, column] in
    the maze's unit, or by cell id on a layout other than one floor of squares. The other
    arguments and the errors are those of `solve()`.

    Args:
        sources: A list of positions in place of the start. Distances are from the nearest one.
        max_cost: Places that cost more to reach have `inf`, which gives a movement range.
    """
    if sources is not None and start is not None:
        raise conflict_error("`sources` and `start` do not go together; leave one out")
    maze = as_maze(maze, infer_ends=start is None and sources is None).with_ends(start=start)
    how = moves(diagonal, cut_corners) | _limits(unit_size, max_cost)
    if sources is not None:
        how["source"] = positions("sources", sources, has_points=maze._puzzle.has_points)
    return _core.distances(maze._puzzle, how)


def moves(diagonal: bool, cut_corners: str | None, turn_cost: float = 0) -> Options:
    how: Options = {"diagonal": []} if is_on("diagonal", diagonal) else {}
    if cut_corners is not None:
        how["cut-corners"] = [str(cut_corners).encode(errors="replace")]
    if turn_cost:
        how |= options(turn_cost=turn_cost)
    return how


def _limits(unit_size: int, max_cost: float | None) -> Options:
    return options(unit_size=unit_size, max_cost=None if max_cost == np.inf else max_cost)


def _by_cells(
    heuristic: Callable[[Position, Position], float], maze: Maze
) -> Callable[[int, int], float]:
    if not callable(heuristic):
        raise TypeError("`heuristic` must be a function of a position and a goal")
    if maze.unit == "pixels":
        raise conflict_error("`heuristic` is not for a maze in a picture; use to_cells() first")
    return lambda cell, goal: float(heuristic(maze._position(cell), maze._position(goal)))
