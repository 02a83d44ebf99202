"""Mazes given as a list of strings, and sizes given as rows and columns."""

import numpy as np
import pytest

import hedgerow

ROWS = [" S  ", " ###", " E  "]


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        tuple(ROWS),
        [row + "\r\n" for row in ROWS],
        [list(row) for row in ROWS],
        np.array(ROWS),
        np.array([list(row) for row in ROWS]),
    ],
)
def test_each_character_is_a_tile(rows):
    maze = hedgerow.Maze(rows)
    assert maze == hedgerow.Maze([[0] * 4, [0, 1, 1, 1], [0] * 4], start=(0, 1), goal=(2, 1))
    assert str(maze).split("\n") == ROWS
    assert hedgerow.solve(rows).steps == 4


def test_an_indent_and_spacing_are_tiles_too():
    maze = hedgerow.Maze(["  # # # #", "  # S E #", "  # # # #"])
    assert (maze.size, maze.start, maze.goals) == ((9, 3), (1, 4), [(1, 6)])


def test_the_other_arguments_apply():
    assert hedgerow.Maze(["S█.", "#%E"], wall="█%") == hedgerow.Maze(["S# ", " #E"])
    assert hedgerow.Maze(["  ", "# "], start=(0, 0), goal=(1, 1)) == hedgerow.Maze(["S ", "#E"])
    assert hedgerow.Maze(["S E"], costs=[[1, 7, 1]]) == hedgerow.Maze(["S7E"])
    assert hedgerow.Maze(["  ", "# "]).start is None


@pytest.mark.parametrize(
    ("rows", "arguments", "message"),
    [
        (["S  ", "#E"], {}, "row 1 has 2 tiles and the longest has 3"),
        (["S  ", "#xE"], {}, r"'x' at \(1, 1\) is not a tile"),
        (["S S", "##E"], {}, r"the S at \(0, 2\) is a second start"),
        (ROWS, {"wall": 1}, "give characters"),
        (ROWS, {"weights": True}, "array of numbers"),
    ],
)
def test_nothing_is_guessed(rows, arguments, message):
    with pytest.raises(hedgerow.Error, match=message):
        hedgerow.Maze(rows, **arguments)


def test_rows_and_cols_give_the_size():
    maze = hedgerow.generate(rows=5, cols=8, seed=1, algorithm="PRIM")
    assert maze == hedgerow.generate((8, 5), seed=1, algorithm="prim")
    assert hedgerow.generate(**maze.recipe) == maze
    assert hedgerow.generate_batch(2, rows=2, cols=3).shape == (2, 5, 7)
    with pytest.raises(hedgerow.UsageError, match="`rows` and `size`"):
        hedgerow.generate(4, rows=5)


@pytest.mark.parametrize(
    ("keyword", "advice"), [("width", "'cols'"), ("height", "'rows'"), ("solve", r"solve\(\)")]
)
def test_a_likely_keyword_points_to_the_right_one(keyword, advice):
    with pytest.raises(TypeError, match=advice):
        hedgerow.generate(**{keyword: 1})
