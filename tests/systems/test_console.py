"""The `hedgerow` on the PATH, in a terminal. Under Wine, that is a Windows console."""

import contextlib
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

termios = pytest.importorskip("termios", reason="Python has no pseudo-terminals on Windows")
fcntl = pytest.importorskip("fcntl")
COLOR = re.compile(r"\x1b\[[0-9;]*3[1-6]m")


def take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY)
    # A shell's background job inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def in_terminal(folder, *words, when=None, press=b"", **variables):
    """Returns what the terminal shows, and the exit code. Keys are pressed at the word `when`."""
    terminal, other_end = os.openpty()
    process = subprocess.Popen(
        ["hedgerow", *words],
        cwd=folder,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables,
        stdin=other_end,
        stdout=other_end,
        stderr=other_end,
        start_new_session=True,
        preexec_fn=take_terminal,
    )
    os.close(other_end)
    shown = b""
    # On Linux, the output ends with an error.
    with contextlib.suppress(OSError):
        while block := os.read(terminal, 4096):
            shown += block
            if when and when.encode() in shown:
                os.write(terminal, press)
                when = None
    code = process.wait()
    os.close(terminal)
    return shown.decode(), code


def test_line_art_and_messages_show_their_characters(tmp_path):
    shown, code = in_terminal(tmp_path, "generate", "--size", "3", "--format", "box")
    assert code == 0
    assert "┌──" in shown
    assert "été.txt" in in_terminal(tmp_path, "solve", "été.txt")[0]


def test_a_maze_is_in_color_unless_that_is_turned_off(tmp_path):
    assert COLOR.search(in_terminal(tmp_path, "generate")[0])
    assert not COLOR.search(in_terminal(tmp_path, "generate", NO_COLOR="1")[0])


def test_one_key_chooses_a_reading(tmp_path):
    Path(tmp_path, "m.txt").write_bytes(b"4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n")
    shown, code = in_terminal(tmp_path, "solve", "m.txt", "-o", "a.txt", when="stop", press=b"x2")
    assert code == 0
    assert re.search(r"path:\W+5\W+steps", shown)


def test_ctrl_c_leaves_the_old_file(tmp_path):
    Path(tmp_path, "old.jsonl").write_bytes(b"precious")
    words = ["generate", "--count", "900000000", "-o", "old.jsonl"]
    assert in_terminal(tmp_path, *words, when="900000000", press=b"\x03")[1] != 0
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"precious"]
