"""Builds a training set and a test set that share no walls, and scores a toy model."""

import numpy as np

import hedgerow


def toy_model(maze: hedgerow.Maze) -> list[tuple[int, int]] | None:
    """Steps to the unvisited neighbour nearest to the goal, and gives up at a dead end."""
    assert maze.start is not None
    path, goal = [maze.start], maze.goals[0]
    while path[-1] != goal:
        ahead = [cell for cell in maze.neighbors(path[-1]) if cell not in path]
        if not ahead:
            return None
        path.append(min(ahead, key=lambda cell: int(np.abs(np.subtract(cell, goal)).sum())))
    return path


train = hedgerow.generate_batch(
    2000, 5, seed=1, algorithm="wilson", ends="random", split=(0, 90), solution=True
)
test = hedgerow.generate_mazes(
    200, 5, seed=2, algorithm="wilson", ends="random", split=(90, 100), min_steps=6, unsolvable=0.1
)
np.save("train.npy", train)
hedgerow.write(test, "test.jsonl")

results = [hedgerow.check(maze, toy_model(maze)) for maze in hedgerow.read_each("test.jsonl")]
print(f"{sum(map(bool, results))} of {len(results)} right")
