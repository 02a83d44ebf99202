"""Includes point one way, and only front ends word messages, as docs/architecture.md says."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYERS = [
    ["core/base"],
    ["core/model"],
    ["core/outline", "core/generate", "core/solve"],
    ["core/analyze"],
    ["core/recipe"],
    ["core/puzzle.cpp"],
    ["platform"],
    ["encoding"],
    ["draw", "read/picture", "read/text"],
    ["solid"],
    ["formats"],
    ["answers", "io"],
    ["silhouette"],
    ["options"],
    ["book"],
    ["jobs"],
]
RANK = {folder: rank for rank, folders in enumerate(LAYERS) for folder in folders}
FRONT_ENDS = ["apps/cli", "apps/web/binding", "python/binding"]


def sources(folder, pattern="*.?pp"):
    files = list((ROOT / folder).rglob(pattern))
    assert files
    return files


def includes(folder, opening, pattern="*.?pp"):
    for file in sources(folder, pattern):
        for header in re.findall(rf'^#include {opening}([^">]+)', file.read_text(), re.MULTILINE):
            yield file, header


def layer_of(path):
    """Includes of the core's headers leave out `core/`."""
    [layer] = [name for name in RANK if path.startswith((name, name.removeprefix("core/")))]
    return layer


def test_includes_point_down():
    for file, header in includes("src", '"'):
        layer = layer_of(file.relative_to(ROOT / "src").as_posix())
        if not header.startswith("hedgerow/"):
            assert layer_of(header) == layer or RANK[layer_of(header)] < RANK[layer], (file, header)


def test_public_headers_include_only_each_other():
    for file, header in includes("include", '"'):
        assert header.startswith("hedgerow/"), file


def test_commands_leave_the_work_to_jobs():
    for file in sources("apps/cli/commands"):
        # The menu is a small program of its own, written against the library.
        if file.name != "menu.cpp":
            work = r"\b(load|read|generate|solve|distances|analyze|check_answer|Router)\("
            assert not re.search(work, file.read_text()), file


def test_only_the_command_speaks_of_flags():
    for folder in ["src", *FRONT_ENDS[1:]]:
        for file in sources(folder):
            code = re.sub(r"^\s*//.*|'\\?.'", "", file.read_text(), flags=re.MULTILINE)
            for text in re.findall(r'"(?:[^"\\\n]|\\.)*"', code):
                assert not re.search(r'(?<![a-z-])--[a-z]|^"--"$|[ "]-o |`hedgerow ', text), (
                    file,
                    text,
                )


def test_only_the_shape_table_knows_the_circle():
    # A book's title page is decorated with one.
    knowing = {
        file.name
        for folder in ["src", *FRONT_ENDS]
        for file in sources(folder)
        if re.search(r'Shape::circle|"circle"', file.read_text())
    }
    assert knowing == {"shapes.cpp", "circle.cpp", "pages.cpp"}


def test_the_core_needs_only_the_standard_library_and_opens_no_file():
    for file, header in includes("src/core", '["<]'):
        assert header not in (
            "hedgerow/io.hpp",
            "hedgerow/draw.hpp",
            "iostream",
            "fstream",
            "cstdio",
            "filesystem",
        ), file
    for file, header in includes("src/core", "<"):
        # The processor's and the system's own headers are behind #if, with a portable branch.
        assert "." not in header or header in ("emmintrin.h", "sys/mman.h"), file
