"""Lays out mazes whose walls are lines along the sides of their cells."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from .dice import Dice, Floats, floats
from .lattices import Lattice, lattice
from .masks import Stencil
from .pens import hand_ink, wall_ink
from .plans import Flags, Frame, Opening, Plan, carve, opening_count, preferred_first

# Thinner walls are labelled this wide, so that a labelled wall never leaks.
MIN_LABEL_WIDTH = 2.3


@dataclass
class Maze:
    """The flags are for each cell, or for each segment of the lattice."""

    shape: str
    cells: Lattice
    kept: Flags
    room: Flags  # The cells that are joined into a room.
    inner: Flags
    rim: Flags
    closed: Flags
    jambs: list[Floats] = field(default_factory=list)  # Short walls at the openings, in pixels.


def silhouette(dice: Dice, centres: Floats) -> Flags:
    """Chooses the cells that make up a shaped maze."""
    x, y = ((centres - centres.min(0)) / np.ptp(centres, axis=0) * 2 - 1).T
    kind = dice.weighted({"blob": 3, "polygon": 3, "notched": 3})
    angle, turn = np.arctan2(y, x), dice.randrange(12) * math.pi / 6
    if kind == "blob":
        depth = dice.uniform(0, 0.28)
        limit = 1.05 - depth + depth * np.cos(dice.randint(2, 5) * angle + turn)
        return np.asarray(np.hypot(x, y) < limit)
    if kind == "polygon":
        sector = 2 * math.pi / dice.choice([3, 4, 6, 6])
        distance = np.hypot(x, y) * np.cos((angle + turn) % sector - sector / 2)
        return np.asarray(distance < 1.1 * math.cos(sector / 2))
    x = x * dice.choice([1, -1])
    first = (x > dice.uniform(0.2, 0.7)) & (y > dice.uniform(0.2, 0.7))
    return np.asarray(~first & ~((x < -dice.uniform(0.2, 1.2)) & (y < -dice.uniform(0.2, 0.7))))


def distortion(dice: Dice, shape: str, cells: Lattice, by_hand: bool) -> Callable[[Floats], Floats]:
    """Chooses a smooth change of the lattice: polygonal rings, uneven columns, or waves."""
    transpose = shape != "square" and dice.chance(0.5)
    sector = 2 * math.pi / dice.choice([4, 6, 6, 12]) if shape == "ring" and dice.chance(0.2) else 0
    wavy = dice.chance(0.6 if by_hand else 0.12)
    along = dice.uniform(0, 0.2) if wavy else 0
    across = dice.uniform(0, 0.35) if wavy and dice.chance(0.5) else 0
    rate, phase = floats(dice.uniform(0.4, 1.6), dice.uniform(0.4, 1.6)), dice.offset(3)
    rough = dice.uniform(0.05, 0.2) if shape == "hexagon" and dice.chance(0.35) else 0

    def distort(points: Floats) -> Floats:
        if sector:
            angle = np.arctan2(points[..., 1], points[..., 0]) % sector - sector / 2
            points = points / np.cos(angle)[..., None]
        points = points + along * np.sin(points * rate * 1.3 + phase)
        points = points + across * np.sin(points[..., ::-1] * rate * 0.7 + phase)
        points = points + rough * np.sin(points[..., ::-1] * 5.3 + points * 3.1)
        return (points[..., ::-1] if transpose else points).astype(np.float32)

    return distort


def carved(dice: Dice, shape: str, cells: Lattice) -> Maze:
    kept = np.ones(len(cells.centres), bool)
    is_large = shape != "ring" and len(kept) > 50
    if is_large and dice.chance(0.17 if shape == "square" else 0.45):
        kept = silhouette(dice, cells.centres)
    present = np.append(kept, False)[cells.cells]
    inner, rim = present.sum(1) == 2, present.sum(1) == 1
    pairs = [list(pair) for pair in sorted(set(map(tuple, cells.cells[inner].tolist())))]
    from_middle = np.abs(cells.centres - cells.centres[kept].mean(0)).max(1)
    passages = carve(dice, len(kept), pairs, int(from_middle.argmin()))
    is_walled = np.array([tuple(pair) not in passages for pair in cells.cells.tolist()])
    room = np.zeros_like(kept)
    if is_large and dice.chance(0.25):
        from_room = from_middle
        if dice.chance(0.5):
            offsets = cells.centres - dice.choice(cells.centres[kept])
            from_room = np.abs(offsets * floats(dice.uniform(0.5, 1), 1)).max(1)
        room = kept & (from_room < dice.log_uniform(0.9, 1 + math.sqrt(len(kept)) / 6))
    room[0] |= shape == "ring"
    return Maze(
        shape, cells, kept, room, inner, rim, rim | inner & is_walled & ~room[cells.cells].all(1)
    )


def jambs(dice: Dice, gap: Floats, outward: Floats, width: float) -> list[Floats]:
    """Returns no walls, or two that narrow an opening, or two that lead outward from it."""
    kind = dice.weighted({"none": 7, "narrow": 1.8, "lane": 1.2})
    length = float(np.hypot(*(gap[1] - gap[0])))
    if kind == "narrow":
        spare = max(0, length - max(width, MIN_LABEL_WIDTH) - 4) * dice.uniform(0.3, 0.9)
        steps = (gap[::-1] - gap) * spare / length / 2
        return list(np.stack([gap, gap + steps], 1))
    if kind == "lane":
        return list(np.stack([gap, gap + outward * dice.uniform(0.3, 1.2)], 1))
    return []


def cut_openings(
    dice: Dice,
    maze: Maze,
    count: int,
    segments: Floats,
    centres: Floats,
    pitch: float,
    width: float,
) -> list[Opening]:
    """Opens the outer wall. The segments and the centres are in pixels."""
    middles = segments.mean(1)
    openings: list[Opening] = []
    for _ in range(count):
        seed = dice.choice(np.flatnonzero(maze.rim).tolist())
        if dice.chance(0.3):
            seed = int(np.where(maze.rim, middles @ dice.offset(1), -np.inf).argmax())
        if any(np.hypot(*(middles[seed] - other.centre)) < 3.5 * pitch for other in openings):
            continue
        reach = dice.weighted({0.1: 8, 0.8: 1.2, 1.2: 0.6})
        if np.hypot(*(segments[seed, 1] - segments[seed, 0])) < width + 0.3 * pitch:
            reach = max(reach, 0.8)
        gap = maze.rim & (np.hypot(*(middles - middles[seed]).T) < reach * pitch)
        maze.closed &= ~gap
        sides = maze.cells.cells[gap]
        owners = np.where(maze.kept[sides[:, 0]], sides[:, 0], sides[:, 1])
        outward = (middles[gap] - centres[owners]).mean(0)
        openings.append(Opening(middles[gap].mean(0), outward / (np.hypot(*outward) + 1e-6)))
        if gap.sum() == 1:
            maze.jambs += jambs(dice, segments[seed], openings[-1].outward * pitch, width)
    return openings


def wall_share(dice: Dice, shape: str, pitch: float) -> float:
    """Chooses the width of the walls, as a share of the pitch."""
    if shape in ("square", "ring") and dice.chance(0.12):
        return dice.uniform(0.4, 0.56 if pitch < 14 else 0.75)
    thickest = 0.42 if shape in ("square", "ring") else 0.33
    return dice.uniform(*dice.weighted({(0.025, 0.07): 1.3, (0.07, 0.2): 5.5, (0.2, thickest): 3}))


def draw_walls(
    dice: Dice,
    frame: Frame,
    maze: Maze,
    segments: Floats,
    polygons: Floats,
    width: float,
    by_hand: bool,
) -> tuple[Floats, Floats, Floats]:
    """Returns the ink, the labelled walls, and the inside of the maze."""
    size, is_grid = frame.size, maze.shape == "square"
    square = is_grid and not by_hand and dice.chance(0.8)
    walls = np.array([*segments[maze.closed], *maze.jambs], np.float32)
    if dice.chance(0.04):
        posts = segments[maze.inner, :1].repeat(2, axis=1)
        walls = np.concatenate([walls, posts])
    elif is_grid and width < frame.pitch / 4 and dice.chance(0.06):
        # The walls overshoot, which narrows the passages.
        walls = walls + (walls - walls[:, ::-1]) * dice.uniform(0.05, 0.17)
    if by_hand:
        ink = hand_ink(dice, size, walls, width, frame.pitch)
    else:
        ink = wall_ink(dice, size, walls, width, square)
    label_width = max(width, MIN_LABEL_WIDTH)
    wall = Stencil(size).lines(walls).widened(label_width, square).mask()
    if width < 0.3 * frame.pitch and dice.chance(0.12 if is_grid else 0.22):
        label_width = max(label_width, width + frame.pitch * dice.uniform(0.05, 0.25))
        border = (
            Stencil(size)
            .lines(segments[maze.closed & maze.rim])
            .widened(label_width, square)
            .mask()
        )
        ink, wall = np.maximum(ink, border), np.maximum(wall, border)
    inside = Stencil(size).polygons(polygons[maze.kept]).widened(label_width - 0.7, is_grid).mask()
    if is_grid and dice.chance(0.06):
        filled = (
            maze.kept & ~maze.room & (dice.arrays.random(len(polygons)) < dice.uniform(0.03, 0.25))
        )
        blocks = Stencil(size).polygons(polygons[filled]).mask()
        ink, wall = np.maximum(ink, blocks), np.maximum(wall, blocks)
        maze.kept &= ~filled
    return ink, wall, np.maximum(inside, wall)


def line_plan(dice: Dice, frame: Frame, by_hand: bool) -> Plan:
    shape = dice.weighted(
        {"square": 14 if by_hand else 6.3, "ring": 1.7, "hexagon": 1, "triangle": 1, "octagon": 0.4}
    )
    columns, rows = frame.counts(frame.pitch)
    stretch = dice.uniform(1.3, 2) if shape == "square" and dice.chance(0.07) else 1
    maze = carved(dice, shape, lattice(shape, max(4, round(columns / stretch)), rows))

    share = wall_share(dice, shape, frame.pitch)
    distort = distortion(dice, shape, maze.cells, by_hand)
    corners = distort(maze.cells.segments[maze.rim]).reshape(-1, 2)
    scale = (frame.extent - share * frame.pitch) / np.ptp(corners, axis=0)
    scale = np.minimum(scale, scale.min() * (1.3 * stretch if shape == "square" else 1.03))
    origin = frame.low + frame.extent / 2 - (corners.min(0) + corners.max(0)) / 2 * scale
    pitch = float(scale.min())
    width = max(0.25, share * min(frame.pitch, pitch * 1.1))
    segments, centres, polygons = (
        distort(each) * scale + origin
        for each in (maze.cells.segments, maze.cells.centres, maze.cells.polygons)
    )

    middles = segments.mean(1)
    if shape == "square" and maze.kept.all() and frame.fills_picture and dice.chance(0.45):
        # The picture's edge is the border. Some programs draw two sides of each cell, and so of it.
        maze.closed &= ~maze.rim | dice.chance(0.3) & (middles > middles.max(0) - 1).any(1)
        openings = []
    else:
        count = opening_count(dice, frame)
        openings = cut_openings(dice, maze, count, segments, centres, pitch, width)
    ink, wall, inside = draw_walls(dice, frame, maze, segments, polygons, width, by_hand)
    spots = preferred_first(dice, centres[maze.kept])
    plan = Plan(ink, wall, inside, pitch, pitch - width, width, spots, openings)
    if maze.room.any() and dice.chance(0.6):
        plan.spots = np.concatenate([centres[maze.room].mean(0)[None], spots])
        plan.room = (
            max(1.8 if shape == "ring" else 1, 0.9 * math.sqrt(maze.room.sum())) * pitch - width
        )
    plan.grid = segments[maze.inner | maze.rim]
    return plan
