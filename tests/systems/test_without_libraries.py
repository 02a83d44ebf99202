"""Run this only with a `hedgerow` that was built without any of the optional libraries."""

import subprocess
from pathlib import Path

import pytest

TMX = (Path(__file__).parents[1] / "data" / "tiled" / "mud.tmx").read_bytes()


@pytest.mark.parametrize(
    ("line", "package"),
    [
        ("generate -o a.png --dpi 300", "libpng-dev"),
        ("generate -o a.pixels", "libpng-dev"),
        ("generate -o a.pdf --page a4", "libcairo2-dev"),
        ("generate -o a.gif", "libcgif-dev"),
        ("generate -o a.stl --marble 5", "libgeos-dev"),
        ("generate -o a.dxf", "libgeos-dev"),
        ("generate -o a.svg --look outlines", "libgeos-dev"),
        ("generate -o a.svg --outline-text Mia", "libpango1.0-dev"),
        ("generate --mask-text Mia", "libpango1.0-dev"),
        ("book -o a.pdf", "libcairo2-dev"),
        ("solve", "libpugixml-dev"),
    ],
)
def test_the_message_names_the_package(line, package, tmp_path):
    words = ["hedgerow", *line.split()]
    result = subprocess.run(words, input=TMX, cwd=tmp_path, capture_output=True, check=False)
    assert result.returncode == 2
    assert package in result.stderr.decode()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("line", ["--shape hex", "-o a.jpg", "--dpi 300"])
def test_advice_suggests_only_formats_that_work(line, tmp_path):
    words = ["hedgerow", "generate", *line.split()]
    advice = subprocess.run(words, cwd=tmp_path, capture_output=True, check=False).stderr.decode()
    assert "svg" in advice
    assert not [name for name in ["png", "pdf", "pixels", "stl"] if name in advice]


def test_solving_a_picture_does_not_suggest_png(tmp_path):
    maze = subprocess.check_output(["hedgerow", "generate", "--size", "8", "--seed", "1"])
    rows = maze.splitlines()
    pixels = [[0 if tile == ord("#") else 255 for tile in row for _ in range(12)] for row in rows]
    header = f"P5 {len(pixels[0])} {12 * len(rows)} 255\n".encode()
    (tmp_path / "a.pgm").write_bytes(header + b"".join(bytes(row) * 12 for row in pixels))
    words = ["hedgerow", "solve", "a.pgm", "--from", "picture", "--start=18,18", "--goal=186,186"]
    advice = subprocess.run(words, cwd=tmp_path, capture_output=True, check=True).stderr.decode()
    assert "--json" in advice
    assert "png" not in advice
