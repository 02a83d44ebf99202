"""Covers tiles with one small picture each, as games do."""

import cv2
import numpy as np

from . import art
from .dice import Dice, Floats, floats
from .masks import paste
from .plans import Plan

SIDE = 16


def relief(dice: Dice) -> Floats:
    """Returns the light and shade of one tile, from about -1 to 1."""
    y, x = np.indices((SIDE, SIDE))
    kind = dice.weighted({"bricks": 3, "bevel": 3, "stones": 3, "bush": 1})
    if kind == "bricks":
        height = dice.choice([4, 4, 8])
        mortar = (y % height == 0) | ((x + y // height * height) % (2 * height) == 0)
        pattern = mortar * dice.choice([1.5, -1.5])
    elif kind == "bevel":
        is_edge = np.minimum(np.minimum(x, y), SIDE - 1 - np.maximum(x, y)) < dice.randint(1, 4)
        pattern = is_edge * (np.sign(SIDE - 1 - x - y) * dice.random() - dice.random())
    elif kind == "stones":
        pattern = dice.noise((SIDE, SIDE), dice.uniform(1.5, 6)) * 0.7
    else:
        pattern = 1 - np.hypot(x - 7.5, y - 7.5) / 5
    return np.asarray(pattern - pattern.mean() + dice.noise((SIDE, SIDE), 2) * 0.15, np.float32)


def repeated(sprite: Floats, plan: Plan) -> Floats:
    """Returns planes in which each of the plan's tiles has the sprite."""
    height, width = plan.ink.shape
    lines = [np.unique(plan.grid[..., axis]) for axis in (0, 1)]
    y, x = np.indices((2 * height, 2 * width), np.float32) / 2 + 0.25
    u, v = (
        ((at - line[0]) / (line[1] - line[0]) * SIDE).astype(int) % SIDE
        for at, line in zip((x, y), lines, strict=True)
    )
    planes = [
        cv2.resize(plane[v, u], (width, height), interpolation=cv2.INTER_AREA) for plane in sprite
    ]
    return np.stack(planes).astype(np.float32)


def sprite_sheet(dice: Dice, plan: Plan, color: Floats, depth: float) -> Floats:
    sprite = color[:, None, None] + dice.near([1, 1, 1], 0.4)[:, None, None] * relief(dice) * depth
    if depth > 0.2 and dice.chance(0.12):
        paste(sprite, art.figure(dice, art.ORNAMENTS, SIDE, color), floats(8, 8), 0.7)
    return repeated(sprite, plan)


def tile_shape(dice: Dice, plan: Plan) -> Floats:
    """Returns a mask with a rounded block in each tile, such as a bush, a rock or a crate."""
    y, x = np.abs(np.indices((SIDE, SIDE)) - 7.5)
    power, squash = dice.choice([2, 3, 8]), dice.choice([1, 1, dice.uniform(1, 1.35)])
    distance = (x**power + (y * squash) ** power) ** (1 / power)
    return repeated((dice.uniform(7.3, 9) - distance).clip(0, 1)[None].astype(np.float32), plan)[0]
