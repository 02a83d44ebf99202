"""Lays out mazes of square blocks."""

import cv2
import numpy as np

from .dice import Dice, Floats, floats
from .masks import Stencil, blurred
from .plans import Flags, Frame, Opening, Plan, carve, opening_count, preferred_first


def tile_maze(dice: Dice, columns: int, rows: int) -> Flags:
    across, down = columns // 2, rows // 2
    solid = np.ones((2 * down + 1, 2 * across + 1), bool)
    solid[1::2, 1::2] = False
    pairs = [[cell, cell + 1] for cell in range(across * down) if (cell + 1) % across]
    pairs += [[cell, cell + across] for cell in range(across * (down - 1))]
    for a, b in carve(dice, across * down, pairs):
        solid[a // across + b // across + 1, a % across + b % across + 1] = False
    for _ in range(dice.choice([0, 0, 0, 1, 4])):
        y, x = dice.randrange(2 * down - 1), dice.randrange(2 * across - 1)
        solid[1:-1, 1:-1][y : y + dice.randint(2, 3), x : x + dice.randint(2, 4)] = dice.chance(0.5)
    return solid


def dug_tiles(dice: Dice, columns: int, rows: int) -> Flags:
    """Digs corridors that do not keep to odd rows and columns, as in a map made by hand."""
    floor = {(dice.randint(1, rows - 2), dice.randint(1, columns - 2))}
    active, newest, tidy = list(floor), dice.choice([1, 0.8, 0]), dice.chance(0.75)
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    while active:
        y, x = active.pop(-1 if dice.chance(newest) else dice.randrange(len(active)))
        if (
            len(floor) > 1
            and sum((y + a, x + b) in floor for a, b in steps) > 1
            and dice.chance(0.97)
        ):
            continue
        corners = [(a, b) for a in (-1, 1) for b in (-1, 1) if (y + a, x + b) in floor]
        if tidy and any(floor.isdisjoint([(y + a, x), (y, x + b)]) for a, b in corners):
            continue
        floor.add((y, x))
        dice.shuffle(steps)
        around = [
            (y + a, x + b) for a, b in steps if 0 < y + a < rows - 1 and 0 < x + b < columns - 1
        ]
        active += [tile for tile in around if tile not in floor]
    solid = np.ones((rows, columns), bool)
    solid[tuple(np.array(sorted(floor)).T)] = False
    return solid


def scattered_tiles(dice: Dice, columns: int, rows: int) -> Flags:
    solid = dice.arrays.random((rows, columns)) < dice.uniform(0, 0.3)
    for _ in range(dice.randint(2, columns)):
        y, x = dice.randrange(rows), dice.randrange(columns)
        height, width = dice.choice([(1, dice.randint(2, columns)), (dice.randint(2, rows), 1)])
        solid[y : y + height // 2 + 1, x : x + width // 2 + 1] = True
    solid[[0, -1]] = solid[:, [0, -1]] = True
    solid[rows // 2, columns // 2] = False
    return solid


def tile_plan(dice: Dice, frame: Frame) -> Plan:
    make = dice.weighted({tile_maze: 7, dug_tiles: 2, scattered_tiles: 1})
    columns, rows = (max(7, count) for count in frame.counts(frame.pitch * 0.6))
    solid = make(dice, columns, rows)
    gaps = []
    if frame.fills_picture and dice.chance(0.3):
        solid = solid[1:-1, 1:-1] if dice.chance(0.6) else solid[1:, 1:]
    else:
        for side in dice.choices(range(4), k=opening_count(dice, frame)):
            turned = np.rot90(solid, side)
            places = np.rot90(np.indices(solid.shape)[::-1], side, (1, 2))
            choices = np.flatnonzero(~turned[1]).tolist() if turned[0].all() else []
            if choices:
                at = dice.choice([dice.choice(choices), choices[0], choices[-1]])
                turned[0, at] = False
                gaps.append((places[:, 0, at] + 0.5, places[:, 0, at] - places[:, 1, at]))
    rows, columns = solid.shape
    step = frame.extent / floats(columns, rows)
    tile = float(step.min())

    def enlarged(tiles: Flags) -> Floats:
        stencil = Stencil(frame.size)
        fine = step * stencil.fine.shape[0] / frame.size[0]
        shift = (frame.low / step + 0.5) * fine - 0.5
        matrix = np.array([[fine[0], 0, shift[0]], [0, fine[1], shift[1]]])
        levels = tiles.astype(np.uint8) * 255
        stencil.fine[:] = cv2.warpAffine(
            levels, matrix, stencil.fine.shape[::-1], flags=cv2.INTER_NEAREST
        )
        return stencil.mask()

    wall, inside = enlarged(solid), enlarged(np.ones_like(solid))
    ink = wall
    if dice.chance(0.1):
        # The blocks have round corners.
        ink = (blurred(wall, tile * 0.25) * tile - tile / 2 + 0.5).clip(0, 1).astype(np.float32)
    centres = (np.argwhere(~solid)[:, ::-1] + 0.5).astype(np.float32) * step + frame.low
    openings = [Opening(at * step + frame.low, outward.astype(np.float32)) for at, outward in gaps]
    plan = Plan(
        ink, wall, inside, tile / 0.6, tile, tile, preferred_first(dice, centres), openings, True
    )
    lines = [[(x, 0), (x, rows)] for x in range(columns + 1)]
    lines += [[(0, y), (columns, y)] for y in range(rows + 1)]
    plan.grid = np.array(lines, np.float32) * step + frame.low
    return plan
