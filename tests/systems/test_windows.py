"""Run this only with a `hedgerow` that was built for Windows."""

import subprocess

import pytest


@pytest.mark.parametrize("name", ["Period 3: maze.txt", "why?.txt"])
def test_a_name_that_windows_forbids_is_refused(name, tmp_path):
    words = ["hedgerow", "generate", "-o", name]
    result = subprocess.run(words, cwd=tmp_path, capture_output=True, check=False)
    assert result.returncode == 2
    assert b"use a name without" in result.stderr
    assert not list(tmp_path.iterdir())
