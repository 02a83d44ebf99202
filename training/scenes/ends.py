"""Marks the start and the goal of a painted maze, in the ways that people do."""

from dataclasses import dataclass

import numpy as np

from . import art
from .dice import Dice, Floats, brightness, floats
from .looks import Palette
from .masks import box_mask, paint, paste
from .plans import Opening, Plan

START_WORDS = [*["START", "Start", "start"] * 3, "IN", "In", "ENTER", "Enter", "Entrance", "S", "S"]
GOAL_WORDS = [
    *("FINISH", "Finish", "finish", "END", "End", "end", "EXIT", "Exit", "exit"),
    *("GOAL", "Goal", "OUT", "Out", "E", "F"),
]
GREENS = [(0, 1, 0), (0, 0.5, 0), (0.2, 0.75, 0.3), (0.1, 0.35, 0.2), (0.55, 0.9, 0.55)]
REDS = [(1, 0, 0), (0.85, 0.15, 0.15), (0.6, 0.1, 0.12), (1, 0.4, 0.35)]
OTHER_COLORS = [
    (0, 0, 1),
    (0.15, 0.2, 0.55),
    (0.2, 0.6, 1),
    (1, 0.9, 0),
    (1, 0.6, 0),
    (0.8, 0.2, 0.9),
]
# The role network did not learn to tell a traveller from a prize, so figures give no direction.
FIGURE_CERTAINTY = 0.5


@dataclass
class End:
    centre: Floats
    is_opening: bool = False
    is_mark: bool = False
    # How strongly the drawing says that this is the start, and that it is the goal.
    start: float = 0
    goal: float = 0
    sign: Floats | None = None  # The middle of the arrow, word or figure that is beside the end.
    arrow: Floats | None = None  # The direction in which that arrow points.

    def suggest(self, is_start: bool, certainty: float) -> None:
        self.start, self.goal = (
            (certainty, 1 - certainty) if is_start else (1 - certainty, certainty)
        )


def end_color(dice: Dice, end: End, is_start: bool, colors: Palette, plain: float) -> Floats:
    """Chooses a colour that shows on the floor, and records what it says about the end."""
    while True:
        kind = dice.weighted({"signal": 5, "other": 3, "plain": plain})
        color = dice.choice([colors.wall, colors.wall, dice.grey(0, 1)])
        if kind != "plain":
            choices = OTHER_COLORS if kind == "other" else GREENS if is_start else REDS
            color = dice.near(dice.choice(choices), 0.12)
        if np.abs(color - colors.floor).max() > 0.2:
            end.suggest(is_start, 1 if kind == "signal" else 0.5)
            return color


def draw_mark(
    dice: Dice, picture: Floats, plan: Plan, colors: Palette, end: End, is_start: bool, style: str
) -> None:
    end.is_mark = True
    color = end_color(dice, end, is_start, colors, 0.7 if style == "cell" else 2)
    if style == "cell" and np.abs(color - colors.wall).max() > 0.25:
        half = plan.corridor / 2
        paint(picture, box_mask(picture.shape[1:], end.centre - half, end.centre + half), color)
        if dice.chance(0.2):
            ink = dice.grey(0, 0.2) if brightness(color) > 0.45 else dice.grey(0.85, 1)
            letter = art.words(dice, "S" if is_start else dice.choice("EGF"), half * 1.3, ink)
            paste(picture, letter, end.centre)
            end.suggest(is_start, 1)
        return
    is_in_room = plan.room > 0 and bool((end.centre == plan.spots[0]).all())
    space = plan.room if is_in_room else plan.corridor
    if is_in_room and dice.chance(0.6):
        style = dice.choice(["letter", "letter", "figure"])
    size = max(2.5, space * dice.uniform(0.35, 1.02))
    if style == "token" and end.start != end.goal and dice.chance(0.25):
        size = max(1.3, space * dice.uniform(0.12, 0.4))
    if style == "letter":
        text = dice.choice("SSSSSA" if is_start else "EEEGFFB")
        if space > 13 and dice.chance(0.85 if is_in_room else 0.5):
            text = dice.choice(START_WORDS if is_start else GOAL_WORDS)
        sprite = art.words(dice, text, max(size, plan.corridor * 0.6), color, space * 1.05)
        end.suggest(is_start, 1)
    elif style == "figure":
        size = space * dice.uniform(0.6, 1.2)
        sprite = art.figure(dice, art.TRAVELLERS if is_start else art.TARGETS, size, colors.wall)
        end.suggest(is_start, FIGURE_CERTAINTY)
    else:
        shape = dice.weighted(
            {"disc": 6, "square": 3, "ring": 0.7, "box": 0.5, "cross": 0.7, "star": 0.7}
        )
        sprite = art.token(dice, shape, size, color)
    end.centre = end.centre + dice.offset(
        max(0, plan.corridor - size) / 2 * dice.choice([0, 0, 0.8])
    )
    paste(picture, sprite, end.centre)


def draw_arrow(
    dice: Dice, picture: Floats, plan: Plan, end: End, outward: Floats, is_start: bool, ink: Floats
) -> float:
    """Draws an arrow into an opening or out of it. Returns how far outward it reaches."""
    length = plan.pitch * dice.log_uniform(0.8, 3)
    breadth = min(length, max(5.5, plan.corridor * dice.log_uniform(0.55, 2)))
    if breadth < plan.corridor * 0.9 and dice.chance(0.7):
        gap = -dice.uniform(0, 1) * min(length, 1.5 * plan.corridor)
    else:
        gap = plan.wall_width / 2 + plan.pitch * dice.choice([0.1, 0.4, 1.3]) * dice.random()
        outward = outward + dice.choice([0, 0, 0.8]) * dice.offset(1)
        outward /= np.hypot(*outward) + 1e-6
    forward = -outward if is_start else outward
    middle = end.centre + outward * (gap + length / 2)
    paste(picture, art.arrow(dice, forward, length, breadth, ink), middle)
    end.suggest(is_start, 1)
    end.sign, end.arrow = middle, forward
    return max(gap + length, plan.wall_width / 2)


def draw_sign(
    dice: Dice,
    picture: Floats,
    plan: Plan,
    colors: Palette,
    end: End,
    opening: Opening,
    is_start: bool,
    style: str,
) -> None:
    """Draws an arrow, a word, a figure or a dot outside an opening."""
    # An arrow or a word means the same in any colour.
    is_green = is_start if style == "dot" or dice.chance(0.5) else dice.chance(0.3)
    color = end_color(dice, end, is_green, colors, 11)
    outward, distance = opening.outward, plan.wall_width / 2
    if "arrow" in style:
        distance = draw_arrow(dice, picture, plan, end, outward, is_start, color)
    if "word" in style:
        text = dice.choice(START_WORDS if is_start else GOAL_WORDS)
        sprite = art.words(dice, text, max(5.5, plan.pitch * dice.log_uniform(0.45, 1.3)), color)
        if abs(outward[0]) > 0.7 and dice.chance(0.15):
            sprite = np.rot90(sprite, 1, (1, 2))
        end.suggest(is_start, 1)
    elif "figure" in style:
        size = plan.pitch * dice.log_uniform(1, 6)
        sprite = art.figure(dice, art.TRAVELLERS if is_start else art.TARGETS, size, colors.wall)
        if style == "figure":
            end.suggest(is_start, FIGURE_CERTAINTY)
    elif style == "dot":
        sprite = art.token(
            dice, dice.choice(["disc", "square"]), plan.pitch * dice.log_uniform(0.4, 2), color
        )
    else:
        return
    reach = float(np.abs(outward) @ floats(sprite.shape[2], sprite.shape[1])) / 2
    distance += reach + plan.pitch * dice.uniform(-0.05 if "word" in style else -0.35, 0.6)
    aside = outward[::-1] * floats(1, -1) * plan.pitch * dice.uniform(-0.5, 0.5)
    centre = end.centre + outward * distance + aside
    paste(picture, sprite, centre)
    end.sign = centre if end.sign is None else end.sign


def draw_ends(
    dice: Dice, picture: Floats, plan: Plan, colors: Palette, is_worksheet: bool
) -> list[End]:
    mark_styles = {"token": 4.5, "cell": 4 if plan.tiled else 1.5, "letter": 2.2, "figure": 1.7}
    sign_styles = {"": 4, "arrow": 3.4, "word": 2.4, "figure": 1.3, "dot": 0.7, "mark": 1.2}
    sign_styles |= {"arrow word": 0.6, "arrow figure": 0.6}
    if is_worksheet:
        sign_styles |= {"": 2.5, "mark": 0.4}
    mark_style, sign_style = dice.weighted(mark_styles), dice.weighted(sign_styles)
    ends, is_start = [], dice.chance(0.5)
    for opening in plan.openings:
        ends.append(End(opening.centre, is_opening=True))
        if sign_style == "mark":
            draw_mark(dice, picture, plan, colors, ends[-1], is_start, mark_style)
        elif sign_style:
            draw_sign(dice, picture, plan, colors, ends[-1], opening, is_start, sign_style)
        is_start = not is_start
        sign_style = sign_style if dice.chance(0.5) else dice.weighted(sign_styles)
    wanted = dice.weighted({0: 0.7, 2: 3, 5: 3.5, 8: 2.5})
    for spot in plan.spots[: max(0, wanted - len(ends))]:
        if all(
            np.hypot(*(spot - end.centre)) > (0.4 if len(ends) < 2 else 1.5) * plan.pitch
            for end in ends
        ):
            ends.append(End(spot))
            draw_mark(dice, picture, plan, colors, ends[-1], is_start, mark_style)
            is_start = not is_start
            mark_style = mark_style if dice.chance(0.4) else dice.weighted(mark_styles)
    return ends
