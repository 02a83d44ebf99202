"""The algorithms of the web page's lesson, as one program that needs no library.

The page shows the body of each algorithm, and uses the `step:` comments to light its lines.
"""

import random
from collections import deque
from collections.abc import Callable
from math import inf
from typing import TypeVar

# A cell is a number. They count from 0 at the top left, along each row in turn.
Cell = int
Priority = TypeVar("Priority", int, tuple[int, int, Cell])


class Maze:
    """Rows of `#` for rock, `~` for mud, `S` for the start and `E` for the goal."""

    def __init__(self, rows: list[str]) -> None:
        self.width = len(rows[0])
        self.symbols = "".join(rows)
        self.start = self.symbols.find("S")
        self.goal = self.symbols.find("E")
        self.visited: list[Cell] = []
        self.passages: list[tuple[Cell, Cell]] = []

    def neighbors(self, cell: Cell) -> list[Cell]:
        """Visit a cell, and return the open cells above, below, left and right of it."""
        self.visited.append(cell)
        around = [cell - self.width, cell + self.width, cell - 1, cell + 1]
        inside = [near for near in around if 0 <= near < len(self.symbols)]
        return [n for n in inside if self.distance(cell, n) == 1 and self.symbols[n] != "#"]

    def unseen(self, cell: Cell, seen: set[Cell]) -> list[Cell]:
        return [near for near in self.neighbors(cell) if near not in seen]

    def distance(self, a: Cell, b: Cell) -> int:
        """Return the steps from one cell to another if nothing were in the way."""
        return abs(a % self.width - b % self.width) + abs(a // self.width - b // self.width)

    def cost(self, cell: Cell) -> int:
        return 3 if self.symbols[cell] == "~" else 1

    def remove_wall(self, a: Cell, b: Cell) -> None:
        self.passages.append((a, b))

    def walk_back(self, came_from: dict[Cell, Cell]) -> list[Cell]:
        """Follow the arrows from the goal to the start, and return the path in forward order."""
        path = [self.goal]
        while path[-1] != self.start:
            path.append(came_from[path[-1]])
        return path[::-1]


def pop_lowest(frontier: dict[Cell, Priority]) -> Cell:
    """Remove the cell with the lowest priority. Of several, take the one that came first."""
    cell = min(frontier, key=frontier.__getitem__)
    del frontier[cell]
    return cell


def carve(maze: Maze, first: Cell, pick: Callable[[list[Cell]], Cell] = random.choice) -> None:
    stack = [first]  # step: begin
    seen = {first}  # step: begin
    while stack:  # step: end
        cell = stack[-1]
        options = maze.unseen(cell, seen)
        if options:
            near = pick(options)  # step: carve
            maze.remove_wall(cell, near)  # step: carve
            seen.add(near)  # step: add
            stack.append(near)  # step: add
        else:
            stack.pop()  # step: back


def bfs(maze: Maze) -> list[Cell]:
    frontier = deque([maze.start])  # step: begin
    came_from = {maze.start: maze.start}  # step: begin
    while frontier:
        cell = frontier.popleft()  # step: take
        if cell == maze.goal:  # step: goal
            return maze.walk_back(came_from)  # step: walk
        for near in maze.neighbors(cell):
            if near not in came_from:
                came_from[near] = cell  # step: add
                frontier.append(near)  # step: add
    return []  # step: end


def dfs(maze: Maze) -> list[Cell]:
    frontier = deque([maze.start])  # step: begin
    came_from = {maze.start: maze.start}  # step: begin
    while frontier:
        cell = frontier.pop()  # step: take
        if cell == maze.goal:  # step: goal
            return maze.walk_back(came_from)  # step: walk
        for near in maze.neighbors(cell):
            if near not in came_from:
                came_from[near] = cell  # step: add
                frontier.append(near)  # step: add
    return []  # step: end


def dijkstra(maze: Maze) -> list[Cell]:
    frontier = {maze.start: 0}  # step: begin
    cost = {maze.start: 0}  # step: begin
    came_from = {maze.start: maze.start}  # step: begin
    while frontier:
        cell = pop_lowest(frontier)  # step: take
        if cell == maze.goal:  # step: goal
            return maze.walk_back(came_from)  # step: walk
        for near in maze.neighbors(cell):
            paid = cost[cell] + maze.cost(near)
            if paid < cost.get(near, inf):
                cost[near], came_from[near] = paid, cell  # step: add
                frontier[near] = paid  # step: add
    return []  # step: end


def astar(maze: Maze) -> list[Cell]:
    frontier = {maze.start: (0, 0, 0)}  # step: begin
    cost = {maze.start: 0}  # step: begin
    came_from = {maze.start: maze.start}  # step: begin
    while frontier:
        cell = pop_lowest(frontier)  # step: take
        if cell == maze.goal:  # step: goal
            return maze.walk_back(came_from)  # step: walk
        for near in maze.neighbors(cell):
            paid = cost[cell] + maze.cost(near)
            if paid < cost.get(near, inf):
                cost[near], came_from[near] = paid, cell  # step: add
                guess = maze.distance(near, maze.goal)  # step: add
                frontier[near] = (paid + guess, guess, near)  # step: add
    return []  # step: end


if __name__ == "__main__":
    for search in (bfs, dfs, dijkstra, astar):
        example = Maze(["        ", "S ~~~~ E", "  ####  ", "        "])
        found = search(example)
        total = sum(map(example.cost, found[1:]))
        print(f"{search.__name__}: {len(found) - 1} steps, cost {total}")
