"""Arrows and words, which say whether an end is the start or the goal."""

import math
from dataclasses import dataclass

import numpy as np

from . import art
from .dice import Dice, Floats, floats
from .masks import paste

START_WORDS = [*["START", "Start"] * 3, "start", "IN", "In", "ENTER", "Enter", "Entrance", "S"]
GOAL_WORDS = [
    *(form for word in ("finish", "end", "exit", "goal") for form in (word.upper(), word.title())),
    *("finish", "end", "OUT", "Out", "E"),
]


@dataclass
class Sign:
    """A word, or one end of an arrow."""

    centre: Floats
    is_start: bool
    is_lettered: bool


def arrow_signs(middle: Floats, arrow: Floats) -> list[Sign]:
    return [Sign(middle + arrow * 0.4, True, False), Sign(middle - arrow * 0.4, False, False)]


def fill_with_signs(dice: Dice, picture: Floats, ink: Floats) -> list[Sign]:
    """Covers a page with arrows or words. Mazes alone have too few of them to learn from."""
    signs: list[Sign] = []
    are_words, step = dice.chance(0.5), dice.randint(22, 36)
    cell = floats(1.6 * step, 0.6 * step) if are_words else floats(step, step)
    for row, column in np.ndindex(*(picture.shape[1:] // cell[::-1]).astype(int)):
        at = (floats(column, row) + 0.5) * cell + dice.offset(2)
        color = dice.choice([ink, ink, ink, dice.vivid()])
        if not are_words:
            angle = dice.choice([dice.randrange(4), dice.randrange(4), dice.uniform(0, 4)])
            forward = floats(math.cos(angle * math.pi / 2), math.sin(angle * math.pi / 2))
            length = dice.uniform(9, step - 5)
            breadth = min(length, dice.log_uniform(5.5, 20))
            paste(picture, art.arrow(dice, forward, length, breadth, color), at)
            signs += arrow_signs(at, forward * length)
            continue
        choices = dice.choice([START_WORDS, GOAL_WORDS, START_WORDS, GOAL_WORDS, art.CAPTIONS])
        height = dice.uniform(5.5, cell[1] - 4)
        paste(picture, art.words(dice, dice.choice(choices), height, color, cell[0] - 6), at)
        if choices is not art.CAPTIONS:
            signs.append(Sign(at, choices is START_WORDS, True))
    return signs
