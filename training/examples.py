"""Turns scenes into the inputs and targets of the maze network."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from model import BEST_PITCH, INVERTED, MARK, OPENING, PITCH, input_planes
from scenes import Scene, any_frame, scene
from scenes.dice import Dice, Floats

# The sides of the square examples, and how many of each make a batch.
BATCHES = {80: 24, 112: 13, 144: 8, 192: 5, 256: 3}
# Each scene is used this many times, in different orientations.
USES = 3
# Walls and ends are not taught where corridors are closer than this many pixels.
MIN_PITCH = 5.5


@dataclass(frozen=True)
class Example:
    """All fields are stacks of planes, so that they can be turned and mirrored alike."""

    inputs: Floats
    classes: Floats
    detail_weight: Floats  # How much it matters here to tell the floor from everything else.
    coarse: Floats
    coarse_weight: Floats


def coarse_targets(
    drawn: Scene, inside: Floats, corner: Floats, legible: bool
) -> tuple[Floats, Floats]:
    side = len(inside) // 4
    targets, weights = np.zeros((2, PITCH + 1, side, side), np.float32)
    y, x = np.indices((side, side), np.float32) * 4 + 2
    radius = min(9, max(3.5, 0.38 * drawn.pitch))
    weights[[OPENING, MARK]] = legible
    for end in drawn.ends:
        centre = end.centre + corner
        disc = ((radius - np.hypot(x - centre[0], y - centre[1])) / 4 + 0.5).clip(0, 1)
        for plane, value in {OPENING: end.is_opening, MARK: end.is_mark}.items():
            targets[plane] = np.maximum(targets[plane], disc * value)
            weights[plane] += disc * legible * 2 * value
    weights[[INVERTED, PITCH]] = cv2.resize(inside, (side, side), interpolation=cv2.INTER_AREA)
    targets[PITCH] = math.log2(drawn.pitch / BEST_PITCH)
    return targets, weights


def example(dice: Dice, side: int) -> Example:
    """Draws a scene with a blank border."""
    top, bottom, left, right = (dice.choice([0, 8, 8, 8, dice.randint(8, 16)]) for _ in range(4))
    drawn = scene(dice, any_frame(dice, (side - top - bottom, side - left - right)))

    def padded(planes: Floats) -> Floats:
        return np.pad(planes, ((0, 0), (top, bottom), (left, right)))

    inverted = dice.chance(0.1)
    inputs = padded(input_planes(drawn.picture, (drawn.wall_darkness < 0) != inverted))
    inside, wall = padded(np.stack([drawn.inside, np.minimum(drawn.wall, drawn.inside)]))
    inverted = inverted and abs(drawn.wall_darkness) > 0.05
    legible = not inverted and drawn.pitch > MIN_PITCH
    coarse, coarse_weight = coarse_targets(
        drawn, inside, np.array([left, top], np.float32), legible
    )
    coarse[INVERTED] = inverted
    # A mistake at the edge of a wall does little harm. One in its middle opens a false passage.
    # The ends cover few pixels, but every path needs them.
    floor = inside - wall
    weight = np.where(wall > 0.85, 2, np.where(floor > 0.9, 1.2, np.where(inside < 0.1, 0.7, 0.3)))
    near_ends = cv2.dilate(coarse[[OPENING, MARK]].max(0), np.ones((2, 2), np.uint8))
    # The line between the maze and its margin decides where the openings are.
    weight += (inside < 0.1) * cv2.dilate(inside, np.ones((17, 17), np.uint8)) * 0.7
    weight *= legible * (1 + 4 * cv2.resize(near_ends, (side, side)))
    classes = np.stack([1 - inside, inside - wall, wall])
    return Example(inputs, classes, weight[None].astype(np.float32), coarse, coarse_weight)


def reoriented(dice: Dice, original: Example) -> Example:
    turns, mirror = dice.randrange(4), dice.choice([1, -1])
    return Example(
        *(np.rot90(each, turns, (1, 2))[:, :, ::mirror] for each in vars(original).values())
    )


def batches(seed: int) -> Iterator[list[Floats]]:
    """Yields batches for ever, each as the stacked fields of its examples."""
    dice = Dice(seed)
    waiting: dict[int, list[Example]] = {side: [] for side in BATCHES}
    while True:
        side = dice.weighted({80: 1.2, 112: 3.3, 144: 3.3, 192: 1.7, 256: 0.6})
        pool = waiting[side]
        while len(pool) < BATCHES[side] * 30:
            fresh = example(dice, side)
            pool += [fresh, *(reoriented(dice, fresh) for _ in range(USES - 1))]
        chosen = [pool.pop(dice.randrange(len(pool))) for _ in range(BATCHES[side])]
        yield [
            np.stack(field) for field in zip(*(vars(each).values() for each in chosen), strict=True)
        ]
