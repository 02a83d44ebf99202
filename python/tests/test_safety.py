"""No lost file and no wrong result under default settings."""

import copy
import pickle
import warnings
from pathlib import Path

import numpy as np
import pytest

import hedgerow


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warnings.simplefilter("ignore", hedgerow.Note)


def assert_spared(file, write):
    before = Path(file).read_bytes()
    with pytest.raises(hedgerow.UsageError, match="also an input"):
        write()
    assert Path(file).read_bytes() == before


@pytest.mark.parametrize("file", ["set.jsonl", "set.npy", "set.adjacency"])
def test_a_set_is_replaced_only_by_all_of_its_mazes(file):
    hedgerow.write(hedgerow.generate_mazes(5, size=4, seed=1), file)
    second = hedgerow.read(file, index=2)
    with open(file, "rb") as stream:
        streamed = hedgerow.read(stream, index=2)
    solution = hedgerow.solve(second)
    copies = (copy.copy(second), copy.deepcopy(second), copy.deepcopy(solution))
    for one in (second, streamed, solution, second.to_tiles(), *copies):
        assert_spared(file, lambda one=one: hedgerow.write(one, file))
    assert_spared(file, lambda: hedgerow.write(second.with_ends(start=(1, 1)), file))
    mazes = list(hedgerow.read_each(file))
    assert_spared(file, lambda: hedgerow.write(mazes[1:], file))

    hedgerow.write([*mazes, hedgerow.generate(size=4, seed=9)], file)
    assert list(hedgerow.read_each(file))[:-1] == mazes


def test_a_set_is_not_replaced_by_mazes_that_have_lost_their_recipes():
    hedgerow.write(hedgerow.generate_mazes(3, size=4, seed=1), "set.jsonl")
    tiles = [maze.to_tiles() for maze in hedgerow.read_each("set.jsonl")]
    assert_spared("set.jsonl", lambda: hedgerow.write(tiles, "set.jsonl"))


def test_a_picture_is_not_replaced_by_what_was_made_from_it():
    hedgerow.write(hedgerow.generate(size=6, seed=1), "q.png")
    photo = hedgerow.read("q.png")
    for made in (
        hedgerow.solve(photo),
        photo.to_cells(),
        photo.with_ends(start=photo.start),
        hedgerow.generate(outline="q.png", cells=30),
    ):
        assert_spared("q.png", lambda made=made: hedgerow.write(made, "q.png"))


def test_a_plain_maze_is_solved_in_place():
    Path("m.txt").write_text("#####\n#S E#\n#####\n")
    hedgerow.write(hedgerow.solve(hedgerow.read("m.txt")), "m.txt")
    assert Path("m.txt").read_text() == "#####\n#S.E#\n#####\n"


def test_a_book_spares_its_class_list_and_takes_its_encoding():
    Path("class.csv").write_bytes("Łukasz\n".encode("cp1250"))
    Path("plan.toml").write_text("names = 'class.csv'\ncells = 60")
    with pytest.raises(hedgerow.InputError, match="encoding="):
        hedgerow.book("plan.toml", "a.pdf")
    assert_spared(
        "class.csv",
        lambda: hedgerow.book("plan.toml", "a.pdf", recipes="class.csv", encoding="cp1250"),
    )
    hedgerow.book("plan.toml", "a.pdf", encoding="cp1250")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("options", [{}, {"corridor_tiles": 2, "openings": True}])
def test_an_array_with_a_drawn_path_is_an_answer(options):
    mazes = hedgerow.generate_mazes(20, size=5, seed=1, braid=0.5, **options)
    solved = hedgerow.generate_batch(20, size=5, seed=1, braid=0.5, solution=True, **options)
    for maze, array in zip(mazes, solved, strict=True):
        for answer in (array, array.astype(float), array.tolist()):
            assert hedgerow.check(maze, answer)
            assert hedgerow.check(array, answer).optimal
        assert not hedgerow.check(maze, np.where(array == 2, 0, array))


@pytest.mark.parametrize("dtype", [np.uint8, np.int64, bool])
@pytest.mark.parametrize("wall", [0, 1])
def test_the_mazes_of_an_array_share_one_meaning(dtype, wall):
    walls = np.random.default_rng(1).random((60, 6, 6)) < 0.3
    walls[:, 0, 0] = walls[:, -1, -1] = False
    np.save("set.npy", (walls == wall).astype(dtype))
    mazes = list(hedgerow.read_each("set.npy"))
    assert len({maze.read_as["wall"] for maze in mazes}) == 1
    assert hedgerow.read("set.npy", index=60) == mazes[-1]


def test_a_maze_keeps_its_widths_and_its_openings():
    wide = hedgerow.generate(size=4, seed=1, corridor_tiles=2)
    moved = pickle.loads(pickle.dumps(wide.with_ends(start=(1, 1))))
    assert np.array_equal(moved.to_array(), wide.to_array())
    closed = hedgerow.read("+--+--+\n|S   E|\n+--+--+\n")
    assert hedgerow.draw(pickle.loads(pickle.dumps(closed))) == hedgerow.draw(closed)
