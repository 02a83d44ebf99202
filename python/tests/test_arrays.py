import networkx
import numpy as np
import pytest

import hedgerow

TYPES = ["?", "u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i2", ">u4", ">i8"]


def out_of_line(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


LAYOUTS = [
    np.ascontiguousarray,
    np.asfortranarray,
    lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    lambda array: array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3],
    out_of_line,
    read_only,
    np.ndarray.tolist,
]


@pytest.mark.parametrize("dtype", TYPES)
def test_any_type_and_any_strides_give_the_same_grid(dtype):
    random = np.random.default_rng(1)
    for shape in [(1, 1), (3, 63), (5, 64), (4, 65), (130, 2)]:
        walls = random.integers(0, 2, shape)
        for layout in LAYOUTS:
            assert np.array_equal(hedgerow.Maze(layout(walls.astype(dtype))).to_array(), walls)


def test_true_may_be_any_byte():
    walls = np.array([[255, 0, 1]], np.uint8).view(bool)
    assert hedgerow.Maze(walls).to_array().tolist() == [[1, 0, 1]]
    assert hedgerow.Maze(walls, wall=True).to_array().tolist() == [[1, 0, 1]]
    assert hedgerow.Maze(walls, wall=False).to_array().tolist() == [[0, 1, 0]]


def test_several_values_may_be_wall_and_one_that_is_absent_is_told():
    occupancy = np.array([[100, 0, -1, 30]], np.int8)
    assert hedgerow.Maze(occupancy, wall=[100, -1]).to_array().tolist() == [[1, 0, 1, 0]]
    with pytest.warns(hedgerow.Note, match="no tile is 1"):
        hedgerow.Maze(occupancy, wall=1)


@pytest.mark.parametrize("ends", ["corners", "farthest", "border", "center", "random"])
def test_a_unique_batch_has_no_two_arrays_alike(ends):
    batch = hedgerow.generate_batch(
        150, 3, seed=1, algorithm="wilson", ends=ends, unique=True, solution=ends == "random"
    )
    assert len(np.unique(batch, axis=0)) == 150


def test_a_broadcast_array_is_read():
    assert hedgerow.Maze(np.broadcast_to([0, 1, 0], (2, 3))).to_array().tolist() == [[0, 1, 0]] * 2


@pytest.mark.parametrize(
    ("dtype", "wall"), [("i1", -1), ("u1", 255), (">i4", 256), ("u8", 2**64 - 1), ("i8", -(2**40))]
)
def test_other_values_need_the_wall_named(dtype, wall):
    array = np.array([[wall, 0, 1]], dtype)
    with pytest.raises(hedgerow.InputError, match="wall=0"):
        hedgerow.Maze(array)
    assert hedgerow.Maze(array, wall=wall).to_array().tolist() == [[1, 0, 0]]
    assert hedgerow.Maze(array, wall=0).to_array().tolist() == [[0, 1, 0]]


def test_positions_are_row_and_column_and_sizes_width_and_height():
    maze = hedgerow.generate(size=(5, 2), seed=1)
    assert (maze.size, maze.goals, maze.to_array().shape) == ((5, 2), [(1, 4)], (5, 11))
    assert maze.to_tiles().goals == [(3, 9)]
    path = hedgerow.solve([[0, 0, 0], [1, 1, 0]], start=(0, 0), goal=(1, 2)).path
    assert path.tolist() == [[0, 0], [0, 1], [0, 2], [1, 2]]


def test_the_maze_keeps_its_own_copy():
    walls = np.zeros((2, 2), int)
    maze = hedgerow.Maze(walls)
    walls[:] = maze.to_array()[:] = 1
    assert not maze.to_array().any()


def test_ends_that_are_left_out_are_inferred_aloud():
    walls = hedgerow.generate(size=(3, 2), seed=1).to_array()
    with pytest.warns(
        hedgerow.Note, match=r"first and last floor tile, \(1, 1\) and \(3, 5\)"
    ) as caught:
        assert hedgerow.solve(walls) == hedgerow.solve(hedgerow.Maze(walls))
    assert caught[0].filename == __file__
    walls[0, 3] = walls[3, 0] = 0
    with pytest.warns(hedgerow.Note, match="two openings"):
        assert hedgerow.solve(walls).path[[0, -1]].tolist() == [[0, 3], [3, 0]]


def test_costs_paths_distances_and_routes_agree_with_networkx():
    random = np.random.default_rng(2)
    for _ in range(20):
        walls = random.random((9, 14)) < 0.3
        floor = np.argwhere(~walls)
        start, goal = map(tuple, random.choice(floor, 2).tolist())
        costs = np.where(walls, 1, random.integers(1, 10, walls.shape))
        graph = networkx.grid_2d_graph(*walls.shape)
        graph.remove_nodes_from(map(tuple, np.argwhere(walls).tolist()))

        maze = hedgerow.Maze(walls, start=start, goal=goal, costs=costs)
        assert np.array_equal(maze.to_costs(), costs)
        assert set(map(frozenset, maze.to_networkx().edges)) == set(map(frozenset, graph.edges))
        cheapest = networkx.single_source_dijkstra_path_length(
            graph, start, weight=lambda _, to, __, costs=costs: costs[to]
        )
        assert hedgerow.solve(maze).cost == cheapest.get(goal)
        found = hedgerow.distances(maze)
        assert {at: found[at] for at in np.ndindex(walls.shape) if found[at] < np.inf} == cheapest

        steps = networkx.single_source_shortest_path_length(graph, start)
        lengths = hedgerow.route(walls, start, floor, directions=4)
        assert lengths.tolist() == [steps.get(tuple(at), np.inf) for at in floor.tolist()]


def test_a_graph_of_any_shape_has_the_maze_s_passages():
    maze = hedgerow.generate(shape="octagon", size=5, floors=2, seed=1)
    graph = maze.to_networkx()
    assert networkx.is_tree(graph)
    assert graph.nodes[maze.goals[0]]["floor"] == 1
    assert (
        networkx.shortest_path(graph, maze.start, maze.goals[0])
        == hedgerow.solve(maze).path.tolist()
    )


def test_a_batch_holds_each_maze_and_can_mark_its_path():
    batch = hedgerow.generate_batch(70, size=(40, 3), seed=1, ends="random", solution=True)
    assert (batch.shape, batch.dtype) == ((70, 7, 81), np.uint8)
    for i, tiles in enumerate(batch):
        maze = hedgerow.generate(size=(40, 3), seed=1, ends="random", first=i + 1).to_tiles()
        assert np.array_equal(tiles == 1, maze.to_array())
        solution = hedgerow.solve(maze)
        assert tiles[tuple(solution.path.T)].tolist() == [3, *[2] * (solution.steps - 1), 4]
        assert (tiles > 1).sum() == len(solution.path)


def test_the_walls_to_open_are_positions():
    assert hedgerow.analyze([[0, 0, 1, 0]], start=(0, 0), goal=(0, 3)).blockage.walls_to_open == [
        (0, 2)
    ]
    with pytest.warns(hedgerow.Note):
        cells = hedgerow.read("+---+---+\n| S | E |\n+---+---+\n")
    assert hedgerow.analyze(cells).blockage.walls_to_open == [((0, 0), (0, 1))]
