"""A plan is a maze that is laid out in a picture, as masks with no colours yet."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from .dice import Dice, Floats, Size, floats

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Opening:
    centre: Floats
    outward: Floats


@dataclass
class Plan:
    ink: Floats  # Where the walls are painted, and how strongly.
    wall: Floats
    inside: Floats
    pitch: float
    corridor: float
    wall_width: float
    spots: Floats  # The places where a mark may stand. Those that makers prefer come first.
    openings: list[Opening]
    tiled: bool = False
    room: float = 0  # The width of the room around the first spot, if there is one.
    grid: Floats = field(default_factory=lambda: np.zeros((0, 2, 2), np.float32))


@dataclass(frozen=True)
class Frame:
    """The rectangle that the maze should fill. It may reach past the edges of the picture."""

    size: Size
    low: Floats
    extent: Floats
    pitch: float
    is_worksheet: bool = False  # It is printed on a plain page, and has many openings with signs.

    @property
    def fills_picture(self) -> bool:
        return bool((self.low == 0).all() and (self.extent == self.size[::-1]).all())

    def counts(self, step: float) -> tuple[int, int]:
        return max(4, round(self.extent[0] / step)), max(4, round(self.extent[1] / step))


def carve(dice: Dice, count: int, pairs: list[list[int]], first: int = 0) -> set[tuple[int, int]]:
    """Grows a tree over the cells that `pairs` connect to the first, and adds some loops."""
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in pairs:
        neighbours[a].append(b)
        neighbours[b].append(a)
    newest = dice.choice([1, 1, 0.9, 0.6, 0])
    straight = dice.choice([0, 0, 0, 0.5, 0.85])
    passages, active, entered = set(), [first], {first: 0}
    while active:
        index = -1 if dice.chance(newest) else dice.randrange(len(active))
        cell = active[index]
        fresh = [other for other in neighbours[cell] if other not in entered]
        if not fresh:
            active.pop(index)
            continue
        ahead = cell + entered[cell]
        chosen = ahead if ahead in fresh and dice.chance(straight) else dice.choice(fresh)
        entered[chosen] = chosen - cell
        passages.add((min(cell, chosen), max(cell, chosen)))
        active.append(chosen)
    loops = dice.weighted({0.0: 6, 0.05: 1, 0.2: 1, 0.45: 0.5, 0.7: 0.15})
    return passages | {(a, b) for a, b in pairs if loops and a in entered and dice.chance(loops)}


def opening_count(dice: Dice, frame: Frame) -> int:
    if frame.is_worksheet:
        return dice.randint(2, 7)
    return dice.weighted({0: 2.5, 1: 1, 2: 4, 4: 2, 6: 1})


def preferred_first(dice: Dice, centres: Floats) -> Floats:
    """Shuffles the centres, and often moves two opposite corners or the middle to the front."""
    order = dice.arrays.permutation(len(centres)).tolist()
    diagonal = centres @ floats(1, dice.choice([1, 1, -1]))
    middle = int(np.abs(centres - centres.mean(0)).sum(1).argmin())
    corners = dice.sample([int(diagonal.argmin()), int(diagonal.argmax())], 2)
    front = dice.choice([corners, corners, [middle], []])
    return centres[front + [index for index in order if index not in front]]
