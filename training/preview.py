"""Draws some scenes, each beside its labels, in one picture."""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image

from scenes import Scene, any_frame, scene
from scenes.dice import Dice, Floats, floats
from scenes.masks import Stencil, paint

SIZE = (160, 160)
COLUMNS, ROWS = 4, 6


def with_labels(drawn: Scene) -> Floats:
    """The outside is grey. A start is green, a goal is red, and an opening has blue added."""
    labels = np.stack([0.5 + drawn.inside / 2 - drawn.wall] * 3)
    for end in drawn.ends:
        disc = Stencil(SIZE).discs([end.centre], 4).mask()
        paint(labels, disc, floats(end.goal, end.start, end.is_opening))
    return np.concatenate([drawn.picture, labels], axis=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    dice = Dice(arguments.seed)
    rows = [
        [with_labels(scene(dice, any_frame(dice, SIZE))) for _ in range(COLUMNS)]
        for _ in range(ROWS)
    ]
    sheet = np.block(rows).clip(0, 1).transpose(1, 2, 0)
    Image.fromarray((sheet * 255).astype(np.uint8)).save(arguments.picture)


if __name__ == "__main__":
    main()
