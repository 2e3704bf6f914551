import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import eight_tablebase as eight
import numpy as np
import pytest


def list_distances(boards, **options):
    results = (eight.distance(board, **options) for board in boards)
    return [-1 if distance is None else distance for distance in results]


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i2", ">u8"])
def test_any_integers_in_any_layout(sample, dtype):
    flat = np.array(sample, dtype)
    expected = list_distances(sample)
    unaligned = np.frombuffer(b"\0" + flat.tobytes(), dtype, offset=1).reshape(-1, 9)
    for array in flat, flat.reshape(-1, 3, 3), np.asfortranarray(flat), unaligned, sample:
        assert eight.distances(array).tolist() == expected
    assert eight.distances(flat[::-2]).tolist() == expected[::-2]
    empty_result = eight.distances(flat[:0])
    assert (empty_result.shape, empty_result.dtype) == ((0,), np.int32)


@pytest.mark.parametrize("blank", [9, -1])
def test_other_blanks(sample, blank):
    array = np.array(sample)
    array[array == 0] = blank
    assert eight.distances(array).tolist() == list_distances(sample)


@pytest.mark.parametrize(
    ("dtype", "blank"), [("i1", 1), ("i1", -2), ("u1", 255), ("i4", 16), ("i8", 2**40), ("u8", -1)]
)
@pytest.mark.parametrize("row", [0, 255, 256, 600])
def test_an_error_names_the_first_invalid_row(sample, dtype, blank, row):
    array = np.array(sample, dtype)
    array[row:][array[row:] == 0] = np.array(blank).astype(dtype)
    with pytest.raises(ValueError, match=r"\w+ \w+") as scalar_error:
        eight.distance(array[row])
    with pytest.raises(ValueError, match=f"^row {row}: ") as caught:
        eight.distances(array)
    assert str(caught.value).endswith(str(scalar_error.value))


@pytest.mark.parametrize("shape", [(), (3,), (9, 3), (2, 8), (2, 9, 1), (1, 4, 4)])
def test_other_shapes_are_rejected(shape):
    with pytest.raises(ValueError, match=r"\(\.\.\., 9\) or \(\.\.\., 3, 3\)"):
        eight.distances(np.zeros(shape, int))


@pytest.mark.parametrize("dtype", [float, bool, str, object])
def test_other_types_are_rejected(sample, dtype):
    with pytest.raises(TypeError, match="an array of integers"):
        eight.distances(np.array(sample).astype(dtype))


def test_threads_with_different_goals_get_their_own_answers(sample):
    goals = ["standard", "snail", "blank-first"]
    array = np.tile(sample, (100, 1))
    expected = [list_distances(sample, goal=goal) * 100 for goal in goals]
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda goal: eight.distances(array, goal=goal).tolist(), goals * 5)
    assert list(results) == expected * 5


def test_other_threads_run_during_a_call(boards):
    array = np.array(boards, "u1")
    start = threading.Event()
    wakeups = []
    eight.distances(array)
    other = threading.Thread(target=lambda: wakeups.append(start.wait()))
    interval = sys.getswitchinterval()
    # With this interval, the other thread runs only if this one releases the GIL.
    sys.setswitchinterval(1000)
    try:
        other.start()
        start.set()
        assert any(eight.distances(array).size and wakeups for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        other.join()
