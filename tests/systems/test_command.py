"""What each operating system does in its own way. These tests need only the `hedgerow` on the PATH,
built with or without the optional libraries."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "data" / "stored"
MAZE = b"#####\n#S E#\n#####\n"
SOLVED = b"#####\n#S.E#\n#####\n"
NAMES = ["labyrinthe d'été.txt", "迷路 🧱.txt"]


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, code=0, **options):
    result = subprocess.run(["hedgerow", *words], capture_output=True, check=False, **options)
    assert result.returncode == code, result.stderr
    return result


def files():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("name", NAMES)
def test_file_names_may_be_in_any_script(name):
    Path("dossier à moi").mkdir()
    Path(name).write_bytes(MAZE)
    run("solve", name, "-o", f"dossier à moi/{name}")
    assert Path("dossier à moi", name).read_bytes() == SOLVED
    assert f"no {name}".encode() in run("solve", f"no {name}", code=2).stderr


def test_a_path_may_begin_with_a_slash(tmp_path):
    Path("maze.txt").write_bytes(MAZE)
    from_root = "/" + "/".join(tmp_path.parts[1:])
    assert run("solve", f"{from_root}/maze.txt").stdout.startswith(SOLVED)


def test_every_option_that_names_a_file_takes_accents():
    Path("forme é.txt").write_bytes(b"###\n###\n")
    Path("réponse").write_bytes(b"RR")
    Path("carte é.map").write_bytes(b"type octile\nheight 1\nwidth 3\nmap\n...\n")
    Path("requêtes").write_bytes(b"version 1\n0 a.map 3 1 0 0 2 0 2\n")
    for option in ["--mask", "--outline", "--solution-image"]:
        run("generate", option, "forme é.txt", "--seed", "1", "-o", "é.json")
    run("generate", "--recipe", "é.json", "--count", "2", "-o", "n°{}.json")
    assert [name for name in files() if name.startswith("n")] == ["n°1.json", "n°2.json"]
    run("check", "--path", "réponse", input=MAZE)
    run("route", "carte é.map", "requêtes")
    assert (
        b"also an input"
        in run("generate", "--mask", "forme é.txt", "-o", "forme é.txt", code=2).stderr
    )


def test_an_argument_may_be_in_any_script():
    text = MAZE.decode().replace("#", "ж").encode()
    report = run("solve", "--wall", "ж", "--json", input=text).stdout
    assert json.loads(report)["read_as"]["wall"] == "ж"


def test_standard_streams_carry_any_byte():
    # The array's header ends with a line feed, which a text stream would change.
    options = ["generate", "--seed", "1", "--format", "npy"]
    run(*options, "-o", "maze.npy")
    stored = Path("maze.npy").read_bytes()
    assert b"\n" in stored
    assert run(*options).stdout == stored
    assert run("convert", input=stored).stdout == run("convert", "maze.npy").stdout
    # In a text stream on Windows, byte 26 would end the input.
    assert run("convert", input=b"\x1a" + MAZE).stdout == MAZE


@pytest.mark.parametrize(
    ("codec", "name"),
    [
        ("cp437", "cp437"),
        ("cp1251", "windows-1251"),
        ("sjis", "shift_jis"),
        ("utf-16-be", "UTF-16BE"),
    ],
)
def test_a_named_encoding_is_converted(codec, name):
    wall = "ж" if codec == "cp1251" else "■"
    text = MAZE.decode().replace("#", wall).encode(codec)
    report = run("solve", "--encoding", name, "--json", input=text).stdout
    assert json.loads(report)["read_as"]["wall"] == wall


@pytest.mark.parametrize("name", ["klingon", "cp99", "utf-16x", "utf-8//IGNORE"])
def test_an_unknown_encoding_is_refused(name):
    assert b"cannot be" in run("solve", "--encoding", name, input=MAZE, code=2).stderr


def test_a_long_pipe_can_be_read_twice():
    # Past 64 MiB the bytes go to a temporary file. The last line makes the reader start again.
    row = b"#" + b" " * 8998 + b"#\n"
    wall = b"#" * 9000 + b"\n"
    text = wall + b"#SE" + row[3:] + row * 7600 + wall + b"The end\n"
    assert b"1 step" in run("solve", "--summary", input=text).stdout


def test_a_file_is_replaced_whole():
    Path("maze.txt").write_bytes(MAZE)
    Path("old.txt").write_bytes(b"precious" * 100)
    run("solve", "missing.txt", "-o", "old.txt", code=2)
    assert Path("old.txt").read_bytes() == b"precious" * 100
    run("solve", "maze.txt", "-o", "old.txt")
    assert Path("old.txt").read_bytes() == SOLVED
    assert files() == ["maze.txt", "old.txt"]


def test_a_killed_program_leaves_the_old_file():
    Path("old.txt").write_bytes(b"precious")
    words = ["hedgerow", "convert", "-o", "old.txt"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, bufsize=0) as process:
        # No pipe holds this much, so the program is reading, and has opened its output.
        process.stdin.write(b"#" * 4_000_000)
        process.kill()
    assert Path("old.txt").read_bytes() == b"precious"
    if sys.platform != "darwin":
        # Wine deletes the file a moment after the process has ended.
        deadline = time.monotonic() + 10
        while files() != ["old.txt"] and time.monotonic() < deadline:
            time.sleep(0.05)
        assert files() == ["old.txt"]


def test_an_input_is_not_replaced_by_less_than_it_holds():
    run("generate", "--count", "3", "-o", "set.jsonl")
    before = Path("set.jsonl").read_bytes()
    words = ["solve", "--index", "2", "-o", "./set.jsonl"]
    assert b"also an input" in run(*words, "set.jsonl", code=2).stderr
    with Path("set.jsonl").open("rb") as redirected:
        assert b"also an input" in run(*words, code=2, stdin=redirected).stderr
    assert Path("set.jsonl").read_bytes() == before


def test_each_failure_has_its_remedy():
    Path("folder").mkdir()
    assert b"make the folder" in run("generate", "-o", "missing/a.txt", code=2).stderr
    assert b"name a file" in run("generate", "-o", "folder", code=2).stderr
    assert files() == ["folder"]


def test_a_stored_recipe_gives_the_same_maze():
    for name in ["1.0/circle.json", "1.1/contour.json", "1.1/puzzle.json"]:
        stored = (STORED / name).read_bytes()
        Path("stored.json").write_bytes(stored)
        again = run("generate", "--recipe", "stored.json", "--format", "json").stdout
        assert json.loads(again)["passages"] == json.loads(stored)["passages"]


def test_svg_and_tiled_need_no_library():
    assert b"<svg" in run("generate", "--shape", "hex", "--format", "svg").stdout
    run("generate", "--seed", "1", "-o", "map.tmj")
    assert Path("hedgerow-tiles.png").read_bytes().startswith(b"\x89PNG")
    assert run("convert", "map.tmj").stdout == run("generate", "--seed", "1").stdout
