"""Generates, solves, measures and draws mazes.

    >>> import hedgerow
    >>> print(hedgerow.solve(hedgerow.generate(tiles=(9, 5), seed=1).to_tiles()))
    #########
    #S#     #
    #.##### #
    #......E#
    #########
    Shortest path: 8 steps. Cells explored: 9.

Keyword arguments are the options of the `hedgerow` command, with `_` for `-`.

A position is **(row, column)** from (0, 0) at the top left, so `array[position]` works. On any
layout other than one floor of squares, it is a cell's id. A size is **(width, height)**, as in
`--size WxH`. In an array, 1 is wall and 0 is floor.
"""

try:
    from hedgerow import _core
except ImportError as _error:
    # A manylinux wheel expects the system to have these libraries, but a slim container lacks them.
    if "cannot open shared object" in str(_error):
        _error.msg += "; on Debian or Ubuntu, install libglib2.0-0, libxext6 and libxrender1"
    raise

from hedgerow._analyze import Analysis, Blockage, analyze
from hedgerow._book import book
from hedgerow._check import Check, Fault, check
from hedgerow._errors import Error, InputError, LimitError, Note, OutputError, UsageError
from hedgerow._generate import generate, generate_batch, generate_mazes
from hedgerow._grid import Grid
from hedgerow._maze import Maze, Room
from hedgerow._read import read, read_each
from hedgerow._route import Route, Router, route
from hedgerow._solve import Solution, compare, distances, release_search_memory, solve
from hedgerow._watch import Event
from hedgerow._write import Svg, draw, write

__version__: str = _core.version

__all__ = [
    "Analysis",
    "Blockage",
    "Check",
    "Error",
    "Event",
    "Fault",
    "Grid",
    "InputError",
    "LimitError",
    "Maze",
    "Note",
    "OutputError",
    "Room",
    "Route",
    "Router",
    "Solution",
    "Svg",
    "UsageError",
    "analyze",
    "book",
    "check",
    "compare",
    "distances",
    "draw",
    "generate",
    "generate_batch",
    "generate_mazes",
    "read",
    "read_each",
    "release_search_memory",
    "route",
    "solve",
    "write",
]

# Pickles, tracebacks and help() then use the public names, so the private modules can move.
for _name in __all__:
    globals()[_name].__module__ = __name__
