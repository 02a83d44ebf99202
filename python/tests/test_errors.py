import io
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import hedgerow
from hedgerow import InputError, LimitError, Maze, OutputError, UsageError

OPEN = np.zeros((3, 4), int)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: hedgerow.generate(algorithm="prym"), UsageError, "prim"),
        (lambda: hedgerow.generate(algoritm="prim"), TypeError, "did you mean 'algorithm'"),
        (lambda: hedgerow.generate(seed=-1), UsageError, "`seed` cannot be '-1'"),
        (lambda: hedgerow.generate(seed=1.5), UsageError, "whole number"),
        (lambda: hedgerow.generate(size=(1, 2, 3)), UsageError, "WxH"),
        (lambda: hedgerow.generate(size=10**6), LimitError, "too large"),
        (lambda: hedgerow.generate(braid=float("nan")), UsageError, "0 to 1"),
        (lambda: hedgerow.generate(mask="a\0b"), UsageError, "null"),
        (lambda: hedgerow.generate(mask=OPEN + 1, mask_text="a"), UsageError, "together"),
        (lambda: hedgerow.generate(shape="hex").to_array(), UsageError, "to_networkx"),
        (lambda: hedgerow.generate_batch(0), UsageError, "`count`"),
        (lambda: hedgerow.generate_batch(2**62), MemoryError, None),
        (lambda: hedgerow.generate_batch(2, mud=0.5), UsageError, "generate_mazes"),
        (lambda: hedgerow.generate_batch(9, size=2, unique=True), UsageError, "2 different"),
        (lambda: hedgerow.generate_batch(2, unique=True, ends="random"), UsageError, "same array"),
        (lambda: hedgerow.generate(shape="hex").with_ends(goal=(2, 3)), UsageError, "the id"),
        (lambda: Maze(OPEN, goal=np.where(np.eye(3, k=1))), UsageError, "argwhere"),
        (lambda: hedgerow.route(OPEN, (0, 0), np.where(np.eye(3, k=1))), UsageError, "argwhere"),
        (lambda: hedgerow.solve(hedgerow.generate(), diagonal="no"), TypeError, "True or False"),
        (lambda: hedgerow.analyze(hedgerow.solve(hedgerow.generate())), TypeError, "Solution"),
        (lambda: hedgerow.solve("###\nS E"), TypeError, r"read\(\)"),
        (lambda: Maze(OPEN + 0.5), InputError, "whole numbers"),
        (lambda: Maze([OPEN]), InputError, r"\(1, 3, 4\)"),
        (lambda: Maze([[]]), InputError, "holds nothing"),
        (lambda: Maze([[0], [0, 1]]), InputError, "differ in length"),
        (lambda: Maze(np.ma.masked_all((2, 2), int)), InputError, "filled"),
        (lambda: Maze(np.broadcast_to(0, (2**17, 2**17))), LimitError, "too large"),
        (lambda: Maze(OPEN.astype("u1"), wall=256), UsageError, "0 to 255"),
        (lambda: Maze(OPEN, costs=OPEN + 65537), InputError, r"costs\[0, 0\] is 65537"),
        (lambda: Maze(OPEN, costs=OPEN.T + 1), InputError, r"\(3, 4\)"),
        (
            lambda: Maze(OPEN, start=(3, 0)),
            UsageError,
            r"`start` \(3, 0\) is off the grid.*\(row, column\) from \(0, 0\) to \(2, 3\)",
        ),
        (lambda: Maze(OPEN, start=(-1, 0)), UsageError, r"\(-1, 0\) is not a position"),
        (lambda: Maze(OPEN + 1, goal=(0, 0)), UsageError, r"`goal` \(0, 0\) is in a wall"),
        (lambda: Maze(OPEN, start=3), UsageError, "^`start` needs a row and a column"),
        (lambda: Maze(OPEN, goal=[]), UsageError, "whole numbers"),
        (lambda: Maze(OPEN, start=(0.5, 1)), UsageError, "whole numbers"),
        (lambda: hedgerow.solve(OPEN, start=(0, 0)), InputError, "no goal"),
        (lambda: hedgerow.solve("maze.txt"), TypeError, r"read\(\)"),
        (lambda: hedgerow.solve(hedgerow.generate(), diagonal=True), UsageError, "tiles"),
        (lambda: hedgerow.read("missing.txt"), InputError, "missing.txt"),
        (lambda: hedgerow.read("Dear reader,\nhello.\n"), InputError, "no maze found"),
        (lambda: hedgerow.read("#S S E#\n"), InputError, "choose with `start`"),
        (lambda: hedgerow.read(b"x", from_="pixels"), InputError, "leave out `from_`"),
        (lambda: hedgerow.read("#S E#\n", encoding="latin1"), UsageError, "for bytes"),
        (lambda: hedgerow.generate(recipe="{}"), InputError, "no recipe"),
        (lambda: hedgerow.generate(recipe={"size": 3}), InputError, "no seed"),
        (lambda: hedgerow.generate(shape="hex", weave=1), UsageError, "with shape='square'"),
        (lambda: hedgerow.write(hedgerow.generate(), "a.txt", distances=True), UsageError, "svg"),
        (lambda: hedgerow.read("a\0b"), UsageError, "null"),
        (lambda: hedgerow.read(OPEN), TypeError, r"Maze\(array\)"),
        (lambda: hedgerow.Router(hedgerow.generate()), UsageError, "to_tiles"),
        (lambda: hedgerow.Router(OPEN).route((0, 0), (3, 2)), UsageError, r"to \(2, 3\)"),
        (lambda: hedgerow.route(OPEN, [(0, 0)] * 2, [(0, 0)] * 3), UsageError, "pair them"),
        (lambda: hedgerow.route(OPEN, [(0, 0), (1,)], (0, 0)), UsageError, "pairs"),
        (lambda: hedgerow.draw(OPEN, wall_color="teal-ish"), UsageError, "hex digits"),
        (lambda: hedgerow.write(OPEN, "no/folder.txt"), OutputError, "folder.txt"),
        (lambda: hedgerow.write(OPEN, "a\0b.txt"), UsageError, "null"),
        (lambda: hedgerow.write(OPEN, "maze.docx"), UsageError, "extension"),
        (lambda: hedgerow.write(OPEN, "maze.txt", look="lines"), UsageError, "for drawings"),
        (lambda: hedgerow.write(OPEN, io.StringIO(), format="png"), UsageError, "'wb'"),
    ],
)
def test_bad_input_says_the_cause_and_the_mend(call, error, words):
    with pytest.raises(error, match=words) as caught:
        call()
    assert not re.search(r"--[a-z]|X,Y|`hedgerow ", str(caught.value))


def test_an_error_has_its_place_and_crosses_to_another_process():
    Path("two.txt").write_text("#####\n#S E#\n#  S#\n#####\n")
    with pytest.raises(InputError, match=r"two\.txt: line 3, column 4") as caught:
        hedgerow.read("two.txt")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), copy.line, copy.column) == (InputError, str(caught.value), 3, 4)


def test_a_failed_write_leaves_the_older_file():
    Path("maze.txt").write_text("older")
    with pytest.raises(UsageError, match="cannot show a hex maze"):
        hedgerow.write(hedgerow.generate(shape="hex"), "maze.txt")
    assert Path("maze.txt").read_text() == "older"


def test_a_path_that_was_tampered_with_is_not_drawn():
    solution = hedgerow.solve(hedgerow.generate(seed=1).to_tiles())
    solution.path[3] = 9999
    with pytest.raises(UsageError, match="does not run through"):
        hedgerow.draw(solution)


def test_a_note_is_in_python_s_terms():
    with pytest.warns(hedgerow.Note, match="set with `start` and `goal`"):
        hedgerow.read("#####\n#   #\n#####\n")


def test_a_file_s_name_is_not_taken_for_a_position():
    Path("--start 1,2.txt").write_text("#####\n#S E#\n#####\n")
    with pytest.raises(UsageError, match=r"^--start 1,2\.txt: `start` \(0, 3\) is in a wall"):
        hedgerow.read("--start 1,2.txt", start=(0, 3))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: hedgerow.read("#S S E#\n"), "ambiguous"),
        (lambda: hedgerow.read("Dear reader,\nthis is prose.\n"), "no_maze"),
        (lambda: hedgerow.read(Path("no such file")), "cannot_read"),
        (lambda: hedgerow.generate(algorithm="prym"), "unknown_name"),
        (lambda: hedgerow.generate(braid=2), "bad_value"),
        (lambda: hedgerow.generate(size=10**6), "too_large"),
        (lambda: hedgerow.generate(size=4, cells=20), "conflict"),
        (lambda: hedgerow.solve(Maze(["S  "])), "no_ends"),
        (lambda: hedgerow.solve(OPEN, start=(9, 9), goal=(0, 0)), "bad_position"),
        (lambda: hedgerow.write(hedgerow.generate(shape="hex"), io.StringIO()), "cannot_hold"),
        (lambda: hedgerow.write(hedgerow.generate(), "no such folder/maze.txt"), "cannot_write"),
        (lambda: hedgerow.read("#S E#\n", index=3), "bad_value"),
        (lambda: Maze(OPEN + 7), "ambiguous"),
        (lambda: hedgerow.generate(shape="hex").to_array(), "cannot_hold"),
        # The package raises these itself.
        (lambda: Maze(OPEN + 0.5), "malformed"),
        (lambda: hedgerow.route(OPEN, (0, 0), (9, 9)), "bad_position"),
        (lambda: hedgerow.distances(OPEN, start=(0, 0), sources=[(1, 1)]), "conflict"),
    ],
)
def test_each_error_has_a_code_that_survives_pickling(call, code):
    with pytest.raises(hedgerow.Error) as raised:
        call()
    assert raised.value.code == code
    assert pickle.loads(pickle.dumps(raised.value)).code == code


@pytest.mark.parametrize("change", [{"size": [0, 0]}, {"floors": 0}, {"shape": "blob"}])
def test_a_bad_value_in_a_maze_file_is_an_input_error(change):
    file = io.StringIO()
    hedgerow.write(hedgerow.generate(3), file, format="json")
    with pytest.raises(InputError) as raised:
        hedgerow.read(json.dumps(json.loads(file.getvalue()) | change).encode())
    assert raised.value.code == "malformed"


@pytest.mark.filterwarnings("ignore::hedgerow.Note")
def test_an_ambiguous_file_raises_an_error_with_its_readings():
    text = "#######\n#S T E#\n# ### #\n#     #\n#######\n"
    with pytest.raises(InputError) as raised:
        hedgerow.read(text)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.code == "ambiguous"
    assert {4, 8} <= {reading["steps"] for reading in error.readings}
    for reading in error.readings:
        assert reading["preview"].startswith("#######\n")
        assert hedgerow.solve(hedgerow.read(text, **reading["options"])).steps == reading["steps"]
    assert hedgerow.solve(hedgerow.read(text, guess=True)).steps == error.readings[0]["steps"]
    assert InputError("damaged").readings == []
