"""The Grid class, for a map that changes between searches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from hedgerow import _arrays, _core
from hedgerow._errors import UsageError
from hedgerow._maze import HasMaze, Maze, MazeLike, as_maze
from hedgerow._options import Place, Places, Position, refuse_index_tuple

# A union of types would be built again on each call.
_WHOLE_TYPES = (int, np.integer)
_NUMPY_TYPES = (np.ndarray, np.generic)
_LIST_TYPES = (tuple, list)


class Grid(HasMaze):
    """A map of tiles whose walls and costs can be changed in place.

    Every function that takes a maze takes a Grid. `solve()` does not copy it, so a turn of a game
    takes the same time on a map of any size. A Grid has no ends, so give `start` and `goal` to each
    search. Threads can share a Grid, and a search sees it as it was when the search began.
    """

    def __init__(self, tiles: MazeLike, *, costs: ArrayLike | None = None) -> None:
        """Copies the tiles of a Maze, a Grid, a list of strings, or an array with 1 for wall.

        Args:
            tiles: A maze of cells is converted as by `Maze.to_tiles()`.
            costs: The cost of entering each tile, 1 to 65,535, in place of the maze's own costs. A
                wall keeps its cost for when it is opened.
        """
        maze = as_maze(tiles).to_tiles()
        puzzle = maze._puzzle
        if costs is not None:
            walls = maze.to_array()
            puzzle = _core.from_array(
                walls, _arrays.tile_costs(costs, walls == 1, under_walls=True)
            )
        self._tiles = _core.EditableGrid(puzzle)

    @property
    def size(self) -> tuple[int, int]:
        """The (width, height) in tiles."""
        return self._tiles.current().size

    def set_wall(self, positions: Places, wall: ArrayLike = True) -> None:
        """Makes tiles wall, or makes them floor if `wall` is false.

        Args:
            positions: A (row, column), or a list of them.
            wall: One value for all the positions, or one for each.

        Raises:
            UsageError: A position is off the grid. Nothing is changed.
        """
        _change(self._tiles.set_walls, positions, wall)

    def set_cost(self, positions: Places, cost: ArrayLike) -> None:
        """Sets the cost of entering tiles, from 1 to 65,535. It is otherwise like `set_wall()`."""
        _change(self._tiles.set_costs, positions, cost)

    def is_wall(self, position: Place) -> bool:
        """Returns whether a tile is a wall. Raises `UsageError` if it is off the grid."""
        maze = self.to_maze()
        return not maze._puzzle.holds(maze._cell(position, may_be_wall=True))

    def cost(self, position: Place) -> int:
        """Returns the cost of entering a tile. For a wall, it is the cost once it is opened."""
        maze = self.to_maze()
        return maze._puzzle.cost(maze._cell(position, may_be_wall=True))

    def neighbors(self, position: Place, *, diagonal: bool = False) -> list[Position]:
        """Returns the positions that are one step away, as `Maze.neighbors()` does."""
        return self.to_maze().neighbors(position, diagonal=diagonal)

    def to_maze(self) -> Maze:
        """Returns the tiles as they are now. If you keep them, the next change makes a copy."""
        return Maze._holding(self._tiles.current())

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.to_maze().__array__(dtype, copy)

    def __repr__(self) -> str:
        return "<Grid: {}x{} tiles>".format(*self.size)

    def __str__(self) -> str:
        return str(self.to_maze())

    def __getstate__(self) -> dict[str, Any]:
        return {"tiles": self.to_maze()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Grid.__init__(self, **state)


def _change(set_values: Callable[[Any, Any], None], positions: Any, values: Any) -> None:
    """Passes plain lists to the core, since NumPy would take longer than a few changes do."""
    refuse_index_tuple("positions", positions)
    listed, numbers = _listed(positions), _listed(values)
    is_one = bool(listed) and isinstance(listed[0], _WHOLE_TYPES)
    try:
        if isinstance(positions, np.ndarray) and positions.dtype.kind == "b":
            raise TypeError  # A mask with two columns would pass for a list of positions.
        set_values([listed] if is_one else listed, numbers)
    except TypeError:
        raise UsageError(
            "a change needs a (row, column) of whole numbers or a list of them, and a number or a "
            "list of numbers; for a mask, pass np.argwhere(mask)"
        ) from None


def _listed(values: Any) -> Sequence[Any]:
    if isinstance(values, _NUMPY_TYPES):
        values = values.tolist()
    if isinstance(values, _LIST_TYPES):
        return values
    return list(values) if hasattr(values, "__iter__") else [values]
