import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the real program, with keyword arguments as its options, and returns what it prints."""

    def run(*words, **options):
        for name, value in options.items():
            text = "x".join(map(str, value)) if isinstance(value, tuple) else str(value)
            words += ("--" + name.replace("_", "-"),) + (() if value is True else (text,))
        done = subprocess.run(["hedgerow", *words], capture_output=True, check=False)
        assert done.returncode in (0, 1), done.stderr
        return done.stdout

    return run
