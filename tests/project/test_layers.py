"""Includes point one way, as docs/architecture.md says."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYERS = [
    ["model"],
    ["generate", "solve"],
    ["analyze"],
    ["recipe"],
    ["draw", "formats", "picture"],
    ["io"],
]
RANK = {folder: rank for rank, folders in enumerate(LAYERS) for folder in folders}
CORE = [folder for folder in RANK if RANK[folder] <= RANK["recipe"]]


def includes(folder, opening):
    files = list((ROOT / folder).rglob("*.?pp"))
    assert files
    for file in files:
        for header in re.findall(rf'^#include {opening}([^">]+)', file.read_text(), re.MULTILINE):
            yield file, header


def test_includes_point_down():
    assert {folder.name for folder in (ROOT / "src").iterdir() if folder.is_dir()} == set(RANK)
    for folder, rank in RANK.items():
        for file, header in includes(f"src/{folder}", '"'):
            other = header.split("/")[0]
            assert other in ("hedgerow", folder) or RANK[other] < rank, (file, header)


def test_public_headers_include_only_each_other():
    for file, header in includes("include", '"'):
        assert header.startswith("hedgerow/"), file


def test_the_core_needs_only_the_standard_library_and_opens_no_file():
    for folder in CORE:
        for file, header in includes(f"src/{folder}", '["<]'):
            assert header not in (
                "hedgerow/io.hpp",
                "hedgerow/draw.hpp",
                "iostream",
                "fstream",
                "cstdio",
                "filesystem",
            ), file
        for file, header in includes(f"src/{folder}", "<"):
            # The processor's and the system's own headers are behind #if, with a portable branch.
            assert "." not in header or header in ("emmintrin.h", "sys/mman.h"), file
