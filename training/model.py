"""The two networks, and the planes that they read. src/read/picture/ has their C++ twins."""

from itertools import pairwise

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scenes.dice import Floats

# The channels at 1/2, 1/4, 1/8 and 1/16 of the picture's size, and the layers that follow the
# one that halves the size.
WIDTHS = (16, 32, 48, 80)
DEPTHS = (1, 2, 3, 4)

# Each pixel is outside the maze, floor or wall.
CLASSES = 3
# These outputs have a quarter of the picture's size. `inverted` says that the walls are lighter
# than the floor. `pitch` is log2 of the distance between corridors, in units of BEST_PITCH.
OPENING, MARK, INVERTED, PITCH = range(4)
BEST_PITCH = 12

# The role network sees a square with an end in its middle, and has outputs for places in a grid.
PATCH_SIDE = 96
PLACE_STEP = 16
# `sign` says that the end's arrow, word or mark is at this place, and the others say what it means.
# The arrow's direction is only an aid to training, and the program does not use it.
SIGN, START, GOAL, ARROW_X, ARROW_Y = range(5)

CONTRAST_WINDOW = 33
CONTRAST_FLOOR = 0.015


def input_planes(picture: Floats, invert: bool) -> Floats:
    """Returns brightness, local contrast and two colour differences.

    The network finds dark walls only, so the brightness is inverted for a maze with light walls.
    """
    red, green, blue = picture
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue

    def mean(plane: Floats) -> Floats:
        window = (CONTRAST_WINDOW, CONTRAST_WINDOW)
        return np.asarray(cv2.blur(plane, window, borderType=cv2.BORDER_REPLICATE), np.float32)

    detail = brightness - mean(brightness)
    contrast = detail / (mean(np.abs(detail)) + CONTRAST_FLOOR) / 2
    sign = -1 if invert else 1
    planes = [
        sign * (brightness * 2 - 1),
        sign * contrast,
        (red - brightness) * 3,
        (blue - brightness) * 3,
    ]
    return np.stack(planes).astype(np.float32)


class Layer(nn.Module):
    """A normalised convolution and a rectifier. It adds its input if the shapes allow."""

    def __init__(self, inputs: int, outputs: int, halves: bool = False) -> None:
        super().__init__()
        side, stride = (4 if inputs < 8 else 3, 2) if halves else (3, 1)
        self.convolution = nn.Conv2d(inputs, outputs, side, stride, 1, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)
        self.residual = not halves
        if self.residual:
            nn.init.constant_(self.norm.weight, 0.1)

    def forward(self, planes: Tensor) -> Tensor:
        result = self.norm(self.convolution(planes))
        return functional.relu(result.add_(planes) if self.residual else result, inplace=True)


class Pointwise(nn.Linear):
    """A 1x1 convolution. As a matrix product, it keeps the channels last, which is much faster."""

    def forward(self, planes: Tensor) -> Tensor:
        return super().forward(planes.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class MazeNetwork(nn.Module):
    """A U-Net that returns the logits of the classes, and the coarse outputs."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            nn.Sequential(Layer(inputs, width, True), *(Layer(width, width) for _ in range(depth)))
            for (inputs, width), depth in zip(pairwise((4, *WIDTHS)), DEPTHS, strict=True)
        )
        self.narrow = nn.ModuleList(Pointwise(wide, width) for width, wide in pairwise(WIDTHS))
        self.up = nn.ModuleList(Layer(width, width) for width in WIDTHS[:-1])
        self.refine = nn.ModuleList(Layer(width, width) for width in WIDTHS[1:-1])
        self.classes = Pointwise(WIDTHS[0], CLASSES * 4)
        self.coarse = Pointwise(WIDTHS[1], PITCH + 1)
        with torch.no_grad():
            self.coarse.bias[:INVERTED] = -4

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        levels = []
        for stage in self.down:
            planes = stage(planes)
            levels.append(planes)
        for level in (2, 1, 0):
            below = functional.interpolate(self.narrow[level](levels[level + 1]), scale_factor=2)
            levels[level] = self.up[level](levels[level] + below)
            if level > 0:
                levels[level] = self.refine[level - 1](levels[level])
        count, _, height, width = levels[0].shape
        quarters = self.classes(levels[0]).unflatten(1, (CLASSES, 2, 2)).permute(0, 1, 4, 2, 5, 3)
        return quarters.reshape(count, CLASSES, 2 * height, 2 * width), self.coarse(levels[1])


class RoleNetwork(nn.Module):
    """Tells whether an end is the start or the goal."""

    def __init__(self) -> None:
        super().__init__()
        layers = [Layer(4, 16, True)]
        for inputs in (16, 32, 32):
            layers += [Layer(inputs, 32, True), Layer(32, 32)]
        self.down = nn.Sequential(*layers)
        self.roles = Pointwise(32, ARROW_Y + 1)

    def forward(self, patches: Tensor) -> Tensor:
        return self.roles(self.down(patches)).flatten(2)

    def probabilities(self, patches: Tensor) -> Tensor:
        """Returns those of the start and of the goal, from the places where the sign may be."""
        outputs = self(patches)
        return (outputs[:, [START, GOAL]].sigmoid() * outputs[:, [SIGN]].softmax(2)).sum(2)
