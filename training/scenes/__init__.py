"""Draws pictures of mazes together with their exact labels."""

from dataclasses import dataclass

import numpy as np

from . import camera, looks
from .dice import Dice, Floats, Size, floats
from .ends import End, draw_ends
from .line_plans import line_plan
from .plans import Frame
from .tile_plans import tile_plan


@dataclass(frozen=True)
class Scene:
    picture: Floats
    inside: Floats
    wall: Floats
    ends: list[End]
    pitch: float  # The distance between neighbouring corridors, in pixels.
    wall_darkness: float  # The brightness of the floor, less that of the walls.


def worksheet_frame(dice: Dice, size: Size) -> Frame:
    pitch = dice.log_uniform(9.5, min(18, min(size) / 8))
    before, after = (dice.near([0.6, 0.6], 0.3) * 4 * pitch for _ in range(2))
    extent = np.maximum(floats(size[1], size[0]) - before - after, 4 * pitch)
    return Frame(size, before, extent, pitch, is_worksheet=True)


def any_frame(dice: Dice, size: Size) -> Frame:
    """Chooses the size of the cells, and where the maze lies in the picture."""
    if min(size) > 90 and dice.chance(0.2):
        return worksheet_frame(dice, size)
    low, high = dice.weighted({(9, 19): 8.2, (2.5, 9): 1, (19, 40): 0.9})
    pitch = min(dice.log_uniform(low, high), min(size) / 4)
    whole = floats(size[1], size[0])
    kind = dice.weighted({"tight": 3.3, "margin": 3.7, "small": 1.2 if pitch > 6 else 9, "cut": 2})
    if kind == "tight":
        margin = dice.choice([0, 0, dice.uniform(0, 4)])
        return Frame(size, floats(margin, margin), whole - 2 * margin, pitch)
    if kind == "cut":
        extent = whole * dice.uniform(1.0, 1.25)
        before = floats(dice.uniform(0, 4.5), dice.uniform(0, 4.5)) * pitch
        corner = [
            dice.choice([gap, spare - gap, spare / 2])
            for gap, spare in zip(before, whole - extent, strict=True)
        ]
        return Frame(size, floats(*corner), extent, pitch)
    share = (0.68, 0.95) if kind == "margin" else (0.3, 0.75)
    extent = np.maximum(whole * floats(dice.uniform(*share), dice.uniform(*share)), 4 * pitch)
    return Frame(size, (whole - extent) * (0.5 + dice.offset(0.45)), extent, pitch)


def scene(dice: Dice, frame: Frame) -> Scene:
    size = frame.size
    kind = dice.weighted({"lines": 5.3, "tiles": 2.7, "hand": 1.7, "nothing": 0.5})
    by_hand = kind == "hand"
    photographed = dice.chance({"hand": 0.85, "tiles": 0.12, "nothing": 0.6}.get(kind, 0.25))
    colors = looks.palette(dice, photographed or frame.is_worksheet)
    if kind == "nothing":
        picture = looks.without_maze(dice, frame, colors)
        picture = camera.lit(dice, picture, 1) if photographed else picture
        nothing = np.zeros(size, np.float32)
        picture = camera.saved(dice, picture, 1, True, 1)
        return Scene(picture, nothing, nothing, [], frame.pitch, 0)

    plan = tile_plan(dice, frame) if kind == "tiles" else line_plan(dice, frame, by_hand)
    while plan.wall_width < 1 and colors.contrast < 0.55:
        colors = looks.palette(dice, photographed)
    picture = looks.painted(dice, frame, plan, colors, by_hand)
    ends = draw_ends(dice, picture, plan, colors, frame.is_worksheet)
    inside, wall = plan.inside, plan.wall
    faintness = colors.contrast * min(1, plan.wall_width) ** 1.5
    winding = not plan.tiled and dice.chance(0.13)
    if photographed or winding or by_hand:
        homography = camera.viewpoint(dice, size) if photographed else np.eye(3, dtype=np.float32)
        sources = camera.projected(homography, size)
        if by_hand:
            grain = plan.pitch * dice.uniform(0.8, 3)
            sources += camera.wobble(dice, size, plan.pitch * dice.uniform(0, 0.07), grain)
        if winding:
            grain = plan.pitch * dice.log_uniform(1, 6)
            sources += camera.wobble(dice, size, grain * dice.uniform(0.07, 0.16), grain)
        planes = camera.warped(np.concatenate([picture, inside[None], wall[None]]), sources)
        picture, inside, wall = planes[:3], planes[3], planes[4]
        for end in ends:
            end.centre = camera.find(sources, end.centre)
    if photographed:
        picture = camera.lit(dice, picture, faintness)
    max_blur = min(1.5, 0.35 + plan.corridor * 0.075)
    # A small original is enlarged before the network sees it.
    smallest = max(2.1 / plan.corridor, 4.3 / plan.pitch, 0.3)
    is_small = smallest < 0.9 and faintness > 0.3 and dice.chance(0.28)
    scale = dice.uniform(smallest, 0.9) if is_small else 1
    picture = camera.saved(dice, picture, max_blur, faintness > 0.15, scale)
    return Scene(picture, inside, wall, ends, plan.pitch, colors.darkness)
