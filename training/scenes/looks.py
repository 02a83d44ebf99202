"""Paints a plan: its surroundings, floor and walls, and the things that are not part of it."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from . import art
from .dice import Dice, Floats, Size, brightness, floats
from .masks import Stencil, blurred, box_mask, edge_of, paint, paste, rectangle, shifted
from .plans import Frame, Plan
from .sprites import sprite_sheet, tile_shape


@dataclass(frozen=True)
class Palette:
    floor: Floats
    wall: Floats

    @property
    def contrast(self) -> float:
        return float(np.abs(self.floor - self.wall).max())

    @property
    def darkness(self) -> float:
        return brightness(self.floor) - brightness(self.wall)


def palette(dice: Dice, on_paper: bool) -> Palette:
    kind = dice.weighted(
        {"print": 20 if on_paper else 6.5, "tinted": 1.5, "night": 2.2, "any": 2.2}
    )
    if kind == "print":
        return Palette(dice.grey(0.85, 1.1), dice.grey(-0.1, 0.45 if on_paper else 0.3, 0.2))
    while True:
        if kind == "tinted":
            colors = Palette(dice.grey(0.8, 1.1, 0.15), dice.vivid() * dice.uniform(0.4, 1))
        elif kind == "night":
            colors = Palette(
                dice.grey(-0.1, 0.25, 0.15), dice.choice([dice.grey(0.4, 1.2), dice.vivid()])
            )
        else:
            colors = Palette(dice.color(), dice.color())
        if colors.contrast > 0.22:
            return colors


def flat(size: Size, color: Floats) -> Floats:
    return color[:, None, None] * np.ones(size, np.float32)


def ruling(dice: Dice, size: Size, step: float, both_ways: bool) -> Floats:
    """Returns the lines of ruled or squared paper."""
    width = dice.uniform(0.5, 1.2)

    def lines(length: int) -> Floats:
        distance = np.abs(
            (np.arange(length, dtype=np.float32) + dice.uniform(0, step)) % step - step / 2
        )
        return (width - distance).clip(0, 1).astype(np.float32)

    rows, columns = lines(size[0])[:, None], lines(size[1])[None]
    if both_ways:
        return np.maximum(rows, columns)
    return dice.choice([rows, rows, columns]) * np.ones(size, np.float32)


def texture(dice: Dice, size: Size, color: Floats, depth: float, period: float) -> Floats:
    """Returns a surface of about this colour: mottled, grained, chequered, tiled or shaded."""
    kind = dice.weighted({"mottled": 3, "grain": 1, "checks": 1, "tiles": 2.5, "shaded": 1.5})
    if kind == "mottled":
        pattern = dice.noise(size, dice.log_uniform(1, 6)) * 0.5
    elif kind == "grain":
        pattern = dice.noise(size, dice.uniform(1, 4), dice.uniform(4, 30)) * 0.5
    elif kind == "checks":
        step = period * dice.uniform(0.4, 1.2)
        rows, columns = (np.sin(np.arange(length) * np.pi / step) * 4 for length in size)
        pattern = np.outer(rows.clip(-1, 1), columns.clip(-1, 1)).astype(np.float32) * 0.35
    elif kind == "tiles":
        side = max(2, round(period * dice.choice([0.5, 1, 1])))
        tile = dice.noise((side, side), dice.uniform(1, 3), dice.choice([1, 3])) * 0.6
        pattern = np.tile(tile - tile.mean(), (size[0] // side + 1, size[1] // side + 1))
    else:
        pattern = dice.noise(size, dice.uniform(30, 150)) * 0.6
    tint = dice.near([1, 1, 1], 0.6) * depth * dice.uniform(0.2, 1)
    return color[:, None, None] + tint[:, None, None] * pattern[: size[0], : size[1]]


def clutter(dice: Dice, size: Size, ink: Floats) -> Floats:
    """Returns a table, a wallpaper or a desktop for the page to lie on."""
    base = dice.choice([dice.color(), dice.grey(0, 1), dice.grey(0, 0.3), ink])
    picture = (
        texture(dice, size, base, 0.3, dice.uniform(5, 30))
        if dice.chance(0.6)
        else flat(size, base)
    )
    for _ in range(dice.choice([0, 0, 1, 3])):
        low = dice.position(size) - 60
        paint(
            picture,
            box_mask(size, low, low + dice.position(size)),
            dice.choice([dice.color(), ink]),
        )
    for _ in range(dice.choice([0, 0, 2, 14])):
        paste(
            picture,
            art.figure(dice, art.ALL_EMOJI, dice.log_uniform(10, 90), ink),
            dice.position(size),
        )
    return picture


def scatter(dice: Dice, picture: Floats, ink: Floats, count: int) -> None:
    """Adds captions, clip art, buttons and rules, anywhere in the picture."""
    size = picture.shape[1], picture.shape[2]
    for _ in range(count):
        at, color = dice.position(size), dice.choice([ink, ink, dice.color()])
        kind = dice.weighted({"text": 4, "figure": 3, "bar": 1.5, "button": 1.5, "token": 1})
        if kind == "text":
            height = dice.log_uniform(3, 18)
            for line in range(dice.choice([1, 1, 2, 5])):
                paste(
                    picture,
                    art.words(dice, art.nonsense(dice), height, color),
                    at + floats(0, line * height * 1.5),
                )
        elif kind == "figure":
            paste(picture, art.figure(dice, art.ALL_EMOJI, dice.log_uniform(10, 80), ink), at)
        elif kind == "token":
            shape = dice.choice(["disc", "square", "box", "star"])
            paste(picture, art.token(dice, shape, dice.uniform(5, 18), color), at)
        elif kind == "bar":
            half = floats(*dice.sample([dice.uniform(20, 300), dice.log_uniform(0.4, 12)], 2))
            paint(
                picture, box_mask(size, at - half, at + half), dice.choice([color, dice.grey(0, 1)])
            )
        else:
            half = floats(dice.uniform(8, 40), dice.uniform(3, 12))
            paint(
                picture,
                box_mask(size, at - half, at + half) - box_mask(size, at - half + 1, at + half - 1),
                color,
            )
            paste(picture, art.words(dice, art.nonsense(dice), half[1], color, half[0] * 1.6), at)


def decorate_outline(dice: Dice, picture: Floats, frame: Frame, ink: Floats) -> None:
    """Adds drawings that touch the maze, or the corner marks that a robot's camera looks for."""
    corners = rectangle(frame.low, frame.low + frame.extent)
    if dice.chance(0.75):
        for _ in range(dice.randint(1, 4)):
            side, share = dice.randrange(4), dice.choice([0, dice.random()])
            drawing = art.figure(dice, art.ALL_EMOJI, frame.pitch * dice.uniform(2.5, 9), ink)
            at = corners[side] + share * (corners[side + 1] - corners[side])
            paste(picture, drawing, at + np.sign(at - corners[:4].mean(0)) * frame.pitch)
        return
    size = frame.pitch * dice.uniform(0.5, 1.6)
    shape, color = dice.choice(["disc", "square", "box"]), dice.choice([ink, dice.vivid()])
    token, gap = art.token(dice, shape, size, color), size * dice.uniform(0, 1)
    for corner in rectangle(frame.low - gap, frame.low + frame.extent + gap):
        paste(picture, token, corner)


def surroundings(dice: Dice, frame: Frame, colors: Palette, paper: Floats) -> Floats:
    size = frame.size
    kinds = {"paper": 5, "sheet": 2.3, "frame": 1.6, "wall": 1, "other": 1.5}
    kind = "paper" if frame.is_worksheet else dice.weighted(kinds)
    picture = paper.copy()
    if kind in ("wall", "other"):
        picture = flat(size, colors.wall) if kind == "wall" else clutter(dice, size, colors.wall)
    margin = frame.pitch * dice.log_uniform(*dice.choice([(0.3, 2), (0.6, 7)]))
    low, high = (dice.near([0.5, 0.5], 0.3) * margin for _ in range(2))
    low, high = frame.low - low, frame.low + frame.extent + high
    if kind == "frame" and dice.chance(0.4):
        # A border of one ornament, repeated.
        ornament = art.figure(dice, art.ALL_EMOJI, frame.pitch * dice.uniform(1, 3), colors.wall)
        reach = max(ornament.shape) * dice.uniform(0.5, 0.8)
        corners = rectangle(low - reach, high + reach)
        for begin, end in pairwise(corners):
            for at in np.linspace(begin, end, int(np.hypot(*(end - begin)) / reach / 2) + 2):
                paste(picture, ornament, at)
    elif kind == "frame":
        border = Stencil(size).lines([rectangle(low, high)], dice.log_uniform(0.5, 4)).mask()
        paint(picture, border, dice.choice([colors.wall, dice.color()]))
    if kind == "sheet" or (kind == "frame" and dice.chance(0.4)):
        paint(picture, 1 - box_mask(size, low, high), clutter(dice, size, colors.wall))
    ink = colors.floor if kind == "wall" else colors.wall
    scatter(dice, picture, ink, dice.choice([0, 0, 0, 1, 3] + [6, 12] * (not frame.is_worksheet)))
    if dice.chance(0.16):
        decorate_outline(dice, picture, frame, ink)
    return picture


def without_maze(dice: Dice, frame: Frame, colors: Palette) -> Floats:
    """Returns bare or ruled paper, a page with a drawing on it, or a cluttered background."""
    size = frame.size
    paper = flat(size, colors.floor)
    kind = dice.weighted({"grain": 2, "ruled": 3, "drawing": 3, "clutter": 2})
    if kind == "clutter":
        return surroundings(dice, frame, colors, clutter(dice, size, colors.wall))
    if kind == "drawing":
        drawing = art.figure(dice, art.ALL_EMOJI, float(frame.extent.min()), colors.wall)
        picture = surroundings(dice, frame, colors, paper)
        paste(picture, drawing, frame.low + frame.extent / 2)
        return picture
    if kind == "ruled":
        for _ in range(dice.randint(1, 2)):
            lines = ruling(dice, size, dice.log_uniform(3, 35), dice.chance(0.75))
            fading = (1 + dice.noise(size, dice.uniform(2, 12)) * dice.uniform(0, 0.3)).clip(0, 2)
            paint(paper, lines * fading * dice.log_uniform(0.03, 0.4), colors.wall)
    scatter(dice, paper, colors.wall, dice.choice([0, 0, 2]))
    return paper + dice.noise(size, dice.uniform(1, 3)) * dice.uniform(0, 0.03)


def paint_walls(dice: Dice, picture: Floats, plan: Plan, colors: Palette, by_hand: bool) -> None:
    size = plan.ink.shape[0], plan.ink.shape[1]
    thick = plan.wall_width > 2.5 and not by_hand
    if not by_hand and dice.chance(0.12):
        fall = dice.offset(0.22 * plan.corridor)
        shadow = np.maximum(shifted(plan.ink, fall), shifted(plan.ink, fall / 2))
        glow = brightness(colors.wall) > brightness(colors.floor) and dice.chance(0.6)
        tone = colors.wall if glow else floats(0, 0, 0)
        paint(picture, blurred(shadow, dice.uniform(0.3, 1.4)) * dice.uniform(0.15, 0.55), tone)
    if thick and not plan.tiled and dice.chance(0.12):
        # The wall is drawn as two lines, with the floor's colour or a tint between them.
        paint(picture, plan.ink, dice.choice([colors.floor, (colors.floor + dice.color()) / 2]))
        paint(
            picture,
            edge_of(plan.ink, min(plan.wall_width / 5, dice.uniform(0.5, 1.2))),
            colors.wall,
        )
        return
    fill = colors.wall
    if dice.chance(0.35 if thick else 0.06):
        fill = texture(dice, size, colors.wall, colors.contrast * 0.45, plan.wall_width)
    paint(picture, plan.ink, fill)
    if thick and dice.chance(0.15):
        tone = dice.choice(
            [colors.wall * 0.4, (colors.wall + 1) / 2, dice.grey(0, 0.2), dice.color()]
        )
        paint(picture, edge_of(plan.ink, dice.uniform(0.4, max(0.5, plan.wall_width / 7))), tone)
    elif thick and dice.chance(0.12):
        relief = plan.ink - shifted(plan.ink, dice.offset(plan.wall_width * 0.4))
        picture += relief * plan.ink * dice.uniform(-0.4, 0.4)


def paint_grid(dice: Dice, picture: Floats, plan: Plan, colors: Palette) -> None:
    """Draws the lines between all cells. Between tiles they may be bold."""
    size = plan.ink.shape[0], plan.ink.shape[1]
    if plan.tiled:
        lines = Stencil(size).lines(plan.grid, plan.corridor * dice.log_uniform(0.04, 0.22)).mask()
        lines *= dice.choice([plan.inside, plan.inside, plan.wall, 1 - plan.wall]) * dice.uniform(
            0.3, 1
        )
        tone = dice.choice([dice.grey(0, 0.2), dice.grey(0.3, 1), colors.floor, colors.wall])
        paint(picture, lines, tone)
    else:
        lines = Stencil(size).lines(plan.grid, min(plan.wall_width, dice.uniform(0.3, 1.2))).mask()
        strength = dice.uniform(0.05, 0.35) * min(1, plan.wall_width) ** 2
        paint(picture, lines * strength, dice.choice([colors.wall, colors.wall, dice.color()]))


def paint_trinkets(dice: Dice, picture: Floats, plan: Plan, colors: Palette) -> None:
    """Repeats one small thing in many cells, such as pellets, coins or cell numbers."""
    color = dice.choice([colors.wall, dice.vivid(), floats(1, 0.85, 0.3)])
    size = plan.corridor * dice.uniform(0.2, 0.55)
    kind = dice.weighted({"token": 3, "figure": 1, "digits": 1})
    sprite = art.token(dice, dice.choice(["disc", "disc", "square", "star"]), size, color)
    if kind == "figure":
        sprite = art.figure(dice, art.ALL_EMOJI, size * 1.6, color)
    for spot in plan.spots[3 : 3 + dice.choice([dice.randint(12, 24), 400])]:
        if kind == "digits":
            sprite = art.words(Dice(0), str(dice.randrange(40)), size, color, plan.corridor * 0.7)
        paste(picture, sprite, spot)


def painted(dice: Dice, frame: Frame, plan: Plan, colors: Palette, by_hand: bool) -> Floats:
    size = frame.size
    faintness = colors.contrast * min(1, plan.wall_width) ** 1.5
    paper = flat(size, colors.floor)
    if dice.chance(0.3 if plan.tiled else 0.15):
        paper = texture(dice, size, colors.floor, faintness * 0.3, plan.corridor)
    if not plan.tiled and dice.chance(0.55 if by_hand else 0.06):
        lines = ruling(dice, size, plan.pitch * dice.log_uniform(0.3, 2.5), dice.chance(0.6))
        tone = dice.choice([dice.near([0.3, 0.45, 0.8], 0.2), colors.wall])
        if dice.chance(0.3):
            lines = np.maximum(
                lines, ruling(dice, size, plan.pitch * dice.uniform(0.2, 0.6), True) / 2
            )
        paint(paper, lines * faintness * dice.uniform(0.08, 0.4), tone)
    picture = surroundings(dice, frame, colors, paper)
    if dice.chance(0.07):
        paint(paper, np.ones(size, np.float32) * faintness * 0.3, dice.color())
    paint(picture, plan.inside, paper)
    if dice.chance(0.08):
        for _ in range(dice.randint(1, 4)):
            watermark = art.words(
                dice, art.nonsense(dice), dice.uniform(6, 30), dice.grey(0.3, 0.7)
            )
            paste(picture, watermark, dice.position(size), dice.uniform(0.1, 0.45) * faintness)
    has_sprites = plan.tiled and plan.corridor > 4 and dice.chance(0.22)
    if has_sprites:
        depth = colors.contrast * dice.uniform(0, 0.3)
        paint(picture, plan.inside, sprite_sheet(dice, plan, colors.floor, depth))
        depth = colors.contrast * dice.uniform(0.25, 0.8)
        cover = plan.ink * (tile_shape(dice, plan) if dice.chance(0.25) else 1)
        paint(picture, cover, sprite_sheet(dice, plan, colors.wall, depth))
        return picture
    gridded = not by_hand and plan.corridor > 4 and dice.chance(0.45 if plan.tiled else 0.1)
    if gridded and not plan.tiled:
        paint_grid(dice, picture, plan, colors)
    paint_walls(dice, picture, plan, colors, by_hand)
    if gridded and plan.tiled:
        paint_grid(dice, picture, plan, colors)
    if dice.chance(0.06) and plan.corridor > 4:
        paint_trinkets(dice, picture, plan, colors)
    return picture
