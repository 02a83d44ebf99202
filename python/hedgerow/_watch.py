"""The events that a generator or a solver reports to a watcher."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from hedgerow._options import Position


class Event(NamedTuple):
    """One step of a generator or a solver.

    Attributes:
        kind: "frontier" (the position is waiting to be visited), "visit" or "discard". A generator
            also reports "carve" and "wall", which open and close the passage from `came_from`, and
            "clear", which opens every passage at once.
        position: The position, in the maze's unit. It is None for "clear".
        came_from: The position that this one was reached from, or None.
    """

    kind: str
    position: Position | None
    came_from: Position | None


Watcher: TypeAlias = Callable[[Event], object]
CellWatcher: TypeAlias = Callable[[str, int | None, int | None, int], object]


def by_cells(watch: Watcher | None) -> CellWatcher | None:
    """Adapts a watcher for the core, which reports cell ids.

    The core also passes the width of a row, or 0 if the maze's positions are ids.
    """
    if watch is None:
        return None

    def report(kind: str, cell: int | None, source: int | None, width: int) -> None:
        here, there = (
            divmod(at, width) if width and at is not None else at for at in (cell, source)
        )
        watch(Event(kind, here, there))

    return report
