"""The same options give what the command gives."""

import dataclasses
import io
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import hedgerow

KINDS = [
    {},
    {"size": (20, 7), "algorithm": "wilson", "loops": 3, "braid": 0.25, "mud": 0.1},
    {"tiles": (12, 9), "algorithm": "eller"},
    {"shape": "hex", "difficulty": "hard", "ends": "border"},
    {"shape": "circle", "size": 5, "ends": "center", "first": 3},
    {"size": "6x5", "floors": 2, "weave": 0.5, "algorithm": "growing-tree", "pick": "oldest"},
    {"mask_text": "Hi", "shape": "triangle"},
    {"size": 3, "mask_cells": "1.8"},
]


def written(maze, **options):
    file = io.BytesIO()
    hedgerow.write(maze, file, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_the_same_maze_and_figures(command, kind):
    maze = hedgerow.generate(seed=2**64 - 1, **kind)
    Path("maze.json").write_bytes(command("generate", seed=2**64 - 1, format="json", **kind))
    assert written(maze, format="json") == Path("maze.json").read_bytes()
    assert hedgerow.generate(**maze.recipe) == maze
    assert hedgerow.generate(recipe=maze.recipe) == maze
    assert hedgerow.generate(recipe=Path("maze.json")) == maze

    expected = json.loads(command("solve", "maze.json", json=True))
    solution = hedgerow.solve(maze)
    path = solution.path[:, ::-1] if solution.path.ndim == 2 else solution.path
    assert path.tolist() == expected["path"]
    for key in ("solved", "algorithm", "steps", "cost", "explored"):
        assert getattr(solution, key) == expected[key]

    expected = json.loads(command("analyze", "maze.json", json=True))
    assert hedgerow.read("maze.json").read_as == expected.pop("read_as")
    assert dataclasses.asdict(hedgerow.analyze(maze)) == expected | {"blockage": None}


@pytest.mark.parametrize("format", ["svg", "png", "pdf"])
def test_drawings_are_the_same(command, format):
    style = {
        "solution": True,
        "distances": True,
        "look": "corridors",
        "wall_color": "navy",
        "page": "a5",
    }
    expected = command("generate", seed=1, format=format, **style)
    assert written(hedgerow.generate(seed=1), format=format, **style) == expected


def test_a_batch_is_the_same_at_any_thread_count(command):
    options = {"size": (3, 2), "seed": 5, "first": 4, "unique": True, "algorithm": "wilson"}
    texts = command("generate", count=12, **options).decode().strip().split("\n\n")
    expected = [[[tile == "#" for tile in row] for row in text.splitlines()] for text in texts]
    for threads in (1, 3):
        assert np.array_equal(hedgerow.generate_batch(12, threads=threads, **options), expected)


def test_a_mask_is_the_same_from_a_file_or_an_array(command):
    Path("mask.txt").write_text("##..#\n#####\n.###.\n")
    expected = command("generate", mask="mask.txt", seed=1).decode()
    inside = np.array([[7, 7, 0, 0, 256], [1, 1, 1, 1, 1], [0, -1, 1, 1, 0]])
    for mask in ("mask.txt", Path("mask.txt"), inside):
        assert f"{hedgerow.generate(mask=mask, seed=1)}\n" == expected


def test_a_solution_prints_as_the_command_prints(command):
    command("generate", seed=1, mud=0.2, output="maze.txt")
    solution = hedgerow.solve(hedgerow.read("maze.txt"), algorithm="astar", diagonal=True)
    assert (
        f"{solution}\n" == command("solve", "maze.txt", algorithm="astar", diagonal=True).decode()
    )


def test_every_option_and_name_of_the_command_is_in_the_help(command):
    help_text = " ".join(
        function.__doc__
        for function in (
            hedgerow.generate,
            hedgerow.generate_batch,
            hedgerow.solve,
            hedgerow.draw,
            hedgerow.write,
        )
    )
    options = set(re.findall(r"--([a-z-]+) ", command("generate", "--help-all").decode()))
    for option in options - {"help", "color", "animate", "speed", "count"}:
        assert f"{option.replace('-', '_')}:" in help_text
    tables = command("list").decode().split("Formats")[0]
    for name in re.findall(r"^  ([\w-]+)", tables, re.MULTILINE):
        assert f'"{name}"' in help_text


@pytest.mark.parametrize(
    "search", [{}, {"algorithm": "astar", "cut_corners": "one"}, {"turn_cost": 2}]
)
@pytest.mark.parametrize("format", ["text", "svg", "gif"])
def test_what_a_search_explored_is_drawn_as_the_command_draws_it(command, search, format):
    hedgerow.write(hedgerow.generate(4, seed=1, loops=3), "maze.txt")
    command("solve", "maze.txt", "--explored", output="out", format=format, **search)
    maze = hedgerow.read(Path("maze.txt"))
    solution = pickle.loads(pickle.dumps(hedgerow.solve(maze, **search)))
    assert written(solution, explored=True, format=format) == Path("out").read_bytes()
    if not search:
        assert written(maze, explored=True, format=format) == Path("out").read_bytes()


def test_a_drawing_of_a_search_refuses_what_it_cannot_show():
    hedgerow.write(hedgerow.generate(4, seed=1), "maze.txt")
    maze = hedgerow.read(Path("maze.txt"))
    guided = hedgerow.solve(maze, heuristic=lambda *_: 0)
    hexes = hedgerow.generate(3, shape="hex")
    hedgerow.write(hedgerow.generate(6, seed=1), "maze.png")
    with pytest.warns(hedgerow.Note):
        in_pixels = hedgerow.solve(hedgerow.read(Path("maze.png")))
    for call, words in [
        (lambda: hedgerow.draw(in_pixels, explored=True), "to_cells"),
        (lambda: hedgerow.write([maze, maze], "two.jsonl", explored=True), "one search"),
        (lambda: hedgerow.write(hexes, "hex.txt", explored=True), "write svg, png, pdf or gif"),
        (lambda: hedgerow.draw(guided, explored=True), "no `heuristic`"),
        (lambda: hedgerow.draw(maze, explored=True, distances=True), "leave one out"),
        (lambda: hedgerow.draw(maze, explored=True, path="D"), "leave one out"),
        (lambda: hedgerow.write(maze, "maze.csv", explored=True), "csv cannot show"),
        (lambda: hedgerow.write(maze, "maze.txt", explored=True), "also an input"),
    ]:
        with pytest.raises(hedgerow.UsageError, match=words):
            call()
