"""What the manual shows is true: its commands and Python run, and its C++ is that of examples/."""

import json
import re
import subprocess
import warnings
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]
PAGES += sorted((ROOT / "docs").glob("*.md"))
COMMANDS = [
    "menu",
    "generate",
    "solve",
    "check",
    "compare",
    "analyze",
    "convert",
    "route",
    "book",
    "list",
]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def shell(line):
    done = subprocess.run(line, shell=True, input="", capture_output=True, text=True, check=False)
    assert done.returncode == 0, (line, done.stderr)
    return done.stdout


@pytest.fixture(autouse=True)
def readers_own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shell("hedgerow generate --seed 1 -o maze.txt")
    shell("hedgerow solve maze.txt -o solved.txt")
    shell("hedgerow generate --seed 1 --format png -o photo.jpg")
    Path("costs.csv").write_text("1,500,1\n2,0,1\n1,1,7\n")
    Path("class.txt").write_text("Fox\nOwl\n")
    Path("arena.map").write_text("type octile\nheight 1\nwidth 3\nmap\n...\n")
    Path("arena.map.scen").write_text("version 1\n0\tarena.map\t3\t1\t0\t0\t2\t0\t2\n")


@each_page
def test_commands_run(page):
    for block in blocks(page, "sh"):
        for line in block.replace("scripts/run", "hedgerow").splitlines():
            if line.startswith(("hedgerow", "for ")):
                shell(line)


@each_page
def test_python_runs(page):
    names = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        for block in blocks(page, "python"):
            exec(block, names)


@each_page
def test_cpp_and_cmake_come_from_files_that_are_built(page):
    def flush_left(text):
        return re.sub(r"^ +", "", text, flags=re.MULTILINE)

    files = [*ROOT.glob("examples/**/*.*"), *ROOT.glob("src/**/*.?pp")]
    sources = [
        flush_left(file.read_text()) for file in files if file.suffix in (".cpp", ".hpp", ".txt")
    ]
    for block in blocks(page, "cpp") + blocks(page, "cmake"):
        assert any(flush_left(block) in source for source in sources), block


@each_page
def test_links_and_paths_lead_somewhere(page):
    text = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
    for path in re.findall(
        r"`((?:src|apps|tests|include|python|scripts|examples|cmake)/[\w/.-]*)`", text
    ):
        assert (ROOT / path).exists(), path


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_s_example_runs_and_its_options_are_in_the_manual(command):
    help_text = shell(f"hedgerow {command} --help-all")
    for example in help_text.split("Examples:")[1].strip().splitlines():
        shell(example)
    manual = " ".join(page.read_text() for page in PAGES)
    for option in re.findall(r"^  (--[a-z-]+)", help_text, re.MULTILINE):
        assert re.search(rf"{option}(?![\w-])", manual), option


def test_the_example_of_compare_makes_its_point():
    (block,) = [one for one in blocks(ROOT / "docs/classroom.md", "sh") if "slide.png" in one]
    *_, generate, compare = block.splitlines()
    shell(generate)
    bfs, dfs, astar = json.loads(shell(compare.replace("-o slide.png", "--json")))
    assert (bfs["steps"], dfs["steps"], astar["steps"]) == (22, 74, 22)
    assert astar["explored"] < min(dfs["explored"], 0.51 * bfs["explored"])
