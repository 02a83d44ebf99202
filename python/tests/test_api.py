"""A program written against 1.0 that uses every public name.

It must pass unchanged in every later release. Add to it; never edit it.
"""

import inspect
import io
import re
from pathlib import Path

import pytest

import hedgerow

WALLS = [[0, 0, 0], [1, 1, 0]]


def test_generating():
    maze = hedgerow.generate(
        size=(4, 3),
        seed=1,
        algorithm="growing-tree",
        pick="newest",
        shape="square",
        floors=2,
        weave=0.5,
        loops=1,
        braid=0.5,
        mud=0.1,
        ends="corners",
        difficulty="easy",
        first=2,
    )
    assert (maze.unit, maze.shape, maze.size, maze.floors) == ("cells", "square", (4, 3), 2)
    assert (maze.start, maze.goals, maze.read_as) == (0, [23], None)
    hedgerow.write(maze, "mazes.jsonl")
    assert hedgerow.generate(recipe="mazes.jsonl", index=1) == hedgerow.generate(**maze.recipe)
    assert hedgerow.generate(mask=[[1, 1], [0, 1]], seed=1) == hedgerow.generate(
        2, mask_cells="0.2.1.1", seed=1
    )
    assert "mask_cells" in hedgerow.generate(mask_text="A").recipe
    assert hedgerow.generate_batch(
        count=2, tiles=(7, 5), unique=True, solution=True, threads=1
    ).shape == (2, 5, 7)


def test_mazes():
    maze = hedgerow.Maze(
        array=WALLS, wall=1, start=(0, 0), goal=(1, 2), costs=[[1, 2, 3], [1, 1, 4]]
    )
    assert maze.to_tiles().to_array().tolist() == WALLS
    assert maze.to_costs().tolist() == [[1, 2, 3], [1, 1, 4]]
    assert maze.with_ends(start=(0, 1), goal=[(0, 0), (0, 2)]).goals == [(0, 0), (0, 2)]
    graph = maze.to_networkx()
    assert graph.graph == {"start": (0, 0), "goals": [(1, 2)]}
    assert graph.nodes[1, 2] == {"x": 2, "y": 1, "cost": 4}


def test_solving():
    found = hedgerow.solve(maze=WALLS, start=(0, 0), goal=(1, 2), algorithm="astar", diagonal=True)
    assert isinstance(found, hedgerow.Solution)
    assert (found.solved, found.cheapest, found.gave_up, found.algorithm) == (
        True,
        True,
        False,
        "astar",
    )
    assert (found.steps, found.cost, found.explored, found.maze.start) == (3, 3, 4, (0, 0))
    assert found.path.tolist() == [[0, 0], [0, 1], [0, 2], [1, 2]]
    assert found.summary.startswith("Shortest path: 3 steps.")
    assert hedgerow.distances(maze=WALLS, start=(0, 0), diagonal=False)[1].tolist() == [
        float("inf"),
        float("inf"),
        3,
    ]


def test_analyzing():
    found = hedgerow.analyze(maze=[[0, 0, 1, 0]], start=(0, 0), goal=(0, 3))
    assert isinstance(found, hedgerow.Analysis)
    assert (found.unit, found.cells, found.dead_ends, found.junctions) == ("tiles", 3, 2, 0)
    assert (found.loops, found.regions, found.perfect) == (0, 2, False)
    assert (found.diameter, found.diameter_exact, found.solution_steps, found.difficulty) == (
        1,
        True,
        None,
        None,
    )
    assert found.blockage == hedgerow.Blockage(
        unit="tiles", start_region=2, goal_region=1, walls_to_open=[(0, 2)]
    )


def test_routing():
    router = hedgerow.Router(tiles=WALLS, directions=4, expected_queries=2)
    route = router.route(start=(0, 1), goal=(1, 2))
    assert isinstance(route, hedgerow.Route)
    assert (route.length, route.path.tolist()) == (2, [[0, 1], [0, 2], [1, 2]])
    assert router.route((0, 0), (1, 0)) is None
    assert router.lengths(starts=[(0, 0)], goals=[(1, 2)], threads=1).tolist() == [3]
    assert hedgerow.route(tiles=WALLS, starts=[], goals=[], directions=8, threads=1).tolist() == []


def test_reading_and_writing():
    with pytest.warns(hedgerow.Note):
        maze = hedgerow.read(
            source="xxxx\nx  x\nxxxx\n", from_="text", wall="x", start=(1, 2), goal=(1, 1), index=1
        )
    assert maze.read_as["format"] == "text"
    text = io.StringIO()
    hedgerow.write(maze=maze, output=text, format="text")
    assert text.getvalue() == "####\n#ES#\n####\n"
    svg = hedgerow.draw(
        maze=hedgerow.generate(),
        solution=True,
        distances=True,
        look="corridors",
        cell_size=5,
        wall_width=1,
        wall_color="#123456",
        path_color="red",
        background="none",
    )
    assert isinstance(svg, hedgerow.Svg)
    assert "#123456" in svg
    hedgerow.write(maze, "maze.png", page="a5", dpi=20)
    assert Path("maze.png").read_bytes().startswith(b"\x89PNG")


def test_errors():
    assert re.fullmatch(r"\d+\.\d+\.\d+", hedgerow.__version__)
    for error in (hedgerow.UsageError, hedgerow.InputError, hedgerow.LimitError):
        assert {hedgerow.Error, ValueError} < set(error.__mro__)
    assert {hedgerow.Error, OSError} < set(hedgerow.OutputError.__mro__)
    assert (hedgerow.Error().line, hedgerow.Error().column) == (None, None)


def test_every_public_name_has_help_and_is_used_here():
    program = Path(__file__).read_text()
    for name in hedgerow.__all__:
        value = getattr(hedgerow, name)
        assert value.__doc__
        assert f"hedgerow.{name}" in program
        for member in vars(value) if inspect.isclass(value) else ():
            assert member.startswith("_") or f".{member}" in program
