"""Goals of the caller's own values."""

import eight_tablebase as eight
import numpy as np
import pytest

STANDARD = (1, 2, 3, 4, 5, 6, 7, 8, 0)
GOALS = [
    (list(range(9)), 8),
    (list(range(1, 10)), 5),
    ([1, 2, 3, 8, "_", 4, 7, 6, 5], "_"),
    ("AB_CDEFGH", "_"),
    ([*"abc", 0, *"defgh"], None),
    ([0, None, *range(1, 8)], None),
    ([divmod(cell, 3) for cell in range(9)], (2, 1)),
]


@pytest.fixture(params=GOALS, ids=repr)
def custom_tiles(request):
    """The options, the same goal in the standard tiles, and a function from tiles to values."""
    goal, blank = request.param
    cell = goal.index(0 if blank is None and None not in goal else blank)
    numeric_goal = (*range(1, cell + 1), 0, *range(cell + 1, 9))
    values = dict(zip(numeric_goal, goal))
    return {"goal": goal, "blank": blank}, numeric_goal, lambda board: tuple(map(values.get, board))


def test_answers_are_those_of_the_standard_tiles(sample, custom_tiles):
    options, numeric_goal, to_values = custom_tiles
    for board in sample:
        cells = to_values(board)
        for function in eight.solve, eight.solutions, eight.distance, eight.hint, eight.is_solvable:
            expected = function(board, goal=numeric_goal)
            assert function(cells, **options) == expected
            assert function([cells[:3], cells[3:6], cells[6:]], **options) == expected


def test_boards_are_returned_with_the_same_values(custom_tiles):
    options, _, _ = custom_tiles
    goal = tuple(options["goal"])
    for board in [
        *eight.scramble(20, distance=9, **options),
        eight.scramble(distance=9, **options),
    ]:
        moves = eight.solve(board, **options)
        states = [eight.apply(board, moves[:move_count], **options) for move_count in range(10)]
        assert (states[0], states[-1]) == (board, goal)
        assert eight.check(board, moves, **options).verdict == "optimal"
        assert eight.check(board, states, **options).verdict == "optimal"
        assert eight.check(board, states[:-1], **options).verdict == "unfinished"


def test_arrays_hold_the_same_values(custom_tiles):
    options, numeric_goal, to_values = custom_tiles
    table = eight.table(**options)
    assert tuple(table.boards[table.distances == 0][0]) == tuple(options["goal"])
    boards = table.boards[::500]
    distances = table.distances[::500].tolist()
    assert [eight.distance(board, **options) for board in boards] == distances
    if not isinstance(to_values(numeric_goal)[0], tuple):
        for array in boards, boards.reshape(-1, 3, 3), boards.tolist():
            assert eight.distances(array, **options).tolist() == distances
            assert (eight.find_best_moves(array, **options) == table.best[::500]).all()


def test_a_heuristic_sees_the_same_values():
    goal = "ABCDEFGH_"
    report = eight.audit(
        lambda board: sum(map(str.__ne__, board, goal)), goal=goal, blank="_", start="ABCDEFG_H"
    )
    assert report.nearest_overestimate == {"distance": 1, "board": tuple("ABCDE_GHF"), "h": 2}
    assert str(report).endswith(f"x and 1 to 8 stand for {list('_ABCDEFGH')}.")


def test_a_picture_puzzle():
    picture = {"goal": range(9), "blank": 8}
    assert eight.solve([0, 1, 2, 3, 4, 5, 6, 8, 7], **picture) == "r"
    assert eight.solve([0, 1, 2, 3, 4, 5, 6, None, 7], **picture) == "r"
    for notation in "numbers", "states":
        with pytest.raises(ValueError, match="needs the tiles 1 to 8"):
            eight.solve(range(9), notation=notation, **picture)
    for board in [0] * 9, range(1, 10), range(8), "012345678", 5:
        with pytest.raises(ValueError, match=r"must have each of \[8, 0, 1, .*\] once"):
            eight.solve(board, **picture)
    with pytest.raises(ValueError, match=r"^row 1: a board must have each of \[8, 0, "):
        eight.distances(np.array([range(9), range(1, 10)]), **picture)


@pytest.mark.parametrize("goal", [None, "snail", [1, 2, 3, 8, "_", 4, 7, 6, 5]])
def test_the_standard_tiles_keep_their_numbers_and_seeds(goal):
    standard_board = eight.scramble(goal=goal, seed=3)
    board = eight.scramble(goal=goal, blank="_", seed=3)
    assert board == tuple(tile or "_" for tile in standard_board)
    moves = eight.solve(standard_board, goal=goal, notation="numbers")
    for representation in board, str(standard_board):
        assert eight.solve(representation, goal=goal, blank="_", notation="numbers") == moves


@pytest.mark.parametrize(
    ("goal", "blank"),
    [(None, 8), ("snail", 1), ("ABCDEFGHI", "_"), ("AABCDEFG_", "_"), ("ABC_", "_"), (5, "_")],
)
def test_the_blank_is_one_of_nine_different_values(goal, blank):
    with pytest.raises(ValueError, match="needs a goal of nine different values"):
        eight.solve(STANDARD, goal=goal, blank=blank)
