"""Files, pickles and notebooks."""

import copy
import io
import os
import pickle
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import hedgerow

TEXT = "#####\n#S ~#\n# #E#\n#####\n"


def picture():
    file = io.BytesIO()
    hedgerow.write(hedgerow.generate(seed=1), file, format="png")
    with pytest.warns(hedgerow.Note, match="picture"):
        return hedgerow.read(file.getvalue())


def test_every_kind_of_source_gives_the_same_maze():
    odd_name = os.fsdecode(b"caf\xe9.txt")
    for name in ("maze.txt", odd_name):
        Path(name).write_text(TEXT)
    sources = [
        "maze.txt",
        Path("maze.txt"),
        odd_name,
        TEXT,
        TEXT.encode("utf-16"),
        bytearray(TEXT.encode()),
        io.StringIO(TEXT),
        io.BytesIO(TEXT.encode()),
    ]
    assert {str(hedgerow.read(source)) for source in sources} == {TEXT.strip()}


def test_an_open_file_gets_the_format_of_its_name_as_text_or_bytes():
    with tempfile.NamedTemporaryFile("w+", suffix=".svg") as text, open("a.pdf", "w+b") as binary:
        for file in (text, binary):
            hedgerow.write(hedgerow.read(TEXT), file)
            file.seek(0)
        assert (text.read(5), binary.read(4)) == ("<?xml", b"%PDF")


def test_routers_and_results_pickle():
    router = hedgerow.Router([[0, 0], [0, 0]], directions=4)
    route = router.route((0, 0), (1, 1))
    assert pickle.loads(pickle.dumps(router)).route((0, 0), (1, 1)) == route
    assert pickle.loads(pickle.dumps(route)) == route != router.route((1, 1), (0, 0))
    solution = hedgerow.solve(hedgerow.read(TEXT))
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert hedgerow.draw(solution, solution=False) == hedgerow.draw(solution.maze)


def test_a_loss_is_told():
    with pytest.warns(hedgerow.Note, match="mud"):
        hedgerow.write(hedgerow.read(TEXT), "maze.csv")


def test_pixels_stay_pixels():
    hedgerow.write(hedgerow.read(TEXT), "tiles.png", format="pixels")
    hedgerow.write(hedgerow.solve(hedgerow.read("tiles.png")), "solved.png")
    assert hedgerow.read("solved.png") == hedgerow.read(TEXT)


@pytest.mark.parametrize(
    "make",
    [
        lambda: hedgerow.generate(shape="circle", size=4, floors=2, mud=0.3),
        lambda: hedgerow.read(TEXT),
        lambda: hedgerow.Maze([[1]]),
        lambda: hedgerow.Maze([[0, 0, 0]], goal=[(0, 2), (0, 0)], costs=[[9, 1, 3]]),
        picture,
        lambda: picture().with_ends(start=hedgerow.solve(picture()).path[99]),
    ],
)
def test_a_maze_pickles_whole(make):
    maze = make()
    for other in (
        pickle.loads(pickle.dumps(maze)),
        pickle.loads(pickle.dumps(maze, 0)),
        copy.deepcopy(maze),
    ):
        assert (other, hash(other), other.recipe, other.read_as) == (
            maze,
            hash(maze),
            maze.recipe,
            maze.read_as,
        )


def test_a_released_pickle_still_opens():
    maze, solution, analysis = pickle.loads(
        (Path(__file__).parent / "data/1.0.pickle").read_bytes()
    )
    assert maze == solution.maze == hedgerow.generate(shape="hex", size=4, mud=0.3, seed=1)
    assert maze.recipe["seed"] == 1
    assert np.array_equal(solution.path, hedgerow.solve(maze).path)
    assert hedgerow.draw(solution) == hedgerow.draw(maze, solution=True)
    assert analysis == hedgerow.analyze(maze)


def test_a_pickle_of_release_1_1_still_opens():
    maze, check, analysis, router = pickle.loads(
        (Path(__file__).parent / "data/1.1.pickle").read_bytes()
    )
    assert maze == hedgerow.generate(outline="heart", shape="contour", cells=40, seed=1)
    assert (check.valid, check.fault) == (False, (2, "wall"))
    assert analysis.blockage.walls_to_open == [((3, 2), (3, 3))]
    assert router.route((0, 0), (2, 0)).length == 6


def test_a_pickle_of_release_1_2_still_opens():
    sums, level, room, grid, solution, router, error = pickle.loads(
        (Path(__file__).parent / "data/1.2.pickle").read_bytes()
    )
    assert sums == hedgerow.generate(5, sums="7x", seed=1)
    assert sums.recipe["sums"] == "7x"
    assert (level.recipe, level.to_tiles().size) == (None, (10, 10))
    assert level.rooms == [room]
    assert room == hedgerow.Room(corner=(0, 0), size=(2, 2), doors=[[(0, 1), (0, 2)]])

    assert np.asarray(grid).tolist() == [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]
    grid.set_wall((1, 1), False)
    assert (grid.cost((1, 1)), grid.cost((2, 0))) == (7, 300)

    assert solution.waypoints.tolist() == [[0, 0], [0, 2], [2, 3]]
    again = hedgerow.solve(solution.maze, algorithm="astar", diagonal=True, smooth=True)
    assert hedgerow.draw(solution, explored=True) == hedgerow.draw(again, explored=True)
    assert router.route((0, 0), (2, 3)).length == 5
    assert (type(error), error.code) == (hedgerow.InputError, "ambiguous")
    assert [reading["steps"] for reading in error.readings] == [3, 5]


def test_a_notebook_gets_a_drawing_unless_it_would_stall():
    def groups(shown):
        return {element.get("id") for element in ElementTree.fromstring(shown._repr_svg_()).iter()}

    maze = hedgerow.generate(shape="triangle", seed=1)
    assert groups(hedgerow.solve(maze)) - groups(maze) == {"solution"}
    assert "distances" in groups(hedgerow.draw(maze, distances=True))
    assert hedgerow.generate(size=300)._repr_svg_() is None
    assert hedgerow.solve(picture())._repr_png_().startswith(b"\x89PNG")


def test_no_way_through_is_a_result():
    solution = hedgerow.solve([[0, 1, 0]], start=(0, 0), goal=(0, 2))
    assert (bool(solution), solution.steps, solution.cost, solution.path.shape) == (
        False,
        None,
        None,
        (0, 2),
    )
    assert str(solution) == "S#E\nThere is no way from S to E (1 cells explored)."


def test_goals_are_ids_where_cells_are_not_square():
    maze = hedgerow.generate(shape="hex", seed=1).with_ends(start=5, goal=[6, 90])
    assert (maze.start, maze.goals, maze.recipe) == (5, [6, 90], None)


def test_a_maze_that_1_0_read_and_pickled_keeps_how_it_was_read():
    maze = pickle.loads((Path(__file__).parent / "data/1.0-read.pickle").read_bytes())
    assert (maze.start, maze.goals) == ((1, 1), [(1, 3)])
    assert maze.read_as == {
        "format": "text",
        "wall": "%",
        "floor": " ",
        "start": "marks",
        "goal": "marks",
    }
    assert pickle.loads(pickle.dumps(maze)).read_as == maze.read_as
