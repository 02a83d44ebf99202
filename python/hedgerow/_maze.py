"""The Maze class."""

from __future__ import annotations

import copy
import json
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from hedgerow import _arrays, _core, _images, _rows
from hedgerow._errors import InputError, UsageError, conflict_error, position_error, warn_notes
from hedgerow._options import Options, Place, Places, Position, ends, is_on, options
from hedgerow._typing import Self

if TYPE_CHECKING:
    import networkx
    from matplotlib.axes import Axes

_MAX_SHOWN = 70_000  # Drawing more cells or tiles than this would stall a notebook.

NO_ENDS_IN_A_GRID = (
    "a Grid has no ends of its own; give both `start` and `goal`, or pass "
    "grid.to_maze().with_ends(start=..., goal=...)"
)


class Original(NamedTuple):
    """A picture and the options that it was read with.

    A maze in a picture keeps them because no file format can store that maze.
    """

    data: bytes
    options: Options
    file: str = ""


class LaterPuzzle(NamedTuple):
    """The parts of a Solution's maze. Making the maze copies the map, so it is put off."""

    base: _core.Puzzle
    version: _core.Version | None  # The changes to `base`, if a Grid was searched.
    ends: Options


@dataclass(frozen=True)
class Room:
    """A rectangular room of a generated level, in the unit of its maze.

    Attributes:
        corner: The (row, column) of its top left tile or cell.
        size: Its (width, height).
        doors: A list of positions for each door. In tiles, they are the gap in the wall. In cells,
            they are the two cells that the passage joins.
    """

    corner: tuple[int, int]
    size: tuple[int, int]
    doors: list[list[tuple[int, int]]]


class Maze:
    """A maze of cells, a grid of tiles, or a maze in a picture. It is immutable; `Grid` is not.

    Make one with `generate()`, `read()`, `Maze(array)` or `Maze(list_of_strings)`. Two mazes are
    equal if their walls, costs and ends are equal. A maze can be hashed and pickled. It prints as
    text, and a notebook shows it as a drawing.
    """

    __slots__ = ("__weakref__", "_made", "_original", "_read_as")
    _made: _core.Puzzle | LaterPuzzle
    _read_as: dict[str, Any] | None
    _original: Original | None

    def __init__(
        self,
        array: ArrayLike | Sequence[Sequence[str]],
        *,
        wall: SupportsIndex | Sequence[int] | str | None = None,
        start: Place | None = None,
        goal: Places | None = None,
        costs: ArrayLike | None = None,
        weights: bool = False,
    ) -> None:
        """Copies a grid of tiles from `array[row, column]`, and guesses nothing.

        Args:
            array: Whole numbers or booleans with any strides, with 1 for wall and 0 for floor. It
                may have the marks of `generate_batch()`: 2 for a path, one 3 for its start and one
                4 for its goal. It may also be a list of strings of equal length, with one character
                for each tile. Then `#` is wall, a space or `.` is floor, `S` is the start, `E` is a
                goal, `~` is mud, and `2` to `9` are floor with that cost.
            wall: The value that is wall in place of 1, or a list of such values. Every other value
                is then floor. For strings, give the characters that are wall; `S` and `E` are still
                the ends.
            start: A (row, column) on the floor.
            goal: A (row, column) on the floor, or a list of them. A search ends at the nearest.
            costs: The cost of entering each floor tile, 1 to 65,535, as an array with the shape of
                `array`.
            weights: If true, `array` itself holds the costs, and 0 or `inf` is wall.

        Raises:
            InputError: The rows differ in length. Or `wall` is not given, and `array` has a value
                or a character that is not listed above.
            UsageError: An end is off the grid or in a wall.
        """
        if is_on("weights", weights) and costs is not None:
            raise conflict_error("`weights` and `costs` do not go together; leave one out")
        self._read_as = self._original = None
        if (rows := _rows.text_rows(array)) is not None:
            if weights:
                raise conflict_error("`weights` is for an array of numbers; leave it out")
            self._puzzle = _core.from_rows(_rows.encoded(rows, wall))
            if costs is not None:
                marked_goals = self.goals or None
                costed = Maze(self.to_array(), costs=costs, start=self.start, goal=marked_goals)
                self._puzzle = costed._puzzle
        else:
            self._copy_array(array, wall, costs, weights)
        self._puzzle = self.with_ends(start=start, goal=goal)._puzzle

    def _copy_array(self, array: Any, wall: Any, costs: ArrayLike | None, weights: bool) -> None:
        if isinstance(array, str | bytes):
            raise TypeError(
                "a maze cannot be one string; for a file or text, call read(), or pass a list of "
                "strings, one for each row"
            )
        tiles = _arrays.matrix("the array", _arrays.without_infinity(array) if weights else array)
        walls = tiles if wall is None else _arrays.walls_in(tiles, wall)
        if weights:
            walls, costs = (tiles == 0) | (wall is not None and walls), tiles
        is_one_value = wall is not None and not isinstance(wall, Sequence)
        if is_one_value and not walls.any() and tiles.min() != tiles.max():
            warn_notes([f"no tile is {wall}, so the maze has no walls; check wall="])
        if costs is not None:
            costs = _arrays.tile_costs(costs, walls == 1)
        try:
            self._puzzle = _core.from_array(_arrays.unsigned(walls), costs)
        except InputError:
            # Look for marks only after a failure, so that an array of 0 and 1 is read just once.
            if (marks := _arrays.marked_ends(tiles)) is None:
                raise
            self._puzzle = _core.from_array(_arrays.unsigned(tiles == 1), costs)
            self._puzzle = self.with_ends(start=marks[0], goal=marks[1])._puzzle

    @property
    def _puzzle(self) -> _core.Puzzle:
        made = self._made
        if isinstance(made, LaterPuzzle):
            board = made.version.restore() if made.version else made.base
            made = self._made = board.with_ends(made.ends)
        return made

    @_puzzle.setter
    def _puzzle(self, puzzle: _core.Puzzle) -> None:
        self._made = puzzle

    @property
    def _same_layout(self) -> _core.Puzzle:
        """A board of the same kind and size, which is never copied."""
        made = self._made
        return made.base if isinstance(made, LaterPuzzle) else made

    @property
    def unit(self) -> str:
        """The unit of positions and steps: "cells", "tiles" or "pixels"."""
        return self._puzzle.unit

    @property
    def shape(self) -> str:
        """The shape of the cells, such as "hex". Tiles and pixels are "square"."""
        return self._puzzle.shape

    @property
    def size(self) -> tuple[int, int]:
        """The (width, height) of one floor, in `unit`. A circle has its number of rings in both."""
        return self._same_layout.size

    @property
    def floors(self) -> int:
        """The number of floors, which is at least 1."""
        return self._puzzle.floors

    @property
    def start(self) -> Position | None:
        """The start as (row, column), or None.

        On any layout other than one floor of squares, it is a cell's id.
        """
        return None if self._puzzle.start is None else self._position(self._puzzle.start)

    @property
    def goals(self) -> list[Position]:
        """The goals, in the same form as `start`. A search ends at the nearest goal."""
        return [self._position(cell) for cell in self._puzzle.goals]

    @property
    def start_tile(self) -> tuple[int, int] | Any:
        """The start as an index into `to_array()`, or None. Unlike `start`, it counts tiles."""
        return self.to_tiles().start

    @property
    def goal_tiles(self) -> list[tuple[int, int]]:
        """The goals as indices into `to_array()`."""
        return self.to_tiles().goals

    @property
    def rooms(self) -> list[Room]:
        """The rooms that `generate(rooms=...)` made. `to_tiles().rooms` has them in tiles."""
        return [Room(*room) for room in self._puzzle.rooms()]

    @property
    def recipe(self) -> dict[str, Any] | Any:
        """The seed and the other options that make this maze: `generate(**maze.recipe) == maze`.

        It is None if the maze was not generated, or was changed by `with_ends()` or `to_tiles()`.
        """
        return self._puzzle.recipe or None

    @property
    def read_as(self) -> dict[str, Any] | None:
        """How the maze's file was understood, or None if the maze was not read from a file.

        It is the `read_as` object that `hedgerow solve --json` prints.
        """
        return copy.deepcopy(self._read_as)

    def with_ends(self, *, start: Place | None = None, goal: Places | None = None) -> Maze:
        """Returns this maze with another start, or with another goal or list of goals.

        In a picture, each end snaps to the nearest floor.
        """
        moved = ends(start, goal, has_points=self._puzzle.has_points)
        if not moved:
            return self
        if self._original is not None:
            data, how, file = self._original
            return Maze._from_bytes(data, how | moved, file)[0]
        return Maze._holding(self._puzzle.with_ends(moved), self._read_as)

    def neighbors(self, position: Place, *, diagonal: bool = False) -> list[Position]:
        """Returns the positions that are one step away with no wall between, in clockwise order.

        With `diagonal`, which is for tiles, they include diagonal steps that cut no corner.
        """
        cells = self._puzzle.neighbors(self._cell(position), is_on("diagonal", diagonal))
        return [self._position(cell) for cell in cells]

    def cost(self, position: Place) -> int:
        """Returns the cost of entering a position, which is 1 by default and 3 for mud."""
        return self._puzzle.cost(self._cell(position))

    def to_cells(self) -> Maze:
        """Returns the maze in a picture as an upright maze of cells.

        If the picture's blocks do not form a regular maze, the result is in tiles. A maze that is
        not a picture is returned unchanged.

        Raises:
            UsageError: The walls are not on a square grid, or a side could be either wall or open.
        """
        return self if self._original is None else Maze._holding(self._puzzle.to_cells())

    def to_tiles(self) -> Maze:
        """Returns this maze in tiles, so that its positions are indices into `to_array()`.

        W x H cells become 2W+1 x 2H+1 tiles, and cell (r, c) becomes tile (2r+1, 2c+1), unless the
        recipe asks for wider corridors or walls. The tile between two cells costs 1. Mud is
        therefore a smaller part of a path's cost, and the cheapest path may differ.

        Raises:
            UsageError: The maze is not one floor of squares, or has a weave.
        """
        return self if self.unit == "tiles" else Maze._holding(self._puzzle.to_tiles())

    def to_array(self) -> NDArray[np.uint8]:
        """Returns the tiles as a new array by [row, column], with 1 for wall and 0 for floor."""
        return self.to_tiles()._puzzle.walls()

    def to_costs(self) -> NDArray[np.uint8] | NDArray[np.uint16]:
        """Returns the cost of entering each tile of `to_array()`: 1 by default, and 3 for mud.

        The type is `uint8`, or `uint16` if any cost is above 255.
        """
        costs = self.to_tiles()._puzzle.costs()
        return costs if costs.max() > np.iinfo(np.uint8).max else costs.astype(np.uint8)

    def to_image(self, tile_pixels: int = 8) -> NDArray[np.uint8]:
        """Returns the tiles as an RGB image, indexed by [row, column, channel].

        Walls are black, the start is green and goals are red. Each tile is `tile_pixels` wide.
        """
        return _images.rgb(self._written("pixels"), tile_pixels)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Shows the maze in matplotlib. On one floor of squares, x is the column and y the row."""
        return self._plot(ax)

    def to_networkx(self) -> networkx.Graph[Position]:
        """Returns a NetworkX graph with a node for each position and an edge for each passage.

        Each node has `x`, `y` and `cost`, which is the cost of entering it. It also has `floor` if
        there are several floors, and `polygon` if the cells fill an outline or are organic or
        contour cells. The graph has `start` and `goals`. To find a cheapest path with NetworkX,
        pass `weight=lambda _, to, __: graph.nodes[to]["cost"]`.
        """
        if self._original is not None:
            raise conflict_error("a maze in a picture has no graph; use to_cells() first")
        try:
            import networkx
        except ImportError as error:
            raise ImportError("to_networkx() needs NetworkX; run: pip install networkx") from error
        nodes, edges = self._puzzle.graph()
        at = self._position
        graph: networkx.Graph[Position] = networkx.Graph(start=self.start, goals=self.goals)
        graph.add_nodes_from((at(cell), node) for cell, node in nodes)
        graph.add_edges_from((at(source), at(target)) for source, target in edges)
        return graph

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise UsageError("a maze stores one bit for each tile, so its array is always a copy")
        return self.to_array().astype(dtype or np.uint8, copy=False)

    def __eq__(self, other: object) -> bool:
        return self._puzzle.equals(other._puzzle) if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._puzzle.hash())

    def __repr__(self) -> str:
        width, height = self.size
        size = f"{width} rings of" if self._puzzle.counts_rings else f"{width}x{height}"
        shape = f" {self.shape}" if self.unit == "cells" and not self._puzzle.counts_rings else ""
        floors = f" on {self.floors} floors" if self.floors > 1 else ""
        return f"<Maze: {size}{shape} {self.unit}{floors}, start {self.start}, goals {self.goals}>"

    def __str__(self) -> str:
        return self._text() or repr(self)

    def _repr_svg_(self, solution: _core.Solution | None = None) -> str | None:
        if self._original is not None or self._puzzle.id_count > _MAX_SHOWN:
            return None
        return self._written("svg", solution).decode()

    def _repr_png_(self, solution: _core.Solution | None = None) -> bytes | None:
        return None if self._original is None else self._written("png", solution)

    # A maze is immutable, so a copy can be the same object. That also keeps the record of its file.
    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    # Later releases must open stored pickles, so the state is only a maze file and plain values.
    def __getstate__(self) -> dict[str, Any]:
        data, how, _ = self._original or Original(self._written("json"), {})
        return {"data": data, "options": how, "read_as": self._read_as}

    def __setstate__(self, state: dict[str, Any]) -> None:
        data, how = state["data"], state["options"]
        try:
            maze, _ = Maze._from_bytes(data, how)
        except InputError:
            if data.startswith(b"{"):
                raise
            # This release may refuse as unclear a picture that an earlier release accepted.
            maze = Maze._holding(_core.open_stored_picture(data, how), None, Original(data, how))
        self._puzzle, self._original = maze._puzzle, maze._original
        read_as = state["read_as"]
        # Release 1.0 stored `read_as` as a JSON string.
        self._read_as = json.loads(read_as)["read_as"] if isinstance(read_as, str) else read_as

    @classmethod
    def _holding(
        cls,
        puzzle: _core.Puzzle | LaterPuzzle,
        read_as: dict[str, Any] | None = None,
        original: Original | None = None,
    ) -> Self:
        maze = cls.__new__(cls)
        maze._made, maze._read_as, maze._original = puzzle, read_as, original
        return maze

    @classmethod
    def _from_bytes(cls, data: bytes, how: Options, file: str = "") -> tuple[Self, list[str]]:
        """Returns the maze, and notes on what was inferred. `file` is where the data came from."""
        puzzle, read_as, notes = _core.read(data, how, file)
        original = Original(data, how, file) if puzzle.unit == "pixels" else None
        return cls._holding(puzzle, read_as, original), notes

    def _position(self, cell: int) -> Position:
        return divmod(cell, self.size[0]) if self._puzzle.has_points else cell

    def _cell(self, position: Any, *, may_be_wall: bool = False) -> int:
        puzzle = self._puzzle
        try:
            if puzzle.has_points:
                row, column = map(operator.index, position)
                width = puzzle.size[0]
                cell = row * width + column if 0 <= column < width else -1
            else:
                cell = operator.index(position)
        except (TypeError, ValueError):
            form = "(row, column)" if puzzle.has_points else "a cell's id"
            raise position_error(
                f"{position!r} is not a position in this maze; use {form}"
            ) from None
        if not (0 <= cell < puzzle.id_count and (may_be_wall or puzzle.holds(cell))):
            where = "outside" if may_be_wall else "in a wall or outside"
            raise position_error(
                f"{position!r} is {where} this maze, whose positions count {self.unit}"
            )
        return cell

    def _plot(self, ax: Axes | None, solution: _core.Solution | None = None) -> Axes:
        recipe = self.recipe or {}
        is_even = self._puzzle.is_flat and not {"corridor_tiles", "wall_tiles"} & recipe.keys()
        pixels = _images.rgb(self._written("pixels" if self._puzzle.is_flat else "png", solution))
        return _images.show(pixels, self.unit if is_even else None, ax)

    def _written(self, format: str, solution: _core.Solution | None = None) -> bytes:
        return _core.write([(self._puzzle, solution, None)], "", options(format=format))[0]

    def _text(self, solution: _core.Solution | None = None) -> str | None:
        return self._written("text", solution).decode()[:-1] if self._puzzle.is_flat else None


class HasMaze:
    """The base of `Grid`, which every function takes in place of a maze."""

    to_maze: Callable[..., Maze]


MazeLike: TypeAlias = (
    Maze | HasMaze | NDArray[Any] | Sequence[Sequence[int]] | Sequence[Sequence[str]]
)


def as_maze(given: MazeLike, *, infer_ends: bool = False) -> Maze:
    if isinstance(given, HasMaze):
        if infer_ends:
            raise UsageError(NO_ENDS_IN_A_GRID)
        return given.to_maze()
    maze = given if isinstance(given, Maze) else Maze(given)
    if not infer_ends or maze.unit != "tiles" or maze.start is not None or maze.goals:
        return maze
    puzzle, has_openings = _core.infer_ends(maze._puzzle)
    maze = Maze._holding(puzzle)
    source = "its two openings" if has_openings else "its first and last floor tile"
    places = f"{maze.start} and {maze.goals[0]}"
    warn_notes([f"the ends are taken to be {source}, {places}; set them with start= and goal="])
    return maze
