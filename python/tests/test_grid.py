"""Maps that change in place, and the options for games."""

import heapq
import io
import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hedgerow
from hedgerow import Grid, Maze, UsageError, solve

ROOM = ["S    ", "  #  ", "     ", "    E"]


def reference_cost(walls, costs, start, goal, size):
    """Dijkstra's algorithm in 8 directions, for a square traveller that cuts no corners."""

    def under(array, row, column):
        return array[row : row + size, column : column + size]

    def fits(row, column):
        block = under(walls, row, column)
        return min(row, column) >= 0 and block.shape == (size, size) and not block.any()

    if not fits(*start) or not fits(*goal):
        return "refused"
    waiting, done = [(0.0, start)], set()
    while waiting:
        cost, (y, x) = heapq.heappop(waiting)
        if (y, x) == goal:
            return cost
        if (y, x) in done:
            continue
        done.add((y, x))
        for row, column in np.ndindex(3, 3):
            to = (y + row - 1, x + column - 1)
            if fits(*to) and fits(y, to[1]) and fits(to[0], x):
                step = math.dist(to, (y, x)) * under(costs, *to).max()
                heapq.heappush(waiting, (cost + step, to))
    return None


def test_a_long_run_of_edits_and_searches_agrees_with_plain_code():
    random = np.random.default_rng(1)
    walls, costs = random.random((9, 12)) < 0.1, random.integers(1, 4, (9, 12))
    grid = Grid(walls, costs=costs)
    kept = []
    for turn in range(300):
        tiles = random.integers(0, walls.shape, (random.integers(0, 3), 2))
        if turn % 2:
            walls[tuple(tiles.T)] = new = random.random(len(tiles)) < 0.1
            grid.set_wall(tiles, new)
        else:
            costs[tuple(tiles.T)] = new = random.integers(1, 500)
            grid.set_cost(tiles.tolist(), new)
        start, goal = map(tuple, random.integers(0, walls.shape, (2, 2)).tolist())
        size = 1 + turn % 3 // 2
        expected = reference_cost(walls, costs, start, goal, size)
        if expected == "refused":
            with pytest.raises(UsageError):
                solve(grid, start=start, goal=goal, diagonal=True, unit_size=size)
            continue
        found = solve(grid, start=start, goal=goal, diagonal=True, unit_size=size)
        assert found.cost == pytest.approx(expected)
        kept.append((found, walls.copy(), costs.copy(), start))

    assert len(kept) > 100
    for found, old_walls, old_costs, start in kept:
        assert np.array_equal(found.maze, old_walls)
        assert np.array_equal(found.maze.to_costs(), old_costs)
        assert found.maze.start == start


def test_a_turn_copies_nothing():
    grid = Grid(np.zeros((200, 200)))
    solutions = []
    for column in range(1, 50):
        grid.set_cost((1, column), 5)
        solutions.append(solve(grid, start=(0, 0), goal=(0, column)))
        assert solutions[-1].moves == "R" * column
    assert len({id(found.maze._made.base) for found in solutions}) == 1


def test_a_search_does_not_see_a_change_made_while_it_runs():
    grid = Grid(["     "])
    found = solve(grid, start=(0, 0), goal=(0, 4), watch=lambda _: grid.set_wall((0, 3)))
    assert found.steps == 4
    assert str(found.maze) == "S   E"
    assert not solve(grid, start=(0, 0), goal=(0, 4))


def test_threads_can_search_while_another_changes_the_map():
    grid = Grid(np.zeros((60, 60)))
    column = [(row, 30) for row in range(60)]

    def work(turn):
        grid.set_cost(column, 1 + turn % 2)
        return solve(grid, start=(0, 0), goal=(59, 59)).cost

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(200))) == {118, 119}


def test_a_grid_goes_wherever_a_maze_does():
    grid = Grid(ROOM)
    before = grid.to_maze()
    grid.set_cost((0, 1), 7)
    grid.set_wall((0, 1))
    assert str(before) == "     \n  #  \n     \n     "
    assert hedgerow.draw(grid) == hedgerow.draw(grid.to_maze())
    assert hedgerow.analyze(grid).cells == 18
    assert np.asarray(grid).sum() == 2
    copy = pickle.loads(pickle.dumps(grid))
    copy.set_wall((0, 1), False)
    assert (copy.cost((0, 1)), grid.is_wall((0, 1))) == (7, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda grid: grid.set_wall([(0, 0), (4, 0)]), r"\(4, 0\) is off the grid"),
        (lambda grid: grid.set_wall((-1, 0)), "off the grid"),
        (lambda grid: grid.set_wall((0.5, 0)), "whole numbers"),
        (lambda grid: grid.set_wall(np.ones((4, 5), bool)), "argwhere"),
        (lambda grid: grid.set_wall(np.ones((2, 2), bool)), "argwhere"),
        (lambda grid: grid.set_wall(np.where(np.eye(2))), "argwhere"),
        (lambda grid: grid.set_wall((0, 0), 2), "True or False"),
        (lambda grid: grid.set_cost([(0, 0), (0, 1)], [2, 0]), "1 to 65535"),
        (lambda grid: grid.set_cost((0, 0), np.inf), "set_wall"),
        (lambda grid: grid.set_cost((0, 0), 2.5), "whole number"),
        (lambda grid: grid.set_cost([(0, 0), (0, 1)], [2, 2, 2]), "one for each"),
        (lambda grid: grid.is_wall((9, 9)), "outside"),
        (lambda grid: solve(grid, start=(0, 0)), "give both"),
        (lambda grid: hedgerow.draw(grid, solution=True), "with_ends"),
    ],
)
def test_a_bad_change_is_refused_and_changes_nothing(change, words):
    grid = Grid(ROOM)
    with pytest.raises(UsageError, match=words):
        change(grid)
    assert grid.to_maze() == Grid(ROOM).to_maze()


def test_a_solution_says_what_is_on_its_path():
    found = solve(["S #E", "    "])
    assert [(0, 99) in found, (1, 2) in found, np.array([0, 3]) in found] == [False, True, True]
    assert (0, 2) not in found
    assert found.to_array()[0, [0, 2, 3]].tolist() == [3, 1, 4]
    assert (found.to_array() > 1).sum() == found.steps + 1
    with pytest.raises(UsageError, match="row, column"):
        assert 0 in found

    shut = ["S #E"]
    assert (solve(shut).has_path, solve(shut, nearest=True).has_path) == (False, True)
    assert (0, 0) not in solve(shut)
    assert solve(shut).to_array().tolist() == [[3, 0, 1, 4]]
    hexes = solve(hedgerow.generate(5, shape="hex", seed=1))
    assert hexes.maze.start in hexes


def test_a_solution_at_a_closed_door_can_be_shown_and_stored():
    found = solve(Maze(ROOM), goal=(1, 2), nearest=True, smooth=True, diagonal=True)
    assert (found.solved, found.path[-1].tolist()) == (False, [1, 1])
    assert pickle.loads(pickle.dumps(found)) == found
    assert "closest place" in str(found)
    with pytest.raises(UsageError, match="in a wall"):
        solve(Maze(ROOM), goal=(1, 2))


def test_a_gif_repeats_the_search_with_its_options():
    found = solve(ROOM, goal=(2, 3), unit_size=2)
    plain, explored = io.BytesIO(), io.BytesIO()
    hedgerow.write(found, plain, format="gif")
    hedgerow.write(found, explored, format="gif", explored=True)
    assert plain.getvalue() == explored.getvalue()


def test_diagonal_means_the_same_everywhere():
    maze = Maze(ROOM)
    assert maze.neighbors((1, 1), diagonal=True) == [(0, 1), (2, 1), (2, 0), (1, 0), (0, 0)]
    for diagonal in (False, True):
        route = hedgerow.Router(maze, diagonal=diagonal).route(maze.start, maze.goals[0])
        assert route.length == pytest.approx(solve(maze, diagonal=diagonal).cost)
    with pytest.raises(UsageError, match="disagree"):
        hedgerow.Router(maze, directions=8, diagonal=False)
    with pytest.raises(UsageError, match="tiles"):
        hedgerow.generate(3).neighbors((0, 0), diagonal=True)


def test_rooms_stay_with_their_maze():
    level = hedgerow.generate(10, seed=3, rooms=3)
    for door in (door for room in level.rooms for door in room.doors):
        assert door[1] in level.neighbors(door[0])
    for maze in (level.with_ends(start=(1, 1)), level.to_tiles()):
        assert len(maze.rooms) == 3
        assert pickle.loads(pickle.dumps(maze)).rooms == maze.rooms
    assert level.with_ends(start=(1, 1)).to_tiles().rooms == level.to_tiles().rooms
