"""Compares your own search and your own heuristic with Hedgerow's solvers."""

import math
from collections import deque

import hedgerow

Cell = tuple[int, int]


def my_search(maze: hedgerow.Maze) -> tuple[list[Cell], int]:
    """Searches breadth first. Returns the path and the number of cells discovered."""
    assert maze.start is not None
    came_from: dict[Cell, Cell] = {maze.start: maze.start}
    waiting = deque([maze.start])
    while (cell := waiting.popleft()) not in maze.goals:
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                waiting.append(neighbor)
    path = [cell]
    while path[-1] != maze.start:
        path.append(came_from[path[-1]])
    return path[::-1], len(came_from)


maze = hedgerow.generate(30, seed=1, percolate=0.2, goal="center")
path, explored = my_search(maze)
print(f"{'my search':14}{explored:5} explored  {hedgerow.check(maze, path)}")

rivals = hedgerow.compare(maze, ["bfs", "a*", "greedy"])
rivals["my heuristic"] = hedgerow.solve(maze, heuristic=lambda a, b: 2 * math.dist(a, b))
for name, solution in rivals.items():
    print(f"{name:14}{solution.explored:5} explored  {hedgerow.check(maze, solution)}")

hedgerow.write(maze, "my_search.svg", path=path)
