"""The example plans give sound books, as poppler sees them."""

import itertools
import json
import re
import statistics
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image


def run(*words):
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return done.stdout


def pages_and_size(pdf):
    facts = run("pdfinfo", pdf)
    width, height = re.search(r"Page size: +(\S+) x (\S+)", facts).groups()
    return int(re.search(r"Pages: +(\d+)", facts)[1]), (float(width), float(height))


def check_print_rules(pdf):
    """Fonts are embedded, and there is no picture that could be coarse or transparent."""
    fonts = run("pdffonts", pdf).splitlines()[2:]
    assert fonts
    assert all("Quicksand" in font and font.split()[-5] == "yes" for font in fonts)
    assert run("pdfimages", "-list", pdf).splitlines()[2:] == []
    assert not re.search(rb"/SMask|/ca 0", Path(pdf).read_bytes())


def check_margins(pdf, pages):
    """At 16 dpi, 0.375 in at the spine is 6 pixels, and 0.25 in at the other edges is 4."""
    run("pdftoppm", "-gray", "-r", "16", pdf, "page")
    files = sorted(Path().glob("page-*.pgm"))
    assert len(files) == pages
    for index, file in enumerate(files):
        page = np.array(Image.open(file))
        from_spine = page[:, ::-1] if index % 2 else page
        from_spine[4:-4, 6:-4] = 255
        assert page.min() == 255, file


def check_rise(difficulties):
    """Each run of five mazes is harder than the run before, and no maze is far out of place."""
    medians = [statistics.median(difficulties[i : i + 5]) for i in range(0, len(difficulties), 5)]
    assert medians == sorted(medians)
    assert all(later > 0.75 * earlier for earlier, later in itertools.pairwise(difficulties))


@pytest.mark.parametrize(
    ("name", "mazes", "size", "inches_per_page"),
    [
        ("kids", 55, (612, 792), 0.002252),
        ("adults", 100, (576, 720), 0.0025),
        ("class", 14, (841.89, 595.276), None),
    ],
)
def test_an_example_builds_with_no_warning(
    name, mazes, size, inches_per_page, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("plan.toml").write_text(run("hedgerow", "book", "--example", name))
    cover = ["--cover", "cover.pdf"] if inches_per_page else []
    run("hedgerow", "book", "plan.toml", "-o", "book.pdf", "--recipes", "all.jsonl", *cover)

    rows = [json.loads(line) for line in Path("all.jsonl").read_text().splitlines()]
    assert len(rows) == mazes
    assert all(row["analysis"]["perfect"] for row in rows)
    pages, page_size = pages_and_size("book.pdf")
    assert page_size == size
    check_print_rules("book.pdf")
    key = "".join(
        page for page in run("pdftotext", "book.pdf", "-").split("\f") if page.startswith("Answers")
    )
    assert f"Maze {mazes}\n" in key
    assert "--" not in key
    if inches_per_page:
        assert pages % 2 == 0
        assert name != "kids" or pages <= 72
        check_print_rules("cover.pdf")
        check_margins("book.pdf", pages)
        check_rise([row["analysis"]["difficulty"] for row in rows])
        spine = 72 * pages * inches_per_page
        assert pages_and_size("cover.pdf") == (
            1,
            pytest.approx((2 * size[0] + spine + 18, size[1] + 18), abs=0.01),
        )
