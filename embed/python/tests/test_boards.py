import array
import random
from collections import deque
from decimal import Decimal

import eight_tablebase as eight
import numpy as np
import pytest

TILES = (2, 3, 4, 1, 5, 0, 7, 6, 8)
GRID = np.array(TILES).reshape(3, 3)


def with_blank(blank):
    return [tile or blank for tile in TILES]


@pytest.mark.parametrize(
    "board",
    [
        "23415x768",
        b"2 3 4 1 5 x 7 6 8\n",
        "start:\n2 3 4\n1 5 _\n7 6 8\n",
        str(GRID),
        TILES,
        bytes(TILES),
        deque(TILES),
        array.array("b", TILES),
        list("23415x768"),
        ["234", "15x", "768"],
        [float(tile) for tile in TILES],
        [Decimal(tile) for tile in TILES],
        *map(with_blank, [0, 9, None, -1, "x", "_", -1.0, float("nan")]),
        GRID,
        GRID.tolist(),
        GRID.ravel(),
        GRID.T.copy().T,
        list(GRID),
        list(GRID.ravel()),
        list(GRID.ravel().astype("float32")),
        *(GRID.astype(dtype) for dtype in ["uint8", ">i4", float, str, object]),
    ],
    ids=repr,
)
def test_every_form_is_a_board_and_a_goal(board):
    assert eight.solve(board) == "ullddrurdllurdruldr"
    assert eight.distance(TILES, goal=board) == 0


def test_a_list_means_what_its_text_means():
    unusual_cells = [
        *range(-2, 11),
        16,
        256,
        2**64,
        None,
        True,
        "x",
        "",
        "1",
        2.0,
        2.5,
        -0.0,
        9.0,
        1e99,
    ]
    rng = random.Random(1)
    lists = []
    for _ in range(3000):
        cells = rng.sample(range(9), 9)
        cells[rng.choice([cells.index(0), rng.randrange(9)])] = rng.choice(unusual_cells)
        lists.append(rng.choice([cells, [cells[:3], cells[3:6], cells[6:]]]))

    def try_solve(board):
        try:
            return eight.solve(board)
        except ValueError as error:
            return error.args

    answers = list(map(try_solve, lists))
    assert answers == [try_solve(str(board)) for board in lists]
    assert {type(answer) for answer in answers} == {str, tuple, type(None)}


@pytest.mark.parametrize(
    "board",
    [
        "11345678x",
        "1234",
        [],
        [1, 2, 3],
        [*TILES, 9],
        [1] * 9,
        with_blank(10),
        with_blank(-2),
        with_blank(2**70),
        with_blank(0.5),
        with_blank(False),
        np.arange(16).reshape(4, 4).tolist(),
    ],
    ids=repr,
)
def test_an_invalid_board_has_the_message_of_the_program(program, board):
    with pytest.raises(ValueError, match=r"\w+ \w+") as caught:
        eight.solve(board)
    assert program("solve", "--goal", str(board), "12345678x").stderr.count(f": {caught.value}\n")


@pytest.mark.parametrize(
    "board",
    [None, 123456780, set(TILES), dict.fromkeys(TILES), iter(TILES), [{2, 3, 4}] * 3],
    ids=lambda board: type(board).__name__,
)
def test_a_value_that_is_not_a_sequence_is_a_type_error(board):
    with pytest.raises(TypeError, match="a sequence"):
        eight.solve(board)


def test_a_list_that_contains_itself_is_rejected():
    board = []
    board += [board] * 9
    with pytest.raises(ValueError, match="nested too deeply"):
        eight.solve(board)


def test_a_lone_surrogate_is_an_invalid_character():
    with pytest.raises(ValueError, match="tile"):
        eight.solve("1 2 3 4 5 6 7 \ud800 x")
