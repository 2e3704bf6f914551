import json
from collections import deque
from itertools import groupby

import eight_tablebase as eight
import numpy as np
import pytest

STANDARD = (1, 2, 3, 4, 5, 6, 7, 8, 0)
SNAIL = (1, 2, 3, 8, 0, 4, 7, 6, 5)
NOTATIONS = ["blank", "words", "tile", "numbers", "states"]


def list_neighbors(board):
    blank = board.index(0)
    row, column = divmod(blank, 3)
    directions = ("u", -3, row > 0), ("d", 3, row < 2), ("l", -1, column > 0), ("r", 1, column < 2)
    for move, offset, is_legal in directions:
        if is_legal:
            tiles = list(board)
            tiles[blank], tiles[blank + offset] = tiles[blank + offset], 0
            yield move, tuple(tiles)


def compute_depths(goal):
    depths = {goal: 0}
    queue = deque([goal])
    while queue:
        board = queue.popleft()
        for _, other in list_neighbors(board):
            if other not in depths:
                depths[other] = depths[board] + 1
                queue.append(other)
    return depths


@pytest.mark.parametrize(("goal", "goal_argument"), [(STANDARD, None), (SNAIL, "snail")])
def test_every_board_agrees_with_a_search(boards, goal, goal_argument):
    depths = compute_depths(goal)
    first_solutions = {}
    for board, depth in depths.items():
        parents = {move: other for move, other in list_neighbors(board) if depths[other] < depth}
        first_solutions[board] = next(
            (move + first_solutions[other] for move, other in parents.items()), ""
        )
        assert eight.hint(board, goal=goal_argument) == list(parents)
        assert eight.apply(board, first_solutions[board]) == goal
    for board in boards:
        assert eight.solve(board, goal=goal_argument) == first_solutions.get(board)
        assert eight.distance(board, goal=goal_argument) == depths.get(board)
        assert eight.is_solvable(board, goal=goal_argument) is (board in depths)
        answer = first_solutions.get(board, "unsolvable")
        assert eight.check(board, answer, goal=goal_argument).verdict == "optimal"
    expected = [depths.get(board, -1) for board in boards]
    assert eight.distances(np.array(boards), goal=goal_argument).tolist() == expected


@pytest.mark.parametrize("goal", [STANDARD, SNAIL])
def test_the_table_agrees_with_a_search(goal):
    depths = compute_depths(goal)
    boards, distances, successors, best = (array.tolist() for array in eight.table(goal=goal))
    rows = {board: row for row, board in enumerate(sorted(depths))}
    assert list(map(tuple, boards)) == list(rows)
    assert distances == [depths[board] for board in rows]
    for board, row in rows.items():
        after = list(map(dict(list_neighbors(board)).get, "udlr"))
        assert successors[row] == [rows.get(other, -1) for other in after]
        assert best[row] == [depths.get(other) == depths[board] - 1 for other in after]


@pytest.mark.parametrize(("goal", "total"), [(STANDARD, 3_003_557), (SNAIL, 3_006_950)])
def test_the_multi_tile_metric(boards, sample, goal, total):
    options = {"goal": goal, "metric": "multi"}
    assert sum(eight.distance(board, **options) or 0 for board in boards) == total
    for board in sample:
        moves = eight.solve(board, **options)
        distance = eight.distance(board, **options)
        assert (moves is not None) is (distance is not None) is eight.is_solvable(board, goal=goal)
        if moves is not None:
            assert (eight.apply(board, moves), len(list(groupby(moves)))) == (goal, distance)
    for board in [*eight.scramble(9, distance=9, **options), eight.scramble(distance=9, **options)]:
        assert eight.distance(board, **options) == 9


@pytest.mark.parametrize("notation", NOTATIONS)
def test_slides_are_written_in_every_notation(sample, notation):
    for board in filter(eight.is_solvable, sample):
        moves = eight.solve(board, metric="multi", notation=notation)
        grade = eight.check(board, moves, notation=notation)
        assert (grade.left, grade.length) == (0, len(eight.solve(board, metric="multi")))


def test_options_that_a_metric_does_not_support_are_rejected():
    for options in {"order": "udlr"}, {"from_goal": True}:
        with pytest.raises(ValueError, match="neither order nor from_goal"):
            eight.solve(STANDARD, metric="mtm", **options)
    for function in eight.hint, eight.solutions:
        with pytest.raises(TypeError, match="metric"):
            function(STANDARD, metric="multi")
    with pytest.raises(ValueError, match="the metrics are"):
        eight.distance(STANDARD, metric="double")


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("options", [{}, {"goal": "1x2345678", "order": "rdul"}])
def test_options_match_the_program(program, sample, notation, options):
    options = {**options, "notation": notation}

    def read_records(*arguments, **extra_options):
        printed = program(*arguments, "--json", boards=sample, **options, **extra_options).stdout
        return [json.loads(line) for line in printed.splitlines()]

    for extra_options in {}, {"from_goal": True}:
        solved = [eight.solve(board, **options, **extra_options) for board in sample]
        assert solved == [record["moves"] for record in read_records("solve", **extra_options)]
        lists = [eight.solutions(board, **options, **extra_options) or [None] for board in sample]
        all_solutions = [moves for listed in lists for moves in listed]
        assert all_solutions == [
            record["moves"] for record in read_records("solve", "--all", **extra_options)
        ]
    hints = [eight.hint(board, **options) or [] for board in sample]
    assert hints == [record["hints"] for record in read_records("hint")]


def test_solved_is_empty_and_unsolvable_is_none():
    functions = eight.solve, eight.distance, eight.hint, eight.solutions
    assert [function(STANDARD) for function in functions] == ["", 0, [], [""]]
    assert [function("12345687x") for function in functions] == [None] * 4


def test_a_change_of_goal_or_order_is_not_answered_from_the_cache(sample):
    for _ in range(2):
        for options in {}, {"order": "rldu"}, {"goal": SNAIL}:
            for board in sample * 2:
                solutions = eight.solutions(board, **options) or [None]
                assert eight.solve(board, **options) == solutions[0]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        (
            {"goal": "snale"},
            ValueError,
            "A goal is standard, blank-first, snail or one board",
        ),
        ({"goal": [1] * 9}, ValueError, "tile 1 is repeated"),
        ({"goal": 5}, TypeError, "a board must be a string"),
        ({"order": "uudd"}, ValueError, "each of u, d, l and r once"),
        ({"notation": "arrows"}, ValueError, "blank, words, tile, numbers and states"),
        ({"notation": 1}, TypeError, "str"),
    ],
)
def test_invalid_options_are_rejected(options, error, message):
    for function in eight.solve, eight.solutions, eight.hint:
        with pytest.raises(error, match=message):
            function("12345687x", **options)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_apply_reads_every_notation(sample, notation):
    for board, goal in zip(sample[::3], reversed(sample)):
        moves = eight.solve(board, goal=goal, notation=notation)
        if moves is not None:
            assert eight.apply(board, moves, notation=notation) == goal
            assert eight.apply(board, moves.split(), notation=notation) == goal


@pytest.mark.parametrize(
    "moves", ["rl" * 40 + "rd", "R, D", ["Right", "d"], "path: ['r', 'd']\nnodes: 7"]
)
def test_apply_takes_moves_as_people_write_them(moves):
    assert eight.apply("x13425786", moves) == (1, 2, 3, 4, 0, 5, 7, 8, 6)


@pytest.mark.parametrize(
    ("moves", "error", "message"),
    [
        ("ru", ValueError, "move 2 takes the blank off the top edge"),
        ("rq", ValueError, '"rq" .* is not a move'),
        (["r", "Rihgt"], ValueError, '"Rihgt" .* is not a move'),
        (["1. r", "2. Rihgt", "3. d"], ValueError, '"2. Rihgt" .* is not a move'),
        ("Step 1: r\nStep 2: dwn", ValueError, "is not a move"),
        (["r", "q"], ValueError, "is not a move"),
        (["r", "?", "d"], ValueError, "is not a move"),
        (["r", 7], ValueError, '"7" .* is not a move'),
        ("unsolvable", ValueError, "is not a move"),
        (None, TypeError, "moves are text or a list"),
    ],
)
def test_apply_rejects_what_it_cannot_do(moves, error, message):
    with pytest.raises(error, match=message):
        eight.apply("x13425786", moves)
