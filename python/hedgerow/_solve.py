"""Searching."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from hedgerow import _core, _images
from hedgerow._errors import conflict_error
from hedgerow._maze import Maze, MazeLike, as_maze
from hedgerow._options import Options, Place, Places, Position, flags, is_on, options, positions
from hedgerow._values import Value
from hedgerow._watch import Watcher, by_cells

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, eq=False, kw_only=True)
class Solution(Value):
    """What a search found. It is true if a way was found, and it prints as the maze with its path.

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
        gave_up: A wall follower came back to where it began. There may still be a way.
        summary: The line that the command prints.
        visited: With `visits=True`, the positions that the search visited, in order.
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
    _diagonal: bool = field(default=False, repr=False, compare=False)
    # The options that repeat the search. None if it had a heuristic, or is from an older pickle.
    _search: Options | None = field(default=None, repr=False, compare=False)

    @property
    def moves(self) -> str | None:
        """The path as U, D, L and R, or None. It is for tiles, or one floor of squares."""
        moves = _core.moves(self.maze._puzzle, self._native(), self._diagonal)
        return moves if len(self.path) else None

    def turn_by_turn(self) -> list[str]:
        """Returns the path as directions: "Head south and go 4", "Turn left and go 2"."""
        return _core.turn_by_turn(self.maze._puzzle, self._native())

    def to_image(self, tile_pixels: int = 8) -> NDArray[np.uint8]:
        """Returns the image of `Maze.to_image()`, with the path in blue."""
        return _images.rgb(self.maze._written("pixels", self._native()), tile_pixels)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Plots the maze as `Maze.plot()` does, with the path."""
        return self.maze._plot(ax, self._native())

    def __bool__(self) -> bool:
        return self.solved

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.maze._text(self._native()), self.summary]))

    def _repr_svg_(self) -> str | None:
        return self.maze._repr_svg_(self._native())

    def _repr_png_(self) -> bytes | None:
        return self.maze._repr_png_(self._native())

    def _native(self) -> _core.Solution:
        path = self.path
        cells = path[:, 0] * self.maze.size[0] + path[:, 1] if path.ndim == 2 else path
        return _core.Solution.of(
            cells.astype(np.uint32),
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
    heuristic: Callable[[Position, Position], float] | None = None,
    visits: bool = False,
    watch: Watcher | None = None,
) -> Solution:
    """Finds a way from the start to the nearest goal. No way through is a result, not an error.

    Args:
        maze: A Maze, or an array with 1 for wall and 0 for floor. Tiles with no ends are solved
            between their two openings, or else their first and last floor; a `Note` says so.
        start: A (row, column) or a cell's id, in place of the maze's own.
        goal: A position, or a list of positions, in place of the maze's own goals.
        algorithm: "auto", which finds a cheapest path, or "bfs", "dfs", "dijkstra", "astar",
            "bidirectional", "greedy", "jps", "wall-follower", "tremaux" or "dead-end-fill".
        diagonal: On tiles, moves in 8 directions. A diagonal costs sqrt 2.
        cut_corners: Moves in 8 directions, and says when a diagonal may pass the corner of a wall:
            "never", "one" or "always".
        turn_cost: The cost that is added for each quarter turn.
        nearest: With no way through, gives the path to the place that is closest to a goal.
        heuristic: For A*: takes a position and a goal, and estimates the cost between them.
        visits: Lists the order of visits in `visited`.
        watch: Called with each `Event`. It may raise to stop the search.

    Raises:
        UsageError: An end is not on the floor, or the algorithm does not apply.
        InputError: An end is missing, or the array is no maze.
    """
    maze = as_maze(maze, infer_ends=start is None and goal is None)
    maze = maze.with_ends(start=start, goal=goal)
    how = moves(diagonal, cut_corners, turn_cost)
    if algorithm != "auto":
        how["algorithm"] = [str(algorithm).encode(errors="replace")]
    if nearest is not False or visits is not False:
        how |= flags(nearest=nearest, visits=visits)
    estimate = None if heuristic is None else _by_cells(heuristic, maze)
    found = _core.solve(maze._puzzle, how, estimate, by_cells(watch))
    return Solution(maze=maze, _search=how if heuristic is None else None, **found)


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
) -> NDArray[np.float64]:
    """Returns the cheapest cost from the start to each position.

    Walls and places that cannot be reached have `inf`. The result is indexed by [row, column] in
    the maze's unit, or by cell id on a layout other than one floor of squares. The other
    arguments and the errors are those of `solve()`.

    Args:
        sources: A list of positions in place of the start. Distances are from the nearest one.
    """
    if sources is not None and start is not None:
        raise conflict_error("`sources` and `start` do not go together; leave one out")
    maze = as_maze(maze, infer_ends=start is None and sources is None).with_ends(start=start)
    how = moves(diagonal, cut_corners)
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


def _by_cells(
    heuristic: Callable[[Position, Position], float], maze: Maze
) -> Callable[[int, int], float]:
    if not callable(heuristic):
        raise TypeError("`heuristic` must be a function of a position and a goal")
    if maze.unit == "pixels":
        raise conflict_error("`heuristic` is not for a maze in a picture; use to_cells() first")
    return lambda cell, goal: float(heuristic(maze._position(cell), maze._position(goal)))
