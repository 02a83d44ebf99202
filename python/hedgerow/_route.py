"""Answers many path queries on one map."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hedgerow import _core
from hedgerow._errors import UsageError, conflict_error, position_error
from hedgerow._maze import MazeLike, as_maze
from hedgerow._options import Place, is_on, options, refuse_index_tuple
from hedgerow._values import Value


@dataclass(frozen=True, eq=False, kw_only=True)
class Route(Value):
    """A shortest path between two tiles.

    Attributes:
        length: The length of the path. A straight step counts 1, and a diagonal step sqrt 2.
        path: The (row, column) of each tile, including both ends.
    """

    length: float
    path: NDArray[np.int32] = field(repr=False)


class Router:
    """Finds exact shortest paths between any two tiles of one map. Threads can share a router.

    A pickle stores only the map and the options, so the index is built again when it is loaded.
    """

    def __init__(
        self,
        tiles: MazeLike,
        *,
        directions: int | None = None,
        diagonal: bool | None = None,
        expected_queries: int | None = None,
    ) -> None:
        """Builds an index of a map. This takes a few seconds if the map has millions of tiles.

        Args:
            tiles: A Maze in tiles, or an array with 1 for wall and 0 for floor.
            directions: 4, or 8 by default. Diagonal steps do not cut corners.
            diagonal: True means 8 directions and False means 4, as in `solve()`.
            expected_queries: If given, the index is built only if this many queries make it
                worthwhile.

        Raises:
            UsageError: The map is not in tiles, or has costs.
        """
        maze = as_maze(tiles)
        if maze.unit != "tiles":
            raise conflict_error(f"routes need a map of tiles, not of {maze.unit}; use to_tiles()")
        if directions not in (4, 8, None):
            raise UsageError(f"directions cannot be {directions!r}; use 4 or 8")
        implied = 8 if diagonal is None or is_on("diagonal", diagonal) else 4
        if diagonal is not None and directions not in (implied, None):
            raise conflict_error("`directions` and `diagonal` disagree; leave one out")
        directions = directions or implied
        if expected_queries is not None and expected_queries < 0:
            raise UsageError(f"expected_queries cannot be {expected_queries}; use 0 or more")
        self._made_from = {
            "tiles": maze,
            "directions": directions,
            "expected_queries": expected_queries,
        }
        self._shape = maze.size[::-1]
        self._router = _core.Router(maze._puzzle, int(directions), expected_queries)

    def route(self, start: Place, goal: Place) -> Route | None:
        """Returns a shortest path between two (row, column) positions.

        The result is None if there is no path, or if an end is in a wall.

        Raises:
            UsageError: An end is off the map.
        """
        found = self._router.route(*self._tiles("start and goal", [start, goal]).ravel().tolist())
        return None if found is None else Route(length=found[0], path=found[1])

    def lengths(
        self, starts: ArrayLike, goals: ArrayLike, *, threads: int | None = None
    ) -> NDArray[np.float64]:
        """Returns the length of each route, or `inf` where `route()` would return None.

        Args:
            starts: One (row, column) for each route, or a single start for all the goals.
            goals: One (row, column) for each route, or a single goal for all the starts.
            threads: The number of threads; all cores by default.

        Raises:
            UsageError: An end is off the map, or the numbers of starts and goals differ.
        """
        froms, tos = self._tiles("starts", starts), self._tiles("goals", goals)
        if len(froms) != len(tos) and 1 not in (len(froms), len(tos)):
            raise UsageError(f"there are {len(froms)} starts and {len(tos)} goals; pair them up")
        froms, tos = (np.array(ends, order="C") for ends in np.broadcast_arrays(froms, tos))
        return self._router.lengths(froms, tos, options(threads=threads))

    def __getstate__(self) -> dict[str, Any]:
        return self._made_from

    def __setstate__(self, state: dict[str, Any]) -> None:
        Router.__init__(self, **state)

    def _tiles(self, role: str, given: object) -> NDArray[np.int32]:
        refuse_index_tuple(role, given)
        malformed = UsageError(f"{role} must be pairs of whole numbers, as (row, column)")
        try:
            tiles = np.atleast_2d(np.asarray(given))
        except ValueError:
            raise malformed from None
        if tiles.size == 0:
            return np.empty((0, 2), np.int32)
        if tiles.dtype.kind not in "iu" or tiles.shape[1:] != (2,):
            raise malformed
        is_off = (tiles < 0) | (tiles >= self._shape)
        if is_off.any():
            tile = tuple(tiles[is_off.any(axis=1)][0].tolist())
            rows, columns = self._shape
            raise position_error(
                f"{tile} is off the map; use (row, column) from (0, 0) to {rows - 1, columns - 1}"
            )
        return tiles.astype(np.int32)


def route(
    tiles: MazeLike,
    starts: ArrayLike,
    goals: ArrayLike,
    *,
    directions: int | None = None,
    diagonal: bool | None = None,
    threads: int | None = None,
) -> NDArray[np.float64]:
    """Returns `Router(tiles).lengths(starts, goals)`.

    An index is built only if there are enough queries to make it worthwhile.
    """
    count = max(np.asarray(ends, object).size for ends in (starts, goals)) // 2
    router = Router(tiles, directions=directions, diagonal=diagonal, expected_queries=count)
    return router.lengths(starts, goals, threads=threads)
