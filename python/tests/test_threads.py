import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hedgerow

MAZE = hedgerow.generate(size=150, seed=1, loops=500)
TILES = MAZE.to_tiles()
TEXT = str(MAZE)
FLOOR = np.argwhere(TILES.to_array() == 0)
ROUTER = hedgerow.Router(TILES)


@pytest.mark.parametrize(
    "work",
    [
        lambda: hedgerow.generate(size=300, seed=1),
        lambda: hedgerow.generate_batch(100, seed=1, threads=1),
        lambda: hedgerow.read(TEXT),
        lambda: hedgerow.solve(MAZE),
        lambda: hedgerow.distances(MAZE),
        lambda: hedgerow.analyze(MAZE),
        lambda: hedgerow.draw(MAZE),
        lambda: hedgerow.Router(TILES),
    ],
)
def test_another_thread_runs_during_long_work(work):
    work()  # An import or a first call may let go of the lock for reasons of its own.
    asked, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: asked.wait() and ran.set())
    usual = sys.getswitchinterval()
    # Now the other thread runs only if this one lets go of the lock.
    sys.setswitchinterval(1000)
    try:
        other.start()
        asked.set()
        assert any(work() is not None and ran.is_set() for _ in range(200))
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_threads_can_share_a_router():
    goals = FLOOR[::50]
    expected = ROUTER.lengths((1, 1), goals, threads=1).tolist()
    assert ROUTER.lengths((1, 1), goals, threads=4).tolist() == expected
    with ThreadPoolExecutor(4) as pool:
        routes = list(pool.map(lambda goal: ROUTER.route((1, 1), goal), goals))
    assert [route.length for route in routes] == expected
    assert np.array_equal([route.path[-1] for route in routes], goals)


def test_a_signal_stops_a_batch_that_would_take_hours():
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            hedgerow.generate_batch(100_000, size=30, algorithm="aldous-broder", difficulty="hard")
    finally:
        signal.signal(signal.SIGALRM, usual)
