"""Checks answers to mazes."""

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
    """The first mistake in an answer.

    Attributes:
        step: The number of the step that is wrong, counted from 1.
        reason: "wall", "edge", "corner", "jump", "start", "solvable" or "unreadable".
    """

    step: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class Check:
    """The result of `check()`.

    It is true if the answer reaches a goal, or correctly says that there is no way through.

    Attributes:
        valid: True if the answer has no fault.
        reached: True if the answer is valid and ends on a goal.
        optimal: True if no other answer is better.
        steps: The number of steps in the legal part of the answer.
        cost: The cost of the legal part of the answer.
        best_cost: The cost of a cheapest path, or None if there is no path.
        fault: The first mistake, or None.
        summary: The line that `hedgerow check` prints.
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
    """Checks an answer to a maze.

    An answer that cannot be read gives a `Fault`, and does not raise an exception. The other
    arguments and the exceptions are the same as in `solve()`.

    Args:
        answer: Moves, such as "DDRR", "down, down" or ["D", "D"]. Or a list of (row, column) that
            begins with the start. Or the maze with a path drawn, as text or as an array such as one
            maze from `generate_batch(solution=True)`. Or a Solution. None or "no way" claims that
            there is no path.
        unit: The size of a step: "cells" or "tiles". The default is the unit of the maze.
    """
    maze = as_maze(maze, infer_ends=start is None and goal is None)
    how = options(unit=unit) | moves(diagonal, cut_corners, turn_cost)
    fields = _core.check(
        maze.with_ends(start=start, goal=goal)._puzzle, *encode_answer(answer, how)
    )
    fields["fault"] = fields["fault"] and Fault(*fields["fault"])
    return Check(**fields)


def encode_answer(answer: Answer, how: Options) -> tuple[bytes, Options]:
    """Returns the answer as text, and the options that the core needs to read that text."""
    if isinstance(answer, Solution):
        answer = answer.path if len(answer.path) else None
    if answer is None:
        answer = "no way"
    if isinstance(answer, bytes):
        raise TypeError("an answer is text or positions, not bytes; decode it")
    if not isinstance(answer, str):
        words = list(map(_word, answer))
        # A position has two numbers, so a longer item must be a row of a maze with a path drawn.
        answer = ("\n" if words and words[0].count(",") > 1 else " ").join(words)
    return answer.encode(errors="replace"), how | flags(row_first=True)


def _word(item: object) -> str:
    if isinstance(item, Iterable) and not isinstance(item, str):
        return ",".join(map(_word, item))
    text = str(item).removesuffix(".0")
    if "." in text and not isinstance(item, str):
        raise UsageError(f"a position cannot hold {text}; use whole numbers")
    return text
