"""Draws close-ups of single ends, for the role network."""

from collections.abc import Iterator

import cv2
import numpy as np

from model import PATCH_SIDE, PLACE_STEP, input_planes
from scenes import camera, looks
from scenes.dice import Dice, Floats, floats
from scenes.ends import End, draw_mark, draw_sign
from scenes.line_plans import line_plan
from scenes.plans import Frame, Plan
from scenes.tile_plans import tile_plan

BATCH = 64
# One maze is the background for this many ends, and each patch is used this many times.
ENDS_PER_MAZE = 24
USES = 2
PAGE = (224, 224)
SIGN_STYLES = {"": 1.5, "arrow": 4, "word": 3.5, "figure": 0.7, "dot": 0.4}
SIGN_STYLES |= {"arrow word": 0.6, "arrow figure": 0.4}
MARK_STYLES = {"token": 4, "cell": 1.2, "letter": 2.5, "figure": 1}


def draw_end(dice: Dice, picture: Floats, plan: Plan, colors: looks.Palette) -> End:
    is_start = dice.chance(0.5)
    opening = dice.choice(plan.openings)
    end = End(opening.centre)
    if dice.chance(0.36):
        end.centre = dice.choice([opening.centre, plan.spots[0], dice.choice(plan.spots)])
        draw_mark(dice, picture, plan, colors, end, is_start, dice.weighted(MARK_STYLES))
    elif style := dice.weighted(SIGN_STYLES):
        draw_sign(dice, picture, plan, colors, end, opening, is_start, style)
    # Another end may stand close by.
    distances = np.hypot(*(plan.spots - end.centre).T) / plan.pitch
    near = plan.spots[(distances > 1.3) & (distances < 4)]
    if len(near) and dice.chance(0.3 if end.is_mark else 0.08):
        draw_mark(dice, picture, plan, colors, End(dice.choice(near)), dice.chance(0.5), "token")
    return end


def close_up(dice: Dice, picture: Floats, end: End) -> tuple[Floats, Floats]:
    """Returns a patch around the end, and the position of the sign in it."""
    matrix = cv2.getRotationMatrix2D(end.centre.tolist(), dice.choice([0, 0, dice.gauss(0, 8)]), 1)
    matrix[:, 2] += PATCH_SIDE / 2 - end.centre + dice.offset(4)
    size, border = (PATCH_SIDE, PATCH_SIDE), cv2.BORDER_REPLICATE
    patch = np.stack([cv2.warpAffine(plane, matrix, size, borderMode=border) for plane in picture])
    if dice.chance(0.2):
        patch = camera.lit(dice, patch, 0.5)
    patch = camera.saved(dice, patch, 0.9, True, dice.choice([1, 1, dice.uniform(0.6, 1)]))
    return patch, matrix @ np.append(end.centre if end.sign is None else end.sign, 1)


def cropped(dice: Dice, planes: Floats, sign: Floats) -> Floats:
    """Blanks some sides of a patch, as the edge of a picture does. The sign stays in view."""
    spare = [sign[1], PATCH_SIDE - sign[0], PATCH_SIDE - sign[1], sign[0]]
    for turns, room in enumerate(spare):
        if dice.chance(0.16):
            width = min(room, PATCH_SIDE / 2 + 2) - dice.log_uniform(4, 40)
            np.rot90(planes, turns, (1, 2))[:, : max(0, int(width))] = 0
    return planes


def nearness(sign: Floats) -> Floats:
    """Returns how near each of the network's places is to the sign. The sum is 1."""
    y, x = np.mgrid[1:PATCH_SIDE:PLACE_STEP, 1:PATCH_SIDE:PLACE_STEP]
    squares = ((x - sign[0]) ** 2 + (y - sign[1]) ** 2).flatten()
    weights = np.exp((squares.min() - squares) / (PLACE_STEP**2 / 2))
    return np.asarray(weights / weights.sum(), np.float32)


def examples(dice: Dice) -> Iterator[list[Floats]]:
    """Draws one maze, and yields patches of it with their targets."""
    extent = floats(dice.uniform(90, 130), dice.uniform(90, 130))
    frame = Frame(PAGE, (floats(*PAGE) - extent) / 2, extent, dice.log_uniform(10, 18), True)
    by_hand = dice.chance(0.12)
    plan = tile_plan(dice, frame) if dice.chance(0.2) else line_plan(dice, frame, by_hand)
    colors = looks.palette(dice, on_paper=True)
    page = looks.painted(dice, frame, plan, colors, by_hand)
    for _ in range(ENDS_PER_MAZE if plan.openings else 0):
        picture = page.copy()
        end = draw_end(dice, picture, plan, colors)
        patch, sign = close_up(dice, picture, end)
        planes = cropped(dice, input_planes(patch, colors.darkness < 0), sign)
        arrow = (0, 0) if end.arrow is None else end.arrow
        yield [planes, nearness(sign), floats(end.start, end.goal), floats(*arrow)]


def batches(seed: int) -> Iterator[list[Floats]]:
    dice = Dice(seed)
    pool: list[list[Floats]] = []
    while True:
        while len(pool) < 80 * BATCH:
            pool += list(examples(dice)) * USES
        chosen = [pool.pop(dice.randrange(len(pool))) for _ in range(BATCH)]
        yield [np.stack(field) for field in zip(*chosen, strict=True)]
