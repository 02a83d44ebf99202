"""Searching."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from hedgerow import _core
from hedgerow._maze import Maze, MazeLike, as_maze
from hedgerow._options import Place, Places, is_on
from hedgerow._values import Value


@dataclass(frozen=True, eq=False, kw_only=True)
class Solution(Value):
    """What a search found. It is true if solved, and prints and shows as the maze with its path.

    Attributes:
        maze: The maze, with the ends that were used.
        solved: Whether a way was found.
        algorithm: The one that ran; never "auto".
        path: A (row, column) for each place from the start to a goal, in the maze's unit; or a
            cell's id for each, on a layout other than one floor of squares. Empty unless solved.
        steps: Moves along the path, or None.
        cost: The sum for each place entered, or None. In a picture, the length in pixels.
        explored: Places discovered, the start included.
        cheapest: Whether this run promises that no path costs less.
        gave_up: A wall follower came back to where it began. There may still be a way.
        summary: The line that the command prints.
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
            cells.astype(np.uint32), self.algorithm, self.cost or 0.0, self.explored, self.gave_up
        )


def solve(
    maze: MazeLike,
    *,
    start: Place | None = None,
    goal: Places | None = None,
    algorithm: str = "auto",
    diagonal: bool = False,
) -> Solution:
    """Finds a way from the start to the nearest goal. No way through is a result, not an error.

    Args:
        maze: A Maze, or an array with 1 for wall and 0 for floor. Tiles with no ends are solved
            between their two openings, or else their first and last floor; a `Note` says so.
        start: A (row, column) or a cell's id, in place of the maze's own.
        goal: The same, or a list of them.
        algorithm: "auto", which finds a cheapest path, or "bfs", "dfs", "dijkstra", "astar",
            "bidirectional", "greedy", "jps", "wall-follower", "tremaux" or "dead-end-fill".
        diagonal: On tiles, moves in 8 directions. A diagonal costs sqrt 2 and cuts no corner.

    Raises:
        UsageError: An end is not on the floor, or the algorithm does not apply.
        InputError: An end is missing, or the array is no maze.
    """
    maze = as_maze(maze, infer_ends=start is None and goal is None)
    maze = maze.with_ends(start=start, goal=goal)
    return Solution(
        maze=maze, **_core.solve(maze._puzzle, str(algorithm), is_on("diagonal", diagonal))
    )


def distances(
    maze: MazeLike, *, start: Place | None = None, diagonal: bool = False
) -> NDArray[np.float64]:
    """The cheapest cost from the start to each position; `inf` for walls and where there is no way.

    The result is by [row, column] in the maze's unit, or by cell id on a layout other than one
    floor of squares. The arguments and errors are those of `solve()`.
    """
    maze = as_maze(maze, infer_ends=start is None).with_ends(start=start)
    return _core.distances(maze._puzzle, is_on("diagonal", diagonal))
