"""Checking answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from hedgerow import _core
from hedgerow._errors import UsageError
from hedgerow._maze import MazeLike, as_maze
from hedgerow._options import Options, Place, Places, flags, options
from hedgerow._solve import Solution, moves

Answer: TypeAlias = str | Solution | Iterable[Any] | None


class Fault(NamedTuple):
    """The first thing that is wrong with an answer.

    Attributes:
        step: From 1.
        reason: "wall", "edge", "corner", "jump", "start", "solvable" or "unreadable".
    """

    step: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class Check:
    """How good an answer is. It is true if it reaches a goal, or says rightly that none can be.

    Attributes:
        valid: It has no fault.
        reached: It is valid, and ends on a goal.
        optimal: No answer is better.
        steps: Of its legal part.
        cost: The same.
        best_cost: That of a cheapest path, or None if there is no way.
        fault: What is wrong, or None.
        summary: The line that the command prints.
    """

    valid: bool
    reached: bool
    optimal: bool
    steps: int
    cost: float
    best_cost: float | None
    fault: Fault | None
    summary: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.reached or self.optimal

    def __str__(self) -> str:
        return self.summary


def check(
    maze: MazeLike,
    answer: Answer,
    *,
    start: Place | None = None,
    goal: Places | None = None,
    unit: str | None = None,
    diagonal: bool = False,
    cut_corners: str | None = None,
    turn_cost: float = 0,
) -> Check:
    """Checks someone's way through a maze. An answer that cannot be read is a fault, not an error.

    The other arguments and the errors are those of `solve()`.

    Args:
        answer: Moves such as "DDRR", "down, down" or ["D", "D"]; each (row, column) from the
            start on; the maze with a path drawn, as text or as an array such as a row of
            `generate_batch(solution=True)`; a Solution; or None or "no way".
        unit: What a step is: "cells" or "tiles". By default that of the maze.
    """
    maze = as_maze(maze, infer_ends=start is None and goal is None)
    how = options(unit=unit) | moves(diagonal, cut_corners, turn_cost)
    fields = _core.check(maze.with_ends(start=start, goal=goal)._puzzle, *spelt(answer, how))
    fields["fault"] = fields["fault"] and Fault(*fields["fault"])
    return Check(**fields)


def spelt(answer: Answer, how: Options) -> tuple[bytes, Options]:
    """As the core reads it."""
    if isinstance(answer, Solution):
        answer = answer.path if len(answer.path) else None
    if answer is None:
        answer = "no way"
    if isinstance(answer, bytes):
        raise TypeError("an answer is text or positions, not bytes; decode it")
    if not isinstance(answer, str):
        words = list(map(_word, answer))
        # A position has two numbers, so a longer item is a row of the maze with a path drawn.
        answer = ("\n" if words and words[0].count(",") > 1 else " ").join(words)
    return answer.encode(errors="replace"), how | flags(row_first=True)


def _word(item: object) -> str:
    if isinstance(item, Iterable) and not isinstance(item, str):
        return ",".join(map(_word, item))
    text = str(item).removesuffix(".0")
    if "." in text and not isinstance(item, str):
        raise UsageError(f"a position cannot hold {text}; use whole numbers")
    return text
