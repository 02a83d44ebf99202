"""Making mazes."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any, SupportsIndex, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hedgerow import _arrays, _core
from hedgerow._maze import Maze
from hedgerow._options import File, Options, check_keywords, flags, options


class Kind(TypedDict, total=False):
    """The options that decide a maze, apart from its size."""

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
    ends: str | None
    difficulty: str | None
    mask: File | ArrayLike | None
    mask_text: str | None
    mask_cells: str | None
    recipe: File | Mapping[str, Any] | None
    index: int | None
    first: SupportsIndex | None


def generate(size: int | tuple[int, int] | str | None = None, **kind: Unpack[Kind]) -> Maze:
    """Makes a maze of cells: the one that `hedgerow generate` makes from the same options.

    Args:
        size: Cells, as (width, height), "WxH" or one number; 10 by default. For a circle, rings.
        seed: 0 to 2**64 - 1. By default it is random, and the maze's `recipe` has it.
        tiles: The exact (width, height) of `to_array()`, in place of `size`.
        algorithm: "backtracker" (the default), "prim", "kruskal", "wilson", "aldous-broder",
            "hunt-and-kill", "growing-tree", "eller", "division", "sidewinder" or "binary-tree".
        pick: For "growing-tree": "newest", "oldest", "random" or "mixed".
        shape: "square" (the default), "hex", "triangle", "circle" or "octagon".
        floors: How many, joined by stairs.
        weave: 0 to 1: the share of inner cells tried as a crossing.
        loops: Opens this many more walls.
        braid: 0 to 1: the share of dead ends to remove.
        mud: 0 to 1: the share of cells that cost 3 to enter.
        ends: "corners" (the default), "farthest", "border", "center" or "random".
        difficulty: "easy", "medium", "hard" or "expert".
        mask: Keeps the cells where an array is not 0, or inside a picture or a text stencil.
        mask_text: Keeps the cells inside these letters.
        mask_cells: A mask as a recipe records it.
        recipe: A json or jsonl file, or its "recipe" object. Other options override it.
        index: Which row of that jsonl file, from 1.
        first: Makes this maze of the seed's batch, counted from 1.

    Raises:
        UsageError: An option is out of range, or options do not go together.
        LimitError: The size is past the limits.
    """
    return Maze._holding(_core.generate(*_order(size, kind)))


def generate_batch(
    count: int,
    size: int | tuple[int, int] | str | None = None,
    *,
    unique: bool = False,
    solution: bool = False,
    threads: int | None = None,
    **kind: Unpack[Kind],
) -> NDArray[np.uint8]:
    """Makes `count` mazes as one array of tiles, by [maze, row, column]: 1 is wall and 0 floor.

    It takes the options of `generate()`, for one floor of squares with no weave or mud. Without
    `unique`, `batch[i]` is `generate(first=i + 1, ...).to_array()`.

    Args:
        unique: Skips mazes that repeat an earlier one.
        solution: Marks a shortest path with 2, its start with 3 and its goal with 4.
        threads: All cores by default. It never changes the result.

    Raises:
        UsageError: As `generate()` does, or there are too few different mazes for `unique`.
    """
    how, mask = _order(size, kind)
    how |= options(count=count, threads=threads) | flags(unique=unique, solution=solution)
    return _core.generate_batch(how, mask)


def _order(size: object, kind: Kind) -> tuple[Options, NDArray[Any] | None]:
    check_keywords(kind, ["size", *Kind.__annotations__])
    values: dict[str, Any] = {"size": size, **kind}
    if isinstance(values.get("recipe"), Mapping):
        stored = {name.replace("_", "-"): str(value) for name, value in values["recipe"].items()}
        values["recipe"] = json.dumps(stored)
    mask = values.get("mask")
    if mask is None or isinstance(mask, str | os.PathLike):
        return options(**values), None
    values["mask"] = ""
    return options(**values), _arrays.unsigned(_arrays.matrix("the mask", mask))
