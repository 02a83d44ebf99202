"""Cuts patches around the ends in scenes, for the role network."""

from collections.abc import Iterator

import numpy as np

from model import PATCH_MIDDLE, PATCH_SIDE, input_planes
from scenes import any_frame, scene, worksheet_frame
from scenes.dice import Dice, Floats, floats

BATCH = 64
# Each patch is used this many times. It is turned and mirrored, unless it has lettering.
USES = 6
SCENE_SIZE = (136, 136)
PITCHES = (9, 19)


def examples(dice: Dice) -> Iterator[tuple[Floats, Floats]]:
    """Draws one scene, and yields its patches with their targets."""
    frame = (worksheet_frame if dice.chance(0.7) else any_frame)(dice, SCENE_SIZE)
    if not PITCHES[0] < frame.pitch < PITCHES[1]:
        return
    drawn = scene(dice, frame)
    planes = input_planes(drawn.picture, drawn.wall_darkness < 0)
    border = PATCH_MIDDLE + 8
    planes = np.pad(planes, ((0, 0), (border, border), (border, border)))
    for end in drawn.ends:
        if (end.centre < 0).any() or (end.centre > SCENE_SIZE).any():
            continue
        # Dots and figures in the corridors are the most common ends, and the easiest to learn.
        if not end.is_opening and not end.is_lettered and dice.chance(0.75):
            continue
        for _ in range(USES):
            x, y = (end.centre + dice.offset(4) + border - PATCH_MIDDLE).round().astype(int)
            patch = planes[:, y : y + 2 * PATCH_MIDDLE, x : x + 2 * PATCH_MIDDLE]
            if not end.is_lettered:
                patch = np.rot90(patch, dice.randrange(4), (1, 2))[:, :, :: dice.choice([1, -1])]
            yield patch[:, :PATCH_SIDE, :PATCH_SIDE], floats(end.start, end.goal)


def batches(seed: int) -> Iterator[list[Floats]]:
    dice = Dice(seed)
    pool: list[tuple[Floats, Floats]] = []
    while True:
        while len(pool) < 100 * BATCH:
            pool += examples(dice)
        chosen = [pool.pop(dice.randrange(len(pool))) for _ in range(BATCH)]
        yield [np.stack(field) for field in zip(*chosen, strict=True)]
