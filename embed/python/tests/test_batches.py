"""Leading shapes, a goal for each board, apply_moves and find_best_moves."""

import eight_tablebase as eight
import numpy as np
import pytest

STANDARD = (1, 2, 3, 4, 5, 6, 7, 8, 0)
INVALID = (1, 1, 3, 4, 5, 6, 7, 8, 0)


def get_distance(board, **options):
    distance = eight.distance(board, **options)
    return -1 if distance is None else distance


def get_best_moves(board, **options):
    return [move in (eight.hint(board, **options) or []) for move in "udlr"]


@pytest.mark.parametrize("board_shape", [(9,), (3, 3)])
@pytest.mark.parametrize("shape", [(), (1,), (3,), (9,), (3, 3), (2, 9), (4, 5, 30), (2, 0)])
def test_results_have_the_leading_shape(sample, shape, board_shape):
    flat = np.array(sample)[: np.prod(shape, dtype=int)]
    array = flat.reshape(shape + board_shape)
    moves = np.arange(len(flat)) % 4
    next_boards, legal = eight.apply_moves(array, moves.reshape(shape))
    flat_next_boards, flat_legal = eight.apply_moves(flat, moves)
    for actual, expected in [
        (eight.distances(array), eight.distances(flat).reshape(shape)),
        (eight.find_best_moves(array), eight.find_best_moves(flat).reshape(*shape, 4)),
        (next_boards, flat_next_boards.reshape(array.shape)),
        (legal, flat_legal.reshape(shape)),
    ]:
        np.testing.assert_array_equal(actual, expected, strict=True)


@pytest.mark.parametrize("metric", ["single", "multi"])
def test_a_goal_for_each_board(sample, metric):
    goals = sample[::-1]
    expected = [get_distance(b, goal=goal, metric=metric) for b, goal in zip(sample, goals)]
    for goal in goals, np.array(goals, "u1"), np.array(goals).reshape(-1, 3, 3):
        assert eight.distances(sample, goal=goal, metric=metric).tolist() == expected
    # This many pairs fill the cache.
    actual = eight.distances(np.tile(sample, (200, 1)), goal=goals * 200, metric=metric)
    assert actual.tolist() == expected * 200


def test_a_shared_goal_in_the_multi_tile_metric(sample):
    for goal in None, "snail", np.array(STANDARD).reshape(3, 3).T:
        expected = [get_distance(board, goal=goal, metric="multi") for board in sample]
        # This many boards fill the cache.
        actual = eight.distances(np.tile(sample, (20, 1)), goal=goal, metric="multi")
        assert actual.tolist() == expected * 20
    with pytest.raises(ValueError, match="the metrics are"):
        eight.distances(sample, metric="double")


@pytest.mark.parametrize("count", [0, 1, 3, 9])
def test_boards_and_goals_broadcast(sample, count):
    boards = np.array(sample[:20])
    goals = np.array(sample)[100 : 100 + count]
    expected = [[get_distance(board, goal=goal) for goal in goals] for board in boards]
    assert eight.distances(boards[:, None], goal=goals).tolist() == expected
    assert eight.distances(boards[0], goal=goals).tolist() == expected[0]


def test_goals_may_use_custom_tile_values(sample):
    boards = np.array(sample)
    goals = np.array(sample[::-1])
    expected = eight.distances(boards, goal=goals).tolist()
    for values in np.array([*"_ABCDEFGH"]), np.array([8, *range(8)]):
        actual = eight.distances(values[boards], goal=values[goals], blank=values[0].item())
        assert actual.tolist() == expected


@pytest.mark.parametrize("row", [0, 1, 300])
def test_an_invalid_goal_names_its_row(sample, row):
    goals = np.array(sample)
    goals[row] = INVALID
    for boards in sample, STANDARD, [sample, sample]:
        with pytest.raises(ValueError, match=f"^goal row {row}: tile 1 is repeated"):
            eight.distances(boards, goal=goals)


def test_incompatible_goals_are_rejected(sample):
    with pytest.raises(ValueError, match=r"of goal, \(2,\), does not broadcast .* \(3,\)"):
        eight.distances(sample[:3], goal=sample[:2])
    with pytest.raises(TypeError, match="goal must be an array of integers"):
        eight.distances(sample, goal=np.array(sample, float))


@pytest.mark.parametrize(
    "function",
    [eight.distances, eight.find_best_moves, lambda boards: eight.apply_moves(boards, 0)],
)
def test_an_invalid_board_names_its_indices(sample, function):
    boards = np.array(sample[:600]).reshape(2, 300, 3, 3)
    boards[1, 7].flat = INVALID
    for array, prefix in (boards, r"row \(1, 7\): "), (boards[1], "row 7: "), (boards[1, 7], ""):
        with pytest.raises(ValueError, match=f"^{prefix}tile 1 is repeated"):
            function(array)


@pytest.mark.parametrize("goal", [None, "snail"])
def test_best_moves_match_the_table(boards, goal):
    array = np.array(boards)
    best = eight.find_best_moves(array, goal=goal)
    is_solvable = eight.distances(array, goal=goal) >= 0
    np.testing.assert_array_equal(best[is_solvable], eight.table(goal=goal).best, strict=True)
    assert not best[~is_solvable].any()


def test_best_moves_with_a_goal_for_each_board(sample):
    goals = sample[::-1]
    expected = [get_best_moves(board, goal=goal) for board, goal in zip(sample, goals)]
    assert eight.find_best_moves(sample, goal=goals).tolist() == expected


@pytest.mark.parametrize("goal", [None, "snail"], ids=["even", "odd"])
def test_every_move_on_every_board_matches_the_table(goal):
    table = eight.table(goal=goal)
    next_boards, legal = eight.apply_moves(table.boards[:, None], range(4))
    np.testing.assert_array_equal(legal, table.successors >= 0, strict=True)
    rows = np.where(legal, table.successors, np.arange(len(legal))[:, None])
    np.testing.assert_array_equal(next_boards, table.boards[rows], strict=True)


@pytest.mark.parametrize("dtype", np.typecodes["AllInteger"])
def test_apply_moves_preserves_the_dtype_and_its_arguments(sample, dtype):
    boards = np.array(sample, dtype)
    moves = (np.arange(len(sample)) % 4).astype(dtype)
    next_boards, legal = eight.apply_moves(boards, moves)
    assert (next_boards.dtype, legal.dtype) == (boards.dtype, bool)
    assert list(map(tuple, boards.tolist())) == sample
    for board, move, next_board, is_legal in zip(sample, moves, next_boards.tolist(), legal):
        assert tuple(next_board) == (eight.apply(board, "udlr"[move]) if is_legal else board)
    reversed_boards, _ = eight.apply_moves(boards[::-1], moves[::-1])
    np.testing.assert_array_equal(reversed_boards, next_boards[::-1])


@pytest.mark.parametrize(
    ("values", "options"),
    [
        (np.array([9, *range(1, 9)]), {}),
        (np.array([-1, *range(1, 9)], "i1"), {}),
        (np.array([8, *range(8)], "u1"), {"goal": range(9), "blank": 8}),
        (np.array([*"_ABCDEFGH"]), {"goal": "ABCDEFGH_", "blank": "_"}),
        (np.array(["_", *range(1, 9)], object), {"blank": "_"}),
    ],
)
def test_apply_moves_preserves_the_tile_values(sample, values, options):
    boards = np.array(sample)
    moves = np.arange(len(sample)) % 4
    expected_boards, expected_legal = eight.apply_moves(boards, moves)
    next_boards, legal = eight.apply_moves(values[boards], moves, **options)
    np.testing.assert_array_equal(next_boards, values[expected_boards], strict=True)
    np.testing.assert_array_equal(legal, expected_legal)


@pytest.mark.parametrize(
    ("moves", "error", "message"),
    [
        ([0, 4], ValueError, "^row 1: a move must be 0, 1, 2 or 3, .* not 4$"),
        ([-1, 0], ValueError, "^row 0: .* not -1$"),
        (256, ValueError, "^a move must be .* not 256$"),
        (np.array([0, 2**64 - 1], "u8"), ValueError, f"^row 1: .* not {2**64 - 1}$"),
        ([0, 1, 2], ValueError, r"of moves, \(3,\), does not broadcast"),
        ([0.0, 1.0], TypeError, "moves must be an array of integers"),
        ([True, False], TypeError, "moves must be an array of integers"),
        (["u", "d"], TypeError, "moves must be an array of integers"),
    ],
)
def test_invalid_moves_are_rejected(moves, error, message):
    with pytest.raises(error, match=message):
        eight.apply_moves([STANDARD] * 2, moves)


def test_apply_moves_accepts_an_empty_batch():
    next_boards, legal = eight.apply_moves(np.empty((0, 9), int), [])
    assert (next_boards.shape, legal.shape) == ((0, 9), (0,))
