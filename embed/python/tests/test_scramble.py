import subprocess
import sys

import eight_tablebase as eight
import numpy as np
import pytest


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"distance": 20},
        {"unsolvable": True},
        {"distinct": True},
        {"distance": 8, "distinct": True, "goal": "snail"},
    ],
)
def test_a_seed_gives_the_boards_of_the_program(program, seed, options):
    printed = program("scramble", count=50, seed=seed, **options).stdout.replace("x", "0")
    boards = [tuple(map(int, line.split())) for line in printed.splitlines()]
    assert eight.scramble(50, seed=seed, **options) == boards
    assert eight.scramble(seed=seed, **options) == boards[0]


@pytest.mark.parametrize(
    "options",
    [
        {"each": True},
        {"each": True, "count": 3, "metric": "multi"},
        {"each": True, "count": 20, "distinct": True, "at_most": True},
        {"count": 20, "distance": 3, "distinct": True, "at_most": True},
    ],
)
def test_each_and_at_most_match_the_program(program, options):
    printed = program("scramble", seed=5, **options).stdout.replace("x", "0")
    boards = [tuple(map(int, line.split())) for line in printed.splitlines()]
    assert boards
    assert eight.scramble(seed=5, **options) == boards


def test_each_returns_a_list_without_a_count_or_a_seed():
    assert list(map(eight.distance, eight.scramble(distance=(4, 6), each=True))) == [4, 5, 6]


@pytest.mark.parametrize("distance", [(10, 12), [10, 12], range(10, 13), np.array([10, 12])])
def test_ranges(distance):
    assert eight.scramble(distance=distance, seed=7) == (1, 6, 2, 0, 4, 5, 7, 8, 3)
    assert set(map(eight.distance, eight.scramble(500, distance=distance, seed=7))) == {10, 11, 12}


def test_without_a_seed_boards_differ_and_qualify():
    boards = {eight.scramble(distance=np.int64(20), goal="snail") for _ in range(50)}
    assert len(boards) > 25
    assert {eight.distance(board, goal="snail") for board in boards} == {20}
    assert eight.scramble(10) != eight.scramble(10)
    assert eight.scramble(0) == []


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"distance": 32}, ValueError, "maximum .*31"),
        ({"distance": -1}, ValueError, "distance must be from 0"),
        ({"distance": (12, 10)}, ValueError, "ascending pair"),
        ({"distance": range(2, 9, 2)}, ValueError, "ascending pair"),
        ({"distance": range(0)}, ValueError, "ascending pair"),
        ({"distance": (1, 2, 3)}, TypeError, "a pair"),
        ({"distance": "10"}, TypeError, "distance must be"),
        ({"distance": 1.5}, TypeError, "an integer"),
        ({"distance": 3, "unsolvable": True}, ValueError, "no distance"),
        ({"count": 3, "distance": 31, "distinct": True}, ValueError, "available is 2"),
        ({"distance": 25, "metric": "multi"}, ValueError, "exceeds the maximum of 24"),
        ({"at_most": True}, ValueError, "requires distinct"),
        ({"each": True, "unsolvable": True}, ValueError, "no distance"),
        ({"count": 3, "each": True, "distinct": True}, ValueError, "at distance 1"),
        ({"count": -1}, ValueError, "count must be from 0"),
        ({"seed": 2**64}, ValueError, "seed must be from 0"),
    ],
)
def test_invalid_options_are_rejected(options, error, message):
    with pytest.raises(error, match=message):
        eight.scramble(**options)


@pytest.mark.parametrize("mebibytes", [60, 75, 90, 105])
def test_running_out_of_memory_raises_memory_error(mebibytes):
    code = f"""
import resource, eight_tablebase as eight
resource.setrlimit(resource.RLIMIT_AS, ({mebibytes} << 20,) * 2)
eight.scramble(10**8)
"""
    process = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert process.stderr.splitlines()[-1] == b"MemoryError"
