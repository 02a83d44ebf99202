"""Measures mazes."""

from __future__ import annotations

from dataclasses import dataclass, field

from hedgerow import _core
from hedgerow._maze import MazeLike, as_maze
from hedgerow._options import Place, Places, Position


@dataclass(frozen=True, kw_only=True)
class Blockage:
    """Explains why a maze has no way through.

    Attributes:
        unit: The unit of the maze that was analyzed: "cells" or "tiles".
        start_region: The number of places that can be reached from the start.
        goal_region: The number of places that can be reached from the goal. If there are several
            goals, it is the goal that the fewest walls separate from the start.
        walls_to_open: The fewest walls that would join the two regions if they were opened. Each
            wall is a tile, or the pair of cells that it separates.
    """

    unit: str
    start_region: int
    goal_region: int
    walls_to_open: list[Position | tuple[Position, Position]]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The measurements that `hedgerow analyze --json` prints.

    A measurement that needs a start and a goal is None if the maze lacks them.

    Attributes:
        unit: "cells" for a maze of cells, or for tiles that form a regular maze. Otherwise "tiles".
        cells: The number of cells or floor tiles.
        dead_ends: The number of places with one exit.
        junctions: The number of places with three or more exits.
        loops: The number of passages that could be closed without disconnecting anything.
        regions: The number of connected parts.
        perfect: True if there is one region and no loop.
        solution_steps: The number of steps along a cheapest path.
        diameter: The number of steps in the longest shortest path.
        diameter_exact: False if `diameter` is only a lower bound.
        difficulty: The mean number of steps that a simulated person walks.
        blockage: Why there is no path, if the maze has ends that are not connected.
        decoys: The number of false branches off the solution that are 10 or more deep.
        choices: The number of places on the solution that have a false branch 3 or more deep.
    """

    unit: str
    cells: int
    dead_ends: int
    junctions: int
    loops: int
    regions: int
    perfect: bool
    solution_steps: int | None
    diameter: int
    diameter_exact: bool
    difficulty: float | None
    blockage: Blockage | None = None
    # A pickle from release 1.0 lacks these two fields, and must still equal a fresh analysis.
    decoys: int | None = field(default=None, compare=False)
    choices: int | None = field(default=None, compare=False)


def analyze(maze: MazeLike, *, start: Place | None = None, goal: Places | None = None) -> Analysis:
    """Measures a Maze or an array. `start` and `goal` work as they do in `solve()`.

    Raises:
        UsageError: An end is not on the floor, or the cells of a picture cannot be recovered (see
            `Maze.to_cells()`).
    """
    maze = as_maze(maze).with_ends(start=start, goal=goal).to_cells()
    figures = _core.analyze(maze._puzzle)
    if blockage := figures.get("blockage"):
        at = maze._position
        walls = [at(a) if a == b else (at(a), at(b)) for a, b in blockage["walls_to_open"]]
        figures["blockage"] = Blockage(**blockage | {"walls_to_open": walls})
    return Analysis(**figures)
