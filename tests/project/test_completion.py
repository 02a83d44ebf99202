"""The man page and the completions, in the programs that read them."""

import subprocess
from pathlib import Path

import pytest

MADE = Path(__file__).parents[2] / "build/release/apps/cli"
CASES = [
    ("gen", ["generate"]),
    ("generate --sh", ["--shape"]),
    ("generate --shape h", ["hex"]),
    ("generate --algorithm b", ["backtracker", "binary-tree"]),
    ("solve maze.txt --algorithm b", ["bfs", "bidirectional"]),
    ("convert maze.txt --from pi", ["picture", "pixels"]),
]


def output(*words):
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return done.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [*CASES, ("generate --shape = t", ["triangle"]), ("generate --seed 1", [])],
)
def test_bash(typed, offered):
    script = 'source "$0"; COMP_WORDS=(hedgerow $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))'
    script += '; _hedgerow; echo "${COMPREPLY[@]}"'
    assert sorted(output("bash", "-c", script, MADE / "manual.bash", typed).split()) == offered


@pytest.mark.parametrize(("typed", "offered"), CASES)
def test_fish(typed, offered):
    script = 'source $argv[1]; complete -C "hedgerow $argv[2]"'
    lines = output("fish", "--no-config", "-c", script, MADE / "manual.fish", typed).splitlines()
    assert sorted(line.split("\t")[0] for line in lines) == offered


def test_zsh():
    # Its completion runs only in a terminal, so this shows what the script hands to it.
    script = (
        '_arguments() { print -rl -- "$@" }; words=(hedgerow generate --); CURRENT=3; source $0'
    )
    rules = output("zsh", "-f", "-c", script, MADE / "manual.zsh").splitlines()
    about = "lines (default), corridors, or outlines for a laser cutter"
    assert f"--look=[{about}]:LOOK:(lines corridors outlines)" in rules
    assert "-o[write here; the extension picks the format]:FILE:_files" in rules


def test_the_man_page_is_well_formed_and_its_examples_can_be_copied():
    page = output("man", "--warnings", "--local-file", MADE / "manual.man")
    assert "hedgerow generate --size 20x10 --seed 7 --solution" in page
    assert "'#1b5e20'" in page
