"""What is cut or printed, opened with other people's readers."""

import io
import math
import re
import warnings
import xml.etree.ElementTree as ET
from collections import Counter
from itertools import pairwise

import ezdxf
import numpy as np
import pytest
import shapely
import trimesh

import hedgerow

KINDS = {
    "square": {"size": (7, 5)},
    "loops": {"size": 14, "braid": 1},
    "hex": {"shape": "hex", "size": 7},
    "triangle": {"shape": "triangle", "size": (13, 7)},
    "circle": {"shape": "circle", "size": 5},
    "octagon": {"shape": "octagon", "size": 6},
    "organic": {"shape": "organic", "size": 7},
    "contour": {"shape": "contour", "size": 7},
    "heart": {"outline": "heart", "cells": 80},
    "star": {"outline": "star", "shape": "organic", "cells": 80, "loops": 3},
}
# Open at its edge, with walls that meet only at a corner.
TILES = [[0, 0, 1, 0, 0], [0, 1, 0, 0, 1], [0, 0, 0, 1, 0], [1, 0, 0, 0, 0]]


@pytest.fixture(params=[*KINDS, "tiles"])
def maze(request):
    if request.param == "tiles":
        return hedgerow.Maze(TILES, start=(0, 0), goal=(3, 4))
    return hedgerow.generate(seed=1, **KINDS[request.param])


def written(maze, format, **options):
    """The file, and the notes."""
    file = io.BytesIO()
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        hedgerow.write(maze, file, format=format, **options)
    return file.getvalue(), " ".join(str(note.message) for note in notes)


def loaded(maze, format="stl", **options):
    return trimesh.load(io.BytesIO(written(maze, format, **options)[0]), file_type=format)


def layers_of(maze, **options):
    drawing = ezdxf.read(io.StringIO(written(maze, "dxf", **options)[0].decode()))
    assert not drawing.audit().has_errors
    layers = {}
    for entity in drawing.modelspace():
        assert entity.dxf.layer in drawing.layers
        kind = shapely.LinearRing if entity.is_closed else shapely.LineString
        layers.setdefault(entity.dxf.layer, []).append(kind([(p.x, p.y) for p in entity.points()]))
    return layers


def area_within(rings):
    return shapely.build_area(shapely.MultiLineString(rings))


def top_at(mesh, z):
    is_there = np.isclose(mesh.triangles[:, :, 2], z, atol=1e-3).all(axis=1)
    faces = mesh.triangles[is_there & (mesh.face_normals[:, 2] > 0)]
    return shapely.union_all(shapely.polygons(faces[:, :, :2]))


def size_of(shape):
    left, bottom, right, top = shape.bounds
    return [right - left, top - bottom]


def islands_in(maze):
    """One for each loop, unless that goes round a bare corner."""
    loops = hedgerow.analyze(maze).loops
    if maze.shape != "square" or not loops:
        return loops
    tiles = maze.to_array()
    beside = (
        tiles[1:-2:2, 2:-2:2] | tiles[3::2, 2:-2:2] | tiles[2:-2:2, 1:-2:2] | tiles[2:-2:2, 3::2]
    )
    return loops - (beside == 0).sum()


def assert_solid(mesh, bodies=1):
    assert mesh.is_watertight
    assert mesh.is_winding_consistent
    assert mesh.volume > 0
    assert mesh.bounds[0, 2] == 0
    assert len(trimesh.graph.connected_components(mesh.edges, engine="networkx")) == bodies


def test_a_mesh_is_one_solid_of_the_sheets_that_would_be_cut(maze):
    options = {"cell_size": 10, "wall_width": 1.5 if maze.unit == "cells" else None}
    mesh = loaded(maze, wall_height=7, base=3, **options)
    assert_solid(mesh)
    layers = layers_of(maze, **options)
    walls, base, lid = (area_within(layers[name]) for name in ("walls", "base", "lid"))
    assert mesh.extents == pytest.approx([*size_of(lid), 10], abs=0.01)
    depth = 3 - np.unique(mesh.vertices[:, 2])[1]
    hollows = lid.area - base.area
    assert mesh.volume == pytest.approx(3 * lid.area + 7 * walls.area - depth * hollows, rel=1e-4)
    if maze.unit == "cells":
        assert walls.buffer(-0.7).length > 0.9 * walls.length
        assert walls.buffer(-0.85).area < 0.05 * walls.area


def test_squares_have_exactly_the_measures_given():
    maze = hedgerow.generate((7, 5), seed=2)
    mesh = loaded(maze, cell_size=10, wall_width=2, wall_height=5, base=3)
    assert mesh.bounds.tolist() == [[0, 0, 0], [72, 52, 8]]
    posts, walls = 8 * 6, 8 * 5 + 7 * 6 - (7 * 5 - 1) - 2
    assert mesh.volume == pytest.approx(72 * 52 * 3 + (posts * 2 * 2 + walls * 8 * 2) * 5)
    # It is not mirrored: seen from above, the way in is at the top left.
    assert top_at(mesh, 3).contains(shapely.MultiPoint([(6, 51), (66, 1)]))


def test_a_marble_rolls_from_hollow_to_hollow_and_through_no_wall(maze):
    mesh = loaded(maze, marble=12)
    assert_solid(mesh)
    _, hollow, floor, top = np.unique(mesh.vertices[:, 2])
    assert top - floor > 12
    around = shapely.box(-50, -50, *(mesh.bounds[1, :2] + 50))
    ends = [part.centroid for part in top_at(mesh, hollow).geoms]
    assert len(ends) == 2
    for radius in (6, 0.1):
        free = around.difference(top_at(mesh, top).buffer(radius))
        (room,) = (part for part in shapely.get_parts(free) if part.contains(ends[0]))
        assert room.contains(ends[1])
        assert room.envelope.area < top_at(mesh, top).envelope.area
        if maze.unit == "cells":
            # A gap in a wall would make one more loop, and a tight corridor one more room.
            assert len(room.interiors) == islands_in(maze)
            assert sum(part.area > 20 for part in shapely.get_parts(free)) == 2


def test_outlines_are_closed_and_apart_and_no_line_is_cut_twice(maze):
    layers = layers_of(maze, marble=10, kerf=0.2)
    assert set(layers) == {"walls", "base", "lid", "corridors"}
    rings = layers["walls"] + layers["base"] + layers["lid"]
    assert all(ring.is_ring for ring in rings)
    assert shapely.MultiLineString(rings).is_simple
    corridors = shapely.MultiLineString(layers["corridors"])
    assert shapely.union_all(corridors).length == pytest.approx(corridors.length)
    assert corridors.distance(area_within(layers["walls"])) > 5
    assert not area_within(layers["lid"]).intersects(area_within(layers["base"]))


def test_the_kerf_is_added_to_every_piece():
    maze = hedgerow.generate(4, seed=1)
    plain, cut = (layers_of(maze, marble=10, kerf=kerf) for kerf in (0, 0.4))
    for name in ("walls", "base", "lid"):
        grown = area_within(plain[name]).buffer(0.2, join_style="mitre")
        assert area_within(cut[name]).area == pytest.approx(grown.area, rel=1e-5)


def test_the_svg_has_the_same_outlines_and_nothing_else():
    maze = hedgerow.generate(5, seed=1, shape="hex")
    root = ET.fromstring(written(maze, "svg", look="outlines", marble=10)[0])
    scale = float(root.get("width").removesuffix("mm")) / float(root.get("viewBox").split()[2])
    layers = layers_of(maze, marble=10)
    assert [group.get("id") for group in root] == list(layers)
    for group in root:
        (path,) = group
        assert path.get("fill") == "none"
        length = sum(line.length for line in layers[group.get("id")])
        assert travel(path.get("d"))[0] * scale == pytest.approx(length, rel=1e-3)


def travel(data):
    """With the pen down and with it up, along a path of relative straight steps."""
    down = up = 0
    pen = start = np.zeros(2)
    for letter, text in re.findall(r"([a-z])([-\d ]*)", data):
        numbers = [int(number) for number in re.findall(r"-?\d+", text)]
        step = {"h": [*numbers, 0], "v": [0, *numbers], "z": start - pen}.get(letter, numbers)
        pen = pen + step
        if letter == "m":
            start, up = pen, up + math.hypot(*step)
        else:
            down += math.hypot(*step)
    return down, up


def test_a_plotter_s_pen_is_mostly_down():
    root = ET.fromstring(hedgerow.draw(hedgerow.generate(60, seed=1)))
    (walls,) = (group for group in root if group.get("id") == "walls")
    down, up = travel(walls[0].get("d"))
    assert up < 0.35 * down


def test_loose_walls_are_counted():
    assert "glue" not in written(hedgerow.generate(8, seed=1), "dxf", marble=10)[1]
    assert "1 piece of wall" in written(hedgerow.generate(8, seed=1), "dxf")[1]
    looped = hedgerow.generate(8, seed=1, loops=6)
    assert f" {islands_in(looped)} pieces of wall" in written(looped, "dxf", marble=10)[1]


def test_floors_are_trays_with_holes_that_pass_the_marble():
    maze = hedgerow.generate(5, seed=1, floors=3)
    graph = maze.to_networkx()
    floors = [(graph.nodes[a]["floor"], graph.nodes[b]["floor"]) for a, b in graph.edges]
    stairs = Counter(max(pair) for pair in floors if pair[0] != pair[1])
    assert_solid(loaded(maze, marble=10), bodies=3)
    trays = loaded(maze, "3mf", marble=10).geometry
    assert list(trays) == ["floor 1", "floor 2", "floor 3"]
    for floor, tray in enumerate(trays.values()):
        assert_solid(tray)
        assert tray.units == "millimeter"
        underside = tray.triangles[(tray.triangles[:, :, 2] == 0).all(axis=1)][:, :, :2]
        holes = shapely.union_all(shapely.polygons(underside)).interiors
        assert len(holes) == stairs[floor]
        assert all(not shapely.Polygon(hole).buffer(-5).is_empty for hole in holes)
    boxes = [shapely.box(*tray.bounds[:, :2].ravel()) for tray in trays.values()]
    assert all(a.disjoint(b) for a, b in pairwise([*boxes, boxes[0]]))


def test_what_would_spoil_the_game_is_told():
    with pytest.raises(hedgerow.UsageError, match="goal is on a stair"):
        written(hedgerow.generate(5, floors=2, seed=3), "stl", marble=6)
    assert written(hedgerow.generate(5, floors=2, seed=3, goal=(0, 0)), "stl", marble=6)[0]
    blocked = hedgerow.Maze([[0, 1], [1, 0]], start=(0, 0), goal=(1, 1))
    assert "no way" in written(blocked, "stl", marble=6)[1]


@pytest.mark.parametrize("format", ["dxf", "stl", "3mf", "glb"])
def test_they_cannot_be_read_back(format):
    with pytest.raises(hedgerow.InputError, match="written but not read"):
        hedgerow.read(written(hedgerow.generate(4), format)[0])


def test_3mf_holds_what_stl_does(maze):
    (mesh,) = loaded(maze, "3mf").geometry.values()
    assert_solid(mesh)
    assert mesh.volume == pytest.approx(loaded(maze).volume, rel=1e-4)


def test_glb_is_upright_in_metres_with_named_parts():
    maze = hedgerow.generate((4, 3), seed=1, floors=2)
    scene = loaded(maze, "glb", cell_size=1000, wall_width=200, wall_height=900, base=100)
    assert set(scene.geometry) == {"floor", "walls"}
    assert scene.geometry["floor"].bounds.ravel() == pytest.approx([0, 0, -3.2, 4.2, 1.1, 0])
    assert scene.geometry["walls"].bounds.ravel() == pytest.approx([0, 0.1, -3.2, 4.2, 2, 0])
    assert all(mesh.volume > 0 for mesh in scene.geometry.values())
    assert scene.graph["start"][0][:3, 3] == pytest.approx([0.6, 0.1, -2.6])
    assert scene.graph["goal"][0][:3, 3] == pytest.approx([3.6, 1.1, -0.6])


@pytest.mark.parametrize(
    ("kind", "format", "options", "reason"),
    [
        ({"weave": 0.5}, "stl", {}, "corridors cross"),
        ({"weave": 0.5}, "svg", {"look": "outlines"}, "corridors cross"),
        ({}, "dxf", {"wall_width": 5.5}, "at most 5.4"),
        ({"shape": "hex"}, "stl", {"wall_width": 3.5}, "shut the narrowest corridor"),
        ({}, "dxf", {"kerf": 2}, "too coarse"),
        ({}, "stl", {"marble": 10, "wall_height": 5}, "roll over"),
        ({}, "stl", {"marble": 10, "cell_size": 20}, "do not go together"),
        ({}, "stl", {"kerf": 0.2}, "for cutting"),
        ({}, "dxf", {"base": 2}, "for meshes"),
        ({}, "png", {"marble": 10}, "cut or printed"),
        ({}, "pdf", {"look": "outlines", "page": "a4"}, "true size"),
        ({"size": 317}, "stl", {}, "the limit is 100,?000"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(kind, format, options, reason):
    with pytest.raises(hedgerow.Error, match=reason):
        written(hedgerow.generate(seed=1, **kind), format, **options)


def test_a_book_is_not_cut(tmp_path):
    (tmp_path / "plan.toml").write_text('count = 1\nlook = "outlines"\n')
    with pytest.raises(hedgerow.Error, match="cutting one maze"):
        hedgerow.book("plan.toml", "book.pdf")


@pytest.mark.parametrize("seed", range(12))
def test_blocks_of_a_mesh_meet_exactly_and_pieces_of_wall_never_overlap(seed):
    random = np.random.default_rng(seed)
    shape = ["square", "hex", "triangle", "octagon", "organic", "contour"][seed % 6]
    maze = hedgerow.generate(int(random.integers(9, 15)), shape=shape, seed=seed, percolate=0.4)
    options = {"cell_size": round(random.uniform(2, 30), 3)}
    mesh = loaded(maze, wall_height=7, base=3, **options)
    assert_solid(mesh)
    rings = layers_of(maze, **options)["walls"]
    assert shapely.MultiLineString(rings).is_simple
    assert top_at(mesh, 10).area == pytest.approx(area_within(rings).area, rel=1e-3)
