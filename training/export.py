"""Writes the weights that Hedgerow is built with, and the outputs that test them.

The weights are 16-bit little-endian words. The layers of the maze network come first, and then
those of the role network. Each layer has its kernel's side, its stride, and its
numbers of inputs and outputs. Its weights and then its biases follow, each as an exponent E and
signed integers to be divided by 2 to the power E. Normalisation and residual connections are
folded into the weights.
"""

import argparse
import math
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from model import (
    PATCH_SIDE,
    PITCH,
    Layer,
    MazeNetwork,
    Pointwise,
    RoleNetwork,
    input_planes,
)
from scenes import scene, worksheet_frame
from scenes.dice import Dice

ROOT = Path(__file__).resolve().parent.parent
TEST_SIZE = (96, 112)
TEST_SEED = 5


def folded(layer: Layer | Pointwise) -> tuple[Tensor, Tensor, int]:
    """Returns the kernel, the biases and the stride of one plain convolution."""
    if isinstance(layer, Pointwise):
        spare = -len(layer.bias) % 16
        kernel = functional.pad(layer.weight, (0, 0, 0, spare))[:, :, None, None]
        return kernel, functional.pad(layer.bias, (0, spare)), 1
    norm = layer.norm
    gain = norm.weight / (norm.running_var + norm.eps).sqrt()
    kernel = layer.convolution.weight * gain[:, None, None, None]
    if layer.residual:
        kernel[:, :, 1, 1] += torch.eye(len(kernel))
    return kernel, norm.bias - norm.running_mean * gain, layer.convolution.stride[0]


def fixed_point(values: Tensor) -> list[int]:
    exponent = math.floor(math.log2(32767 / values.abs().max()))
    return [exponent, *(values * 2**exponent).round().int().flatten().tolist()]


def weight_file(network: MazeNetwork, roles: RoleNetwork) -> bytes:
    layers = [layer for stage in network.down for layer in stage]
    for level in (2, 1, 0):
        layers += [network.narrow[level], network.up[level]]
        layers += [network.refine[level - 1]] if level > 0 else []
    words = []
    for layer in [*layers, network.classes, network.coarse, *roles.down, roles.roles]:
        kernel, biases, stride = folded(layer)
        words += [kernel.shape[2], stride, kernel.shape[1], kernel.shape[0]]
        words += fixed_point(kernel.permute(2, 3, 1, 0)) + fixed_point(biases)
    return np.array(words, "<i2").tobytes()


def write_test_data(network: MazeNetwork, roles: RoleNetwork, folder: Path) -> None:
    """Writes a scene. For dark and light walls, writes its planes and the roles at its middle."""
    dice = Dice(TEST_SEED)
    picture = scene(dice, worksheet_frame(dice, TEST_SIZE)).picture
    pixels = np.rint(picture * 255).astype(np.uint8).transpose(1, 2, 0)
    Image.fromarray(pixels).save(folder / "input.png")
    planes = []
    for invert in (False, True):
        inputs = functional.pad(torch.from_numpy(input_planes(picture, invert))[None], (8, 8, 8, 8))
        classes, coarse = (each[0] for each in network(inputs))
        planes.append(classes.softmax(0)[1:, 8:-8, 8:-8] * 255)
        planes.append(coarse[:PITCH, 2:-2, 2:-2].sigmoid() * 255)
        planes.append(coarse[PITCH, 2:-2, 2:-2] * 40 + 128)
        top, left = (side // 2 + 8 - PATCH_SIDE // 2 for side in TEST_SIZE)
        patch = inputs[:, :, top : top + PATCH_SIDE, left : left + PATCH_SIDE]
        planes.append(roles.probabilities(patch) * 255)
    levels = torch.cat([plane.flatten() for plane in planes]).round().clamp(0, 255)
    (folder / "outputs.bin").write_bytes(levels.byte().numpy().tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes both networks into the source tree.")
    parser.add_argument("maze", type=Path, help="a checkpoint of the maze network")
    parser.add_argument("role", type=Path, help="a checkpoint of the role network")
    arguments = parser.parse_args()
    network, roles = MazeNetwork().eval(), RoleNetwork().eval()
    network.load_state_dict(torch.load(arguments.maze))
    roles.load_state_dict(torch.load(arguments.role))
    with torch.no_grad():
        (ROOT / "src/read/picture/network_weights.bin").write_bytes(weight_file(network, roles))
        write_test_data(network, roles, ROOT / "tests/data/network")


if __name__ == "__main__":
    main()
