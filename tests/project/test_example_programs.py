"""The Python programs in examples/ run, and do what they say."""

import runpy
from pathlib import Path

import numpy as np
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name: runpy.run_path(str(EXAMPLES / name))


def test_the_benchmark_s_sets_share_no_walls(run):
    names = run("benchmark.py")
    trained = {(row == 1).tobytes() for row in np.load("train.npy")}
    assert not trained & {(maze.to_array() == 1).tobytes() for maze in names["test"]}
    assert 20 < sum(map(bool, names["results"])) < 200


def test_the_monster_catches_the_hero_and_is_never_in_a_wall(run):
    names = run("roguelike.py")
    turns, body = names["turns"], names["body"]
    for turn in turns:
        walls = turn.walls.to_array()
        assert not any(walls[tile] for tile in {turn.hero, *body(turn.monster)})
    assert turns[-1].hero in body(turns[-1].monster)
    assert len({turn.walls for turn in turns}) > 3


def test_the_student_s_search_is_found_to_be_right(run, capsys):
    run("race.py")
    assert "no path is better" in capsys.readouterr().out.splitlines()[0]
    assert 'id="solution"' in Path("my_search.svg").read_text()
