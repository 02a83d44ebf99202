"""Making mazes."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hedgerow import _arrays, _core
from hedgerow._errors import InputError, tell
from hedgerow._maze import Maze
from hedgerow._options import File, Options, Place, check_keywords, ends, flags, is_on, options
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
    decoy_labels: str | Sequence[str | int] | None
    recipe: File | Mapping[str, Any] | None
    index: int | None
    first: SupportsIndex | None


class Selection(Kind, total=False):
    """With those that choose the mazes of a batch."""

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
    """Makes a maze of cells: the one that `hedgerow generate` makes from the same options.

    Args:
        size: Cells, as (width, height), "WxH" or one number; 10 by default. For a circle, rings.
        rows: Cells from top to bottom, in place of `size`; 10 by default.
        cols: Cells from left to right, likewise.
        seed: 0 to 2**64 - 1. By default it is random, and the maze's `recipe` has it.
        tiles: The exact (width, height) of `to_array()`, in place of `size`.
        algorithm: "backtracker" (the default), "prim", "kruskal", "wilson", "aldous-broder",
            "hunt-and-kill", "growing-tree", "eller", "division", "sidewinder", "binary-tree" or
            "puzzle", which is designed round its ends.
        pick: For "growing-tree": "newest", "oldest", "random" or "mixed".
        shape: "square" (the default), "hex", "triangle", "circle", "octagon", "organic" or
            "contour".
        floors: How many, joined by stairs.
        weave: 0 to 1: the share of inner cells tried as a crossing.
        loops: Opens this many more walls.
        braid: 0 to 1: the share of dead ends to remove.
        mud: 0 to 1: the share of cells that cost 3 to enter.
        percolate: 0 to 1: opens each wall with this chance.
        rooms: Open rectangles among the corridors.
        room_size: In cells: one size, or a range as in "2-4" (the default) or "3x2-6x4".
        openings: In tiles, puts the ends in gaps in the outer wall.
        corridor_tiles: How many tiles wide a corridor is.
        wall_tiles: How many tiles thick a wall is.
        unsolvable: 0 to 1: the share of mazes with no way through.
        ends: "corners" (the default), "farthest", "border", "center" or "random".
        difficulty: "easy", "medium", "hard" or "expert".
        mask: Keeps the cells where an array is not 0, or inside a picture or a text stencil.
        mask_text: Keeps the cells inside these letters.
        mask_cells: A mask as a recipe records it.
        outline: Fills a picture's silhouette, or "heart", "star", "moon", "cloud", "house", "tree",
            "fish", "cat", "flower", "butterfly", "rocket" or "ring".
        outline_text: Fills these letters, or an emoji.
        font: For `outline_text` or `solution_text`: a family or a file.
        cells: About how many, in place of `size`; 300 in an outline by default.
        start: (row, column), "top", "bottom", "left", "right", "top-left" and so on, or "center".
        goal: The same. One left out goes far from the other.
        level: A puzzle's difficulty as a recipe records it.
        solution_image: The solution, once drawn, fills this picture's silhouette.
        solution_text: Or these letters.
        solution_cells: A hidden picture as a recipe records it.
        spell: Lays this word's letters along the solution, and others on the false branches.
        trail: The same with any labels, as a list or as in "2,4,6,8".
        decoy_labels: Those for the false branches.
        recipe: A json or jsonl file, or its "recipe" object. Other options override it.
        index: Which row of that jsonl file, from 1.
        first: Makes this maze of the seed's batch, counted from 1. Skipped mazes do not count.
        watch: Called with each `Event` of the carving.

    Raises:
        UsageError: An option is out of range, or options do not go together.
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
    """Makes `count` mazes as one array of tiles, by [maze, row, column]: 1 is wall and 0 floor.

    It takes the options of `generate()`, for one floor of squares with no weave or mud. Unless
    mazes are skipped, `batch[i]` is `generate(first=i + 1, ...).to_array()`.

    Args:
        unique: Skips mazes that repeat an earlier one.
        unique_walls: Skips mazes whose walls repeat, whatever their ends.
        split: Keeps those whose walls hash into this part of 0 to 100, so that (0, 90) and
            (90, 100) share nothing.
        min_steps: Keeps those whose solution has at least this many steps, in cells.
        max_steps: Or at most.
        solution: Marks a shortest path with 2, its start with 3 and its goal with 4.
        threads: All cores by default. It never changes the result.

    Raises:
        UsageError: As `generate()` does, or too few mazes pass.
    """
    how, mask, stored = _request(size, kind, _SELECTION)
    batch, notes = _core.generate_batch(
        how | options(count=count) | flags(solution=solution), mask, stored
    )
    tell(notes)
    return batch


def generate_mazes(
    count: int, size: int | tuple[int, int] | str | None = None, **kind: Unpack[Selection]
) -> list[Maze]:
    """The mazes of `generate_batch()` as a list, with their ends and recipes, of any kind."""
    how, mask, stored = _request(size, kind, _SELECTION)
    puzzles, notes = _core.generate_mazes(how | options(count=count), mask, stored)
    tell(notes)
    return [Maze._holding(puzzle) for puzzle in puzzles]


_KIND = [*_core.generate_keywords, "first"]
_SELECTION = list(Selection.__annotations__)


def _request(
    size: object, kind: Kind, known: list[str]
) -> tuple[Options, NDArray[Any] | None, list[tuple[str, str]] | None]:
    """The options, and those that are not text: a mask's array and a stored recipe."""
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
