"""A program written against 1.0 that uses every public name.

It must pass unchanged in every later release. Add to it; never edit it.
"""

import inspect
import io
import re
from pathlib import Path

import numpy as np
import pytest
from matplotlib.figure import Figure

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


# Added in 1.1.


def test_encodings():
    data = "ЖЖЖЖ\nЖSEЖ\nЖЖЖЖ\n".encode("cp1251")
    with pytest.warns(hedgerow.Note):
        assert hedgerow.read(data, encoding="cp1251").read_as["wall"] == "Ж"


def test_alternatives():
    text = "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n"
    with pytest.warns(hedgerow.Note) as notes:
        others = hedgerow.read(text, guess=True).read_as["alternatives"]
    assert others == [{"options": {"start": (2, 0), "goal": (2, 3)}, "steps": 5}]
    assert "start=(2, 0) goal=(2, 3) gives 5 steps" in str(notes[-1].message)
    with pytest.warns(hedgerow.Note):
        assert hedgerow.solve(hedgerow.read(text, **others[0]["options"])).steps == 5


def test_cells_of_a_picture():
    maze = hedgerow.generate(size=(6, 5), seed=1)
    hedgerow.write(maze, "maze.png")
    with pytest.warns(hedgerow.Note):
        picture = hedgerow.read("maze.png")
    assert picture.read_as["cells"] == [6, 5]
    assert picture.to_cells() == maze


def test_outlines_and_puzzles():
    maze = hedgerow.generate(
        outline="heart", cells=60, algorithm="puzzle", level="easy", start="top", goal=(4, 5)
    )
    assert (maze.recipe["start"], hedgerow.generate(**maze.recipe)) == ("top", maze)
    assert len(maze.to_networkx().nodes[0]["polygon"]) >= 3
    analysis = hedgerow.analyze(maze)
    assert analysis.choices >= 2
    assert analysis.decoys >= 0
    assert hedgerow.generate(5, start=(1, 3), goal="bottom").start == (1, 3)
    assert "outline" in hedgerow.generate(outline_text="A", font="DejaVu Serif").recipe
    Path("block.txt").write_text("##\n##\n")
    for hidden in {"solution_text": "I"}, {"solution_image": "block.txt"}:
        recipe = hedgerow.generate(**hidden).recipe
        assert hedgerow.generate(recipe["size"], solution_cells=recipe["solution_cells"])


def test_books_and_labels():
    Path("plan.toml").write_text('count = 2\nsize = 5\npage = "6x9"\n')
    with pytest.warns(hedgerow.Note, match="24 to 828 pages"):
        hedgerow.book(plan="plan.toml", output="a.pdf", cover="c.pdf", recipes="r.jsonl")
    assert Path("c.pdf").read_bytes().startswith(b"%PDF")
    assert hedgerow.generate(recipe="r.jsonl", index=2) == hedgerow.read("r.jsonl", index=2)
    Path("plan.toml").write_text("\ncuont = 2\n")
    with pytest.raises(hedgerow.InputError, match="count") as raised:
        hedgerow.book("plan.toml", "a.pdf")
    assert raised.value.line == 2
    assert hedgerow.generate(seed=1, spell="24", decoy_labels="1,3") == hedgerow.generate(
        seed=1, trail=[2, 4], decoy_labels=[1, 3]
    )


def test_checking():
    maze = hedgerow.Maze(WALLS, start=(0, 0), goal=(1, 2))
    right = hedgerow.check(maze=maze, answer="RRD", unit="tiles", turn_cost=0.5)
    assert isinstance(right, hedgerow.Check)
    assert (right.valid, right.reached, right.optimal, right.fault) == (True, True, True, None)
    assert (right.steps, right.cost, right.best_cost, bool(right)) == (3, 3.5, 3.5, True)
    assert right.summary.startswith("Right")
    wrong = hedgerow.check(WALLS, [(0, 1), (1, 2)], start=(0, 1), goal=(1, 2), diagonal=True)
    assert wrong.fault == hedgerow.Fault(step=1, reason="corner")
    assert (wrong.fault.step, wrong.fault.reason) == (1, "corner")
    assert hedgerow.check(maze, "R DR", cut_corners="one")
    assert 'id="fault"' in hedgerow.draw(maze, path=[(0, 0), (1, 0)])
    hedgerow.write(maze, "attempt.txt", path="RD")
    assert Path("attempt.txt").read_text() == "S. \n#XE\n"


def test_moves_and_searches():
    maze = hedgerow.Maze([[1, 300, 1], [0, 0, 1]], weights=True, start=(0, 0), goal=(1, 2))
    assert (maze.neighbors((0, 2)), maze.cost((0, 1))) == ([(1, 2), (0, 1)], 300)
    events = []
    found = hedgerow.solve(maze, heuristic=lambda a, b: 0, visits=True, watch=events.append)
    assert (found.moves, found.turn_by_turn()[1]) == ("RRD", "Turn right and go 1")
    assert found.visited.tolist() == found.path.tolist()
    assert events[2] == hedgerow.Event(kind="frontier", position=(0, 1), came_from=(0, 0))
    assert (events[2].kind, events[2].position, events[2].came_from) == tuple(events[2])
    assert hedgerow.solve(maze, cut_corners="always").moves == "R DR"
    assert hedgerow.solve(maze, turn_cost=2, algorithm="dijkstra").cost == 304
    assert hedgerow.solve([[0, 0, 1, 0]], start=(0, 0), goal=(0, 3), nearest=True).steps == 1
    assert hedgerow.distances(maze, sources=[(0, 0), (1, 2)], cut_corners="never")[0, 2] == 1
    assert hedgerow.compare(maze, algorithms=["a*", "wall_follower"])["a*"].algorithm == "astar"
    assert found.to_image(tile_pixels=2).shape == maze.to_image(2).shape == (4, 6, 3)
    axes = Figure().subplots()
    assert maze.plot(ax=axes) is found.plot(axes)


def test_data_sets_and_game_maps():
    mazes = hedgerow.generate_mazes(
        count=3,
        size=5,
        unique_walls=True,
        split=(0, 50),
        min_steps=8,
        max_steps=20,
        percolate=0.1,
        unsolvable=0.5,
    )
    hedgerow.write(mazes, "set.jsonl")
    assert list(hedgerow.read_each(source="set.jsonl")) == mazes
    level = hedgerow.generate(
        4, rooms=1, room_size="2-3", openings=True, corridor_tiles=3, wall_tiles=2, watch=repr
    )
    assert (np.asarray(level).shape, level.start_tile, level.goal_tiles) == (
        (22, 22),
        (0, 3),
        [(21, 18)],
    )
    with pytest.warns(hedgerow.Note):
        assert hedgerow.read("1,2,3\n4,0,6\n7,8,900\n", weights=True).cost((2, 2)) == 900


def test_solids():
    maze = hedgerow.generate(4, seed=1)
    with pytest.warns(hedgerow.Note):
        hedgerow.write(maze, "maze.stl", marble=10, wall_height=8, base=3)
    assert Path("maze.stl").stat().st_size > 1000
    with pytest.warns(hedgerow.Note):
        assert 'id="lid"' in hedgerow.draw(maze, look="outlines", kerf=0.1)


def test_games_in_1_2():
    level = hedgerow.generate(8, seed=1, rooms=1).to_tiles()
    room: hedgerow.Room = level.rooms[0]
    assert min(room.size) >= 3
    grid = hedgerow.Grid(tiles=level, costs=np.ones((17, 17)))
    grid.set_wall(positions=room.doors[0], wall=True)
    grid.set_cost(positions=room.corner, cost=5)
    assert grid.is_wall(position=room.doors[0][0])
    assert (grid.cost(position=room.corner), grid.size) == (5, (17, 17))
    assert grid.neighbors(room.corner, diagonal=True) == grid.to_maze().neighbors(
        room.corner, diagonal=True
    )
    found = hedgerow.solve(
        grid, start=room.corner, goal=room.corner, unit_size=2, max_cost=9, smooth=True
    )
    assert found.has_path
    assert room.corner in found
    assert found.waypoints.tolist() == [list(room.corner)]
    assert found.to_array().shape == (17, 17)
    assert hedgerow.distances(grid, start=room.corner, unit_size=2, max_cost=0)[room.corner] == 0
    assert hedgerow.Router(WALLS, diagonal=False).route((0, 0), (1, 2)).length == 3
    assert hedgerow.route(WALLS, (0, 0), (1, 2), diagonal=False) == [3]
    hedgerow.release_search_memory()


def test_generating_in_1_2():
    assert hedgerow.generate(rows=3, cols=5, seed=1) == hedgerow.generate((5, 3), seed=1)
    assert hedgerow.generate_batch(2, rows=2, cols=3).shape == (2, 5, 7)
    (maze,) = hedgerow.generate_mazes(1, rows=5, cols=6, sums="7x", seed=1)
    assert (maze.size, maze.recipe["sums"]) == ((6, 5), "7x")
    assert "7</text>" in hedgerow.draw(maze)
    for keyword in "difficulty", "level":
        maze = hedgerow.generate(5, algorithm="puzzle", seed=1, **{keyword: "beginner"})
        assert maze.recipe["level"] == "beginner"


def test_rows_of_text_and_rooms_in_1_2():
    maze = hedgerow.Maze(["S  ", "##E"])
    assert maze == hedgerow.Maze(["S..", "XXE"], wall="X")
    assert np.asarray(hedgerow.Grid(["S  ", "##E"])).tolist() == WALLS
    assert hedgerow.solve(["S  ", "##E"], algorithm="BFS").to_array().tolist() == [
        [3, 2, 2],
        [1, 1, 4],
    ]
    assert hedgerow.check(maze, np.array([[3, 2, 2], [1, 1, 4]])).optimal
    assert hedgerow.solve(maze, max_cost=2).gave_up
    assert hedgerow.generate(3, seed=1, rooms=1, room_size=2).to_tiles().rooms == [
        hedgerow.Room(corner=(1, 1), size=(3, 3), doors=[[(1, 4)]])
    ]


def test_questions_in_1_2():
    text = "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n"
    with pytest.raises(hedgerow.InputError) as raised:
        list(hedgerow.read_each(text))
    assert raised.value.code == "ambiguous"
    with pytest.raises(hedgerow.InputError) as raised:
        hedgerow.read(text)
    likeliest = raised.value.readings[0]
    assert (likeliest["steps"], "S" in likeliest["preview"]) == (3, True)
    with pytest.warns(hedgerow.Note):
        (guessed,) = hedgerow.read_each(text, guess=True)
    with pytest.warns(hedgerow.Note):
        assert guessed == hedgerow.read(text, **likeliest["options"])


def test_drawing_a_search_in_1_2():
    found = hedgerow.solve(["########", "#  S E #", "########"], algorithm="bfs")
    hedgerow.write(found, "search.txt", explored=True)
    assert Path("search.txt").read_text() == "########\n#pfS.E #\n########\n"
    assert hedgerow.draw(found, explored=True) != hedgerow.draw(found)


def test_books_in_1_2():
    Path("plan.toml").write_bytes(b'title = "Caf\xe9"\ncount = 1\nsize = 4\npage = "4x6"\n')
    with pytest.raises(hedgerow.InputError):
        hedgerow.book("plan.toml", "a.pdf")
    hedgerow.book("plan.toml", "a.pdf", export="pictures", encoding="cp1252")
    assert {"puzzle-1.svg", "puzzle-1.png", "answer-1.svg", "answer-1.png"} <= {
        file.name for file in Path("pictures").iterdir()
    }
