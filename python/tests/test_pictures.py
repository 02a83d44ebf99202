import io
import pickle
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import hedgerow

pytestmark = pytest.mark.filterwarnings("ignore::hedgerow.Note")
MAZE = hedgerow.generate(size=(7, 5), seed=3)


def drawn(maze=MAZE):
    file = io.BytesIO()
    hedgerow.write(maze, file, format="png")
    return Image.open(file).convert("RGB")


def saved(image, kind, **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF", "AVIF", "PDF"])
def test_every_format_gives_the_cells(kind):
    assert hedgerow.read(saved(drawn(), kind)).to_cells() == MAZE


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF"])
def test_a_picture_that_is_cut_off_says_so(kind):
    data = saved(drawn(), kind)
    with pytest.raises(hedgerow.InputError, match="cut off"):
        hedgerow.read(data[: len(data) // 2])


def test_exif_turns_it_upright():
    exif = Image.Exif()
    exif[0x112] = 6
    data = saved(drawn().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)
    assert hedgerow.read(data).to_cells() == MAZE


def test_sixteen_bits_are_scaled_and_not_clipped():
    levels = np.asarray(drawn().convert("L"), np.uint16) * 200 + 5000
    assert hedgerow.read(saved(Image.fromarray(levels), "TIFF")).to_cells() == MAZE


def test_index_picks_a_page():
    data = saved(Image.new("RGB", (99, 99)), "TIFF", save_all=True, append_images=[drawn()])
    assert hedgerow.read(data, index=2).to_cells() == MAZE
    with pytest.raises(hedgerow.InputError, match="no page 3"):
        hedgerow.read(data, index=3)


@pytest.mark.parametrize("side", [9000, 11000, 30000])
def test_the_limit_holds_before_decoding(side):
    data = bytearray(saved(Image.new("RGB", (8, 8)), "BMP"))
    data[18:26] = side.to_bytes(4, "little") * 2
    with pytest.raises(hedgerow.LimitError, match="scale it down"):
        hedgerow.read(data)


def test_analysis_counts_the_cells():
    assert hedgerow.analyze(hedgerow.read(saved(drawn(), "PNG"))) == hedgerow.analyze(MAZE)


def test_a_stored_picture_opens_even_if_reading_it_is_now_refused():
    data = saved(Image.new("RGB", (200, 100), "white"), "JPEG")
    with pytest.raises(hedgerow.InputError, match="no maze"):
        hedgerow.read(data)
    maze = hedgerow.Maze.__new__(hedgerow.Maze)
    maze.__setstate__({"data": data, "options": {}, "read_as": None})
    again = pickle.loads(pickle.dumps(maze))
    assert (again.size, again.__getstate__()["data"]) == ((200, 100), data)
    with pytest.raises(hedgerow.InputError, match="no maze"):
        hedgerow.solve(again)


def test_a_book_s_art_may_be_an_svg_with_text(tmp_path):
    # libvips draws that text with the system's Pango, and a wheel has another copy. Only a new
    # process has loaded neither.
    (tmp_path / "label.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">'
        '<rect width="90" height="90" fill="teal"/>'
        '<text x="9" y="50" font-size="30">Out</text></svg>'
    )
    (tmp_path / "plan.toml").write_text('[[chapter]]\ncount = 1\ngoal-art = "label.svg"\n')
    program = "import hedgerow; hedgerow.book('plan.toml', 'book.pdf')"
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, timeout=60, check=True)
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")
