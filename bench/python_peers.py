"""Times solving a NumPy array, against SciPy and scikit-image."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array
from skimage.graph import MCP

import hedgerow

SIDE = 2001
START, GOAL = (1, 1), (SIDE - 2, SIDE - 2)
SEEDS = range(1, 6)
ROUNDS = 3
TARGET = 20

Array = NDArray[Any]


def with_hedgerow(walls: Array) -> Array:
    return hedgerow.solve(walls, start=START, goal=GOAL).path


def with_scipy(walls: Array) -> Array:
    """Runs breadth-first search, which is SciPy's fastest search, on a graph of the floor tiles."""
    floor = (walls == 0).ravel()
    tiles = np.flatnonzero(floor)
    node = np.empty(floor.size, np.int32)
    node[tiles] = np.arange(len(tiles), dtype=np.int32)
    # The outer wall keeps every neighbour within the array.
    neighbors = tiles[:, None] + np.array([-SIDE, -1, 1, SIDE])
    is_open = floor[neighbors]
    targets = node[neighbors[is_open]]
    firsts = np.zeros(len(tiles) + 1, np.int32)
    np.cumsum(is_open.view(np.uint8) @ np.ones(4, np.uint8), out=firsts[1:])
    graph = csr_array((np.ones(len(targets)), targets, firsts), shape=(len(tiles),) * 2)

    start, goal = (int(node[row * SIDE + column]) for row, column in (START, GOAL))
    before = memoryview(csgraph.breadth_first_order(graph, start)[1])
    nodes = [goal]
    while nodes[-1] != start:
        nodes.append(before[nodes[-1]])
    return np.column_stack(np.divmod(tiles[nodes[::-1]], SIDE))


def with_skimage(walls: Array) -> Array:
    search = MCP(np.where(walls, -1.0, 1.0), fully_connected=False)
    search.find_costs([START], [GOAL])
    return np.array(search.traceback(GOAL))


RUNNERS: list[Callable[[Array], Array]] = [with_hedgerow, with_scipy, with_skimage]


def race(mazes: list[Array]) -> list[float]:
    """Returns each runner's median time in seconds, averaged over the mazes. Runners take turns."""
    medians = []
    for walls in mazes:
        seconds: list[list[float]] = [[] for _ in RUNNERS]
        lengths = set()
        for _ in range(ROUNDS):
            for runner, times in zip(RUNNERS, seconds, strict=True):
                began = time.perf_counter()
                path = runner(walls)
                times.append(time.perf_counter() - began)
                lengths.add(len(path))
        if len(lengths) != 1:
            raise SystemExit(f"the runners disagree on the length: {sorted(lengths)}")
        medians.append([statistics.median(times) for times in seconds])
    return [statistics.mean(times) for times in zip(*medians, strict=True)]


def main() -> None:
    perfect = [hedgerow.generate(tiles=SIDE, seed=seed).to_array() for seed in SEEDS]
    braided = [hedgerow.generate(tiles=SIDE, seed=seed, braid=0.1).to_array() for seed in SEEDS]
    print(f"{'array':<24}{'Hedgerow':>10}{'SciPy':>10}{'skimage':>10}  against the faster")
    kinds: dict[str, list[Array]] = {
        "perfect, uint8": perfect,
        "perfect, int64": [walls.astype(np.int64) for walls in perfect],
        "perfect, Fortran order": [np.asfortranarray(walls) for walls in perfect],
        "10% braided, uint8": braided,
    }
    for name, mazes in kinds.items():
        own, *peers = seconds = race(mazes)
        ratio = min(peers) / own
        verdict = "met" if ratio >= TARGET else "MISSED"
        times = "".join(f"{1000 * value:>7.1f} ms" for value in seconds)
        print(f"{name:<24}{times}  {ratio:.1f}x (target {TARGET}x, {verdict})")


if __name__ == "__main__":
    main()
