"""Times small jobs, where the call itself is much of the cost, against tcod and maze-dataset."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import tcod.path
from maze_dataset import MazeDataset, MazeDatasetConfig
from numpy.typing import NDArray

import hedgerow

ROWS, COLUMNS = 50, 80
ROUNDS = 9
# tcod needs integer weights. The ratio of these two is close to sqrt 2.
STRAIGHT, SLANTED = 408, 577

Array = NDArray[Any]
Position = tuple[int, int]


class Runner(NamedTuple):
    job: Callable[[], Sequence[Any]]
    answer: Callable[[Any], float] = float  # Converts a result for comparison. It is not timed.


def race(name: str, ours: Runner, theirs: Runner, tolerance: float = 1e-5) -> None:
    """Runs the two sides in turns, and compares their median times."""
    seconds: list[list[float]] = [[], []]
    for _ in range(ROUNDS):
        answers = []
        for runner, times in zip((ours, theirs), seconds, strict=True):
            began = time.perf_counter()
            results = runner.job()
            times.append((time.perf_counter() - began) / len(results))
            answers.append([runner.answer(result) for result in results])
        if not np.allclose(answers[0], answers[1], rtol=tolerance):
            raise SystemExit(f"{name}: the answers differ")
    own, peer = (1e6 * statistics.median(times) for times in seconds)
    print(f"{name:<44}{own:>9.1f} us{peer:>9.1f} us{peer / own:>8.1f}x")


def level(random: np.random.Generator) -> tuple[Array, list[Position]]:
    """Returns a map that is one fifth wall, and its connected floor tiles in random order."""
    walls = random.random((ROWS, COLUMNS)) < 0.2
    walls[ROWS // 2] = False
    reach = hedgerow.distances(walls, start=(ROWS // 2, 0))
    return walls, [(int(y), int(x)) for y, x in random.permutation(np.argwhere(reach < math.inf))]


def race_astar(name: str, costs: Array, floor: list[Position], *, diagonal: bool) -> None:
    """Each side prepares its map once. tcod cuts corners, so Hedgerow does too."""
    pairs = list(zip(floor[:200], floor[200:400], strict=True))
    maze = hedgerow.Maze(costs, weights=True)
    graph = tcod.path.SimpleGraph(cost=costs, cardinal=STRAIGHT, diagonal=SLANTED * diagonal)
    astar = tcod.path.AStar(costs, diagonal=math.sqrt(2) * diagonal)
    corners = "always" if diagonal else None

    def by_hedgerow(start: Position, goal: Position) -> Array:
        return hedgerow.solve(
            maze, start=start, goal=goal, algorithm="astar", cut_corners=corners
        ).path

    def by_pathfinder(start: Position, goal: Position) -> Any:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal)

    def by_astar(start: Position, goal: Position) -> Any:
        return [start, *astar.get_path(*start, *goal)]

    def cost_of(path: Any) -> float:
        steps = np.diff(path, axis=0)
        return float(np.hypot(*steps.T) @ costs[tuple(np.transpose(path[1:]))])

    def runner(search: Callable[[Position, Position], Any]) -> Runner:
        return Runner(lambda: [search(*pair) for pair in pairs], cost_of)

    race(f"{name} (tcod Pathfinder)", runner(by_hedgerow), runner(by_pathfinder))
    # tcod's AStar stops when it first sees the goal, so its path may be a little longer.
    race(f"{name} (tcod AStar)", runner(by_hedgerow), runner(by_astar), tolerance=0.2)


def race_turns(random: np.random.Generator, side: int = 501, changes: int = 5) -> None:
    """Each turn changes a few costs, and then searches for a goal within 6 tiles."""
    costs = random.integers(1, 4, (side, side), np.uint8)
    grid = hedgerow.Grid(np.zeros_like(costs), costs=costs)
    astar = tcod.path.AStar(costs, diagonal=math.sqrt(2))  # It reads `costs` in place.
    starts = random.integers(6, side - 6, (500, 2))
    turns = [
        (
            list(map(tuple, (start + random.integers(-6, 7, (changes, 2))).tolist())),
            int(random.integers(1, 4)),
            tuple(start.tolist()),
            tuple((start + random.integers(-6, 7, 2)).tolist()),
        )
        for start in starts
    ]

    def by_hedgerow(tiles: list[Position], cost: int, start: Position, goal: Position) -> Any:
        grid.set_cost(tiles, cost)
        return hedgerow.solve(grid, start=start, goal=goal, diagonal=True).path

    def by_tcod(tiles: list[Position], cost: int, start: Position, goal: Position) -> Any:
        for tile in tiles:
            costs[tile] = cost
        return astar.get_path(*start, *goal) or [start]

    # Later turns change the costs along a path, so only the ends of the paths are compared.
    def runner(play: Callable[..., Any]) -> Runner:
        return Runner(lambda: [play(*turn) for turn in turns], lambda path: sum(path[-1]))

    race(f"a turn on {side}x{side} (tcod AStar; target 2x)", runner(by_hedgerow), runner(by_tcod))


def race_sources(walls: Array, floor: list[Position]) -> None:
    groups = [floor[first : first + 50] for first in range(0, 1000, 50)]
    maze, costs = hedgerow.Maze(walls), (~walls).astype(np.uint8)
    reached = tuple(np.transpose(floor))

    def by_tcod(sources: list[Position]) -> Any:
        reach = tcod.path.maxarray(walls.shape)
        for source in sources:
            reach[source] = 0
        return tcod.path.dijkstra2d(reach, costs, 1, None, out=reach)

    def total(reach: Array) -> float:
        return float(reach[reached].sum())

    race(
        "50 sources, 80x50 (tcod dijkstra2d)",
        Runner(lambda: [hedgerow.distances(maze, sources=group) for group in groups], total),
        Runner(lambda: [by_tcod(group) for group in groups], total),
    )


def race_batch(count: int = 100) -> None:
    """The two libraries make different mazes, so only the numbers of passages are compared."""
    config = MazeDatasetConfig(name="bench", grid_n=9, n_mazes=count)

    def batch() -> list[Array]:
        return list(hedgerow.generate_batch(count, 9, ends="random", solution=True, threads=1))

    race(
        "solved 9x9 mazes (maze-dataset)",
        Runner(batch, lambda tiles: float((tiles != 1).sum() - 9 * 9)),
        Runner(lambda: MazeDataset.generate(config).mazes, lambda maze: maze.connection_list.sum()),
    )


def main() -> None:
    random = np.random.default_rng(1)
    walls, floor = level(random)
    even = (~walls).astype(np.uint8)
    uneven = even * random.integers(1, 10, walls.shape, np.uint8)
    print(f"\n{'for each call or maze':<44}{'Hedgerow':>12}{'peer':>12}")
    race_astar("8-way A*, 80x50", even, floor, diagonal=True)
    race_astar("weighted A*, 80x50", uneven, floor, diagonal=False)
    race_sources(walls, floor)
    race_turns(random)
    race_batch()


if __name__ == "__main__":
    main()
