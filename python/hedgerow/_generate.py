"""Generates mazes, one at a time or in batches."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hedgerow import _arrays, _core
from hedgerow._errors import InputError, warn_notes
from hedgerow._maze import Maze
from hedgerow._options import File, Options, Place, check_keywords, ends, flags, is_on, options
from hedgerow._typing import Unpack
from hedgerow._watch import Watcher, by_cells


class Kind(TypedDict, total=False):
    """The options that decide a maze, apart from `size`."""

    rows: int | None
    cols: int | None
    seed: SupportsIndex | None
    tiles: int | tuple[int, int] | str | None
    algorithm: str | None
    pick: str | None
    shape: str | None
    floors: int | None
    weave: float | None
    loops: int | None
    braid: float | None
    mud: float | None
    percolate: float | None
    rooms: int | None
    room_size: int | tuple[int, int] | str | None
    openings: bool
    corridor_tiles: int | None
    wall_tiles: int | None
    unsolvable: float | None
    ends: str | None
    difficulty: str | None
    mask: File | ArrayLike | None
    mask_text: str | None
    mask_cells: str | None
    outline: File | None
    outline_text: str | None
    font: File | None
    cells: int | None
    start: str | Place | None
    goal: str | Place | None
    level: str | None
    solution_image: File | None
    solution_text: str | None
    solution_cells: str | None
    spell: str | None
    trail: str | Sequence[str | int] | None
    sums: str | None
    decoy_labels: str | Sequence[str | int] | None
    recipe: File | Mapping[str, Any] | None
    index: int | None
    first: SupportsIndex | None


class Selection(Kind, total=False):
    """The options of `Kind`, and the options that select the mazes of a batch."""

    unique: bool
    unique_walls: bool
    split: tuple[float, float] | str | None
    min_steps: int | None
    max_steps: int | None
    threads: int | None


def generate(
    size: int | tuple[int, int] | str | None = None,
    *,
    watch: Watcher | None = None,
    **kind: Unpack[Kind],
) -> Maze:
    """Generates a maze of cells. `hedgerow generate` gives the same maze for the same options.

    Args:
        size: The size in cells, as (width, height), "WxH" or one number; 10 by default. For a
            circle, the number of rings.
        rows: The number of cells from top to bottom, in place of `size`; 10 by default.
        cols: The number of cells from left to right, in place of `size`; 10 by default.
        seed: 0 to 2**64 - 1. By default it is random, and you can find it in the maze's `recipe`.
        tiles: The exact (width, height) of `to_array()`, in place of `size`.
        algorithm: "backtracker" (the default), "prim", "kruskal", "wilson", "aldous-broder",
            "hunt-and-kill", "growing-tree", "eller", "division", "sidewinder", "binary-tree" or
            "puzzle", which designs the maze around its ends.
        pick: The cell that "growing-tree" carves from: "newest", "oldest", "random" or "mixed".
        shape: "square" (the default), "hex", "triangle", "circle", "octagon", "organic" or
            "contour".
        floors: The number of floors, which are joined by stairs.
        weave: The fraction of inner cells, 0 to 1, on which to try to place a crossing.
        loops: The number of extra walls to open.
        braid: The fraction of dead ends to remove, 0 to 1.
        mud: The fraction of cells, 0 to 1, that cost 3 to enter.
        percolate: The probability, 0 to 1, of opening each wall after carving.
        rooms: The number of rectangular rooms to open among the corridors.
        room_size: One size in cells, or a range such as "2-4" (the default) or "3x2-6x4".
        openings: Moves the ends into gaps in the outer wall when the maze is converted to tiles.
        corridor_tiles: The width of a corridor in tiles.
        wall_tiles: The thickness of a wall in tiles.
        unsolvable: The fraction of mazes, 0 to 1, that have no way through.
        ends: "corners" (the default), "farthest", "border", "center" or "random".
        difficulty: "beginner", "easy", "medium", "hard" or "expert".
        mask: Keeps the cells where an array is not 0, or inside a picture or a text stencil.
        mask_text: Keeps the cells inside these letters.
        mask_cells: A mask in the form that a recipe stores.
        outline: The shape to fill: a picture's silhouette, or "heart", "star", "moon", "cloud",
            "house", "tree", "fish", "cat", "flower", "butterfly", "rocket" or "ring".
        outline_text: Letters or an emoji to fill.
        font: The font family or file for `outline_text` or `solution_text`.
        cells: The approximate number of cells, in place of `size`; 300 by default in an outline.
        start: (row, column), "top", "bottom", "left", "right", "top-left" and so on, or "center".
        goal: A position in the same form as `start`. If you give only one of the two, the other is
            placed far from it.
        level: A puzzle's difficulty in the form that a recipe stores.
        solution_image: A picture to hide. The drawn solution fills its silhouette.
        solution_text: Letters to hide. The drawn solution fills them.
        solution_cells: A hidden picture in the form that a recipe stores.
        spell: A word whose letters are placed along the solution. Other letters are placed along
            the false branches.
        trail: Labels to place along the solution, as a list or as a string such as "2,4,6,8".
        sums: Puts a question at each fork, from a table such as "7x", "7+", "7-" or "7/".
        decoy_labels: Labels to place along the false branches.
        recipe: A json or jsonl file, or the "recipe" object from one. Other options override it.
        index: The row of that jsonl file to use, counted from 1.
        first: Which maze of the seed's batch to make, counted from 1. Skipped mazes do not count.
        watch: A function that is called with each `Event` while the maze is carved.

    Raises:
        UsageError: An option is out of range, or options conflict.
        LimitError: The size is past the limits.
    """
    return Maze._holding(_core.generate(*_request(size, kind, _KIND), by_cells(watch)))


def generate_batch(
    count: int,
    size: int | tuple[int, int] | str | None = None,
    *,
    solution: bool = False,
    **kind: Unpack[Selection],
) -> NDArray[np.uint8]:
    """Generates `count` mazes as one array of tiles, with 1 for wall and 0 for floor.

    The array is indexed by [maze, row, column]. The function takes the options of `generate()`, but
    the mazes must be one floor of squares with no weave or mud. If no maze is skipped, `batch[i]`
    equals `generate(first=i + 1, ...).to_array()`.

    Args:
        unique: Skips a maze that repeats an earlier one.
        unique_walls: Skips a maze whose walls repeat, even if its ends differ.
        split: Keeps the mazes whose walls hash into this part of the range 0 to 100. For example,
            (0, 90) and (90, 100) have no walls in common.
        min_steps: Keeps the mazes whose solution has at least this many steps, counted in cells.
        max_steps: Keeps the mazes whose solution has at most this many steps, counted in cells.
        solution: Marks a shortest path with 2, its start with 3 and its goal with 4.
        threads: The number of threads; all cores by default. It never changes the result.

    Raises:
        UsageError: An option is out of range, options conflict, or too few mazes pass the filters.
    """
    how, mask, stored = _request(size, kind, _SELECTION)
    batch, notes = _core.generate_batch(
        how | options(count=count) | flags(solution=solution), mask, stored
    )
    warn_notes(notes)
    return batch


def generate_mazes(
    count: int, size: int | tuple[int, int] | str | None = None, **kind: Unpack[Selection]
) -> list[Maze]:
    """Generates `count` mazes as a list, with their ends and recipes.

    It selects mazes as `generate_batch()` does, but it can make every kind of maze.
    """
    how, mask, stored = _request(size, kind, _SELECTION)
    puzzles, notes = _core.generate_mazes(how | options(count=count), mask, stored)
    warn_notes(notes)
    return [Maze._holding(puzzle) for puzzle in puzzles]


_KIND = [*_core.generate_keywords, "first"]
_SELECTION = list(Selection.__annotations__)


def _request(
    size: object, kind: Kind, known: list[str]
) -> tuple[Options, NDArray[Any] | None, list[tuple[str, str]] | None]:
    """Returns the options as text, and the two that are not text: a mask array and a recipe."""
    if "solve" in kind:
        raise TypeError("there is no option 'solve'; pass the maze to solve()")
    check_keywords(kind, known)
    values: dict[str, Any] = {"size": size, **kind}
    switches = flags(**{name: values.pop(name, False) for name in ("unique", "unique_walls")})
    if values.get("openings") is not None:
        values["openings"] = "true" if is_on("openings", values["openings"]) else "false"
    stored = mask = None
    if isinstance(values.get("recipe"), Mapping):
        recipe = values.pop("recipe")
        if "seed" not in recipe:
            raise InputError("this recipe has no seed; pass the `recipe` of a generated maze")
        values.pop("index", None)
        stored = [
            (name.replace("_", "-"), str(value).lower() if isinstance(value, bool) else str(value))
            for name, value in recipe.items()
        ]
    if not isinstance(values.get("mask"), str | os.PathLike | None):
        mask = _arrays.unsigned(_arrays.matrix("the mask", values["mask"]))
        values["mask"] = ""
    points = {
        name: values.pop(name) for name in ("start", "goal") if not _is_named(values.get(name))
    }
    return (
        options(**values) | switches | ends(points.get("start"), points.get("goal")),
        mask,
        stored,
    )


def _is_named(end: object) -> bool:
    return isinstance(end, str | None)
