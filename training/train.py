"""Trains one of the networks on drawn scenes."""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset

import examples
import role_examples
from model import ARROW_X, ARROW_Y, GOAL, INVERTED, PITCH, SIGN, START, MazeNetwork, RoleNetwork
from scenes.dice import Floats


class Batches(IterableDataset):
    def __init__(self, batches: Iterator[list[Floats]]) -> None:
        self.batches = batches

    def __iter__(self) -> Iterator[list[Tensor]]:
        cv2.setNumThreads(1)
        return ([torch.from_numpy(field) for field in batch] for batch in self.batches)


class Muon:
    """Momentum with orthogonalised steps, as described by Keller Jordan (2024)."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.velocities = {weight: torch.zeros_like(weight) for weight in weights}

    def step(self, rate: float) -> None:
        for weight, velocity in self.velocities.items():
            velocity.lerp_(weight.grad, 0.08)
            matrix = weight.grad.lerp(velocity, 0.92).flatten(1)
            matrix = matrix / (matrix.norm() + 1e-12)
            for _ in range(4):
                square = matrix @ matrix.T
                matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
            weight.data.mul_(1 - rate * 0.03).sub_(matrix.view(weight.shape), alpha=rate)


def maze_losses(network: nn.Module, batch: list[Tensor]) -> dict[str, Tensor]:
    inputs, classes, detail_weight, targets, weights = batch
    logits, coarse = network(inputs.contiguous(memory_format=torch.channels_last))
    outside, floor, wall = logits.unbind(1)
    cross_entropy = functional.binary_cross_entropy_with_logits
    flags = cross_entropy(
        coarse[:, :PITCH], targets[:, :PITCH], weights[:, :PITCH], reduction="none"
    )
    pitch = functional.smooth_l1_loss(
        coarse[:, PITCH], targets[:, PITCH], reduction="none", beta=0.3
    )
    return {
        "outside": 0.3 * cross_entropy(outside - torch.logaddexp(floor, wall), classes[:, 0]),
        "floor": 2
        * cross_entropy(floor - torch.logaddexp(outside, wall), classes[:, 1], detail_weight[:, 0]),
        "ends": 5 * flags[:, :INVERTED].sum(1).mean(),
        "inverted": 0.25 * flags[:, INVERTED].mean(),
        "pitch": 0.25 * (pitch * weights[:, PITCH]).mean(),
    }


def role_losses(network: nn.Module, batch: list[Tensor]) -> dict[str, Tensor]:
    patches, places, roles, arrows = batch
    outputs = network(patches.contiguous(memory_format=torch.channels_last))
    logits = outputs[:, [START, GOAL]]
    role_errors = functional.binary_cross_entropy_with_logits(
        logits, roles[:, :, None].expand_as(logits), reduction="none"
    )
    arrow_errors = (outputs[:, [ARROW_X, ARROW_Y]] - arrows[:, :, None]) ** 2
    return {
        "sign": 0.2 * functional.cross_entropy(outputs[:, SIGN], places),
        "role": (role_errors.sum(1) * places).sum(1).mean(),
        "arrow": (arrow_errors.sum(1) * places).sum(1).mean(),
    }


@dataclass(frozen=True)
class Task:
    network: Callable[[], nn.Module]
    batches: Callable[[int], Iterator[list[Floats]]]
    losses: Callable[[nn.Module, list[Tensor]], dict[str, Tensor]]


TASKS = {
    "maze": Task(MazeNetwork, examples.batches, maze_losses),
    "role": Task(RoleNetwork, role_examples.batches, role_losses),
}


def train(network: nn.Module, task: Task, arguments: argparse.Namespace) -> None:
    kernels = [each for each in network.parameters() if each.ndim == 4]
    others = [each for each in network.parameters() if each.ndim < 4]
    muon, adam = Muon(kernels), torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0)
    batches = Batches(task.batches(arguments.seed))
    loader = DataLoader(
        batches, batch_size=None, num_workers=1, prefetch_factor=20, multiprocessing_context="fork"
    )
    totals: dict[str, float] = {}
    began = time.monotonic()
    for step, batch in zip(range(1, arguments.steps + 1), loader, strict=False):
        # The rate rises briefly, stays level, and falls in a line over the last part of the run.
        fall = (1 - step / arguments.steps) / arguments.decay
        rate = arguments.rate * min(step / 60, 1, fall + 0.02)
        parts = task.losses(network, batch)
        network.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        adam.param_groups[0]["lr"] = rate * 0.4
        adam.step()
        muon.step(rate)
        for name, value in parts.items():
            totals[name] = totals.get(name, 0) + value.item()
        if step % 250 == 0 or step == arguments.steps:
            report = ", ".join(f"{name} {total / 250:.4f}" for name, total in totals.items())
            print(f"step {step}, {time.monotonic() - began:.0f} s: {report}", flush=True)
            totals.clear()
            torch.save(network.state_dict(), arguments.checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=TASKS)
    parser.add_argument("checkpoint", type=Path, help="where to save the network")
    parser.add_argument("--resume", type=Path, help="a checkpoint to start from")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.01, help="the highest learning rate")
    parser.add_argument(
        "--decay", type=float, default=0.5, help="the share of steps with a falling rate"
    )
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    task = TASKS[arguments.network]
    network = task.network().to(memory_format=torch.channels_last)
    if arguments.resume:
        # A layer that is new, or whose shape has changed, starts afresh.
        shapes = {name: values.shape for name, values in network.state_dict().items()}
        saved = torch.load(arguments.resume).items()
        kept = {name: values for name, values in saved if shapes.get(name) == values.shape}
        network.load_state_dict(kept, strict=False)
    train(network, task, arguments)


if __name__ == "__main__":
    main()
