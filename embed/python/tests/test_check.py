import json
import pickle
import re

import eight_tablebase as eight
import numpy as np
import pytest

BOARD = "x13425786"
STATES = [eight.apply(BOARD, "rdrd"[:count]) for count in range(5)]


@pytest.mark.parametrize(
    ("board", "answer", "options", "verdict"),
    [
        (BOARD, "rdrd", {}, "optimal"),
        (BOARD, "rlrdrd", {}, "longer"),
        (BOARD, "uu", {}, "illegal"),
        (BOARD, "path: ['Right', 'Down']", {}, "unfinished"),
        (BOARD, "unsolvable", {}, "wrong"),
        (BOARD, "I cannot say", {}, "unreadable"),
        (BOARD, "", {}, "unreadable"),
        (BOARD, "Solution found!\nrdrd\ncost: 9", {}, "wrong"),
        (BOARD, "Not left. <answer>RDRD</answer>", {}, "optimal"),
        (BOARD, "Not up. PLAN=dr PLAN=rdrd", {"extract": r"PLAN=(\w+)"}, "optimal"),
        (BOARD, "Go <rdrd>", {"extract": r"\[(.+)\]|<(.+)>"}, "optimal"),
        (BOARD, "Go rdrd", {"extract": "[udlr]+"}, "optimal"),
        (BOARD, "rdrd", {"extract": "PLAN"}, "unreadable"),
        (BOARD, "<think>PLAN=rdrd</think>No idea", {"extract": r"PLAN=(\w+)"}, "unreadable"),
        (BOARD, "<think>PLAN=rdrd", {"extract": r"PLAN=(\w+)"}, "unreadable"),
        ("x12453786", "rrdd (2 moves)", {"metric": "multi"}, "optimal"),
        ("x12453786", "rr", {"metric": "multi"}, "unfinished"),
        (BOARD, "4", {"lengths": True}, "optimal"),
        (BOARD, "1 2 5 6", {"notation": "numbers"}, "optimal"),
        ("12345687x", "unsolvable", {}, "optimal"),
        ("283104765", "DRUL", {"goal": "snail", "notation": "tile"}, "optimal"),
    ],
)
def test_a_grade_has_the_fields_of_the_program(program, board, answer, options, verdict):
    grade = eight.check(board, answer, **options)
    record = json.loads(program("check", board, "--json", answer=answer, **options).stdout)
    assert list(grade.as_dict().items()) == list(record.items())
    assert {name: getattr(grade, name) for name in record} == record
    assert grade.verdict == verdict
    assert bool(grade) is (verdict in ("optimal", "longer"))
    assert f"{grade}\n" == program("check", board, answer=answer, **options).stdout


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        (b"rdrd", {}),
        (list("rdrd"), {}),
        (("Right", "Down", "Right", "Down"), {}),
        (np.array(list("rdrd")), {}),
        (list("LULU"), {"notation": "tile"}),
        ([1, 2, 5, 6], {"notation": "numbers"}),
        (np.array([1, 2, 5, 6]), {"notation": "numbers"}),
        ([(1, "L"), (2, "U"), (5, "L"), (6, "U")], {}),
        (STATES, {}),
        (STATES[1:], {}),
        (STATES, {"notation": "numbers"}),
        ([[tile or "_" for tile in state] for state in STATES], {}),
        (["".join(map(str, state)) for state in STATES], {}),
        (np.array(STATES).reshape(-1, 3, 3), {}),
        ([str(np.reshape(state, (3, 3))) for state in STATES], {}),
        (4, {"lengths": True}),
        (4.0, {"lengths": True}),
        (["1. Right", "2. Down", "3. Right", "4. Down"], {}),
        (b"caf\xe9 " * 500 + b"\nrdrd", {}),
        (b"\xff plan rdrd", {"extract": re.compile("PLAN (.+)", re.IGNORECASE)}),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_answers_in_other_types(answer, options):
    grade = eight.check(BOARD, answer, **options)
    assert (grade.verdict, grade.length) == ("optimal", 4)


@pytest.mark.parametrize("notation", ["blank", "words", "tile", "numbers", "states"])
def test_a_list_is_graded_as_its_text_is(sample, notation):
    near = [board for moves in range(1, 10) for board in eight.scramble(20, distance=moves, seed=1)]
    for board in filter(eight.is_solvable, sample + near):
        text = eight.solve(board, notation=notation)
        grade = eight.check(board, text.split(), notation=notation)
        assert grade.verdict == "optimal"
        assert grade == eight.check(board, text, notation=notation)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ([], "unfinished"),
        (None, "unreadable"),
        (["r", "dwon", "r", "d"], "unreadable"),
        (["r", "then down"], "unreadable"),
        ([STATES[0], STATES[2]], "illegal"),
        ([STATES[0], [1, 1, 3, 4, 2, 5, 7, 8, 6]], "unreadable"),
    ],
)
def test_a_failed_answer_is_a_verdict(answer, verdict):
    assert eight.check(BOARD, answer).verdict == verdict


@pytest.mark.parametrize(
    ("board", "answer", "advice"),
    [
        (BOARD, "lulu", 'it works with notation="tile"'),
        ("2831x4765", "uldr", 'it works with goal="snail"'),
        (BOARD, STATES[::-1], "it works if it is reversed"),
        (BOARD, 4, "to grade lengths, use lengths=True"),
        (BOARD, "go right, I think", "to pick the answer out of prose, use extract="),
    ],
)
def test_advice_names_keywords(board, answer, advice):
    assert eight.check(board, answer).detail.endswith(f"; {advice}")


class NotAvailable:
    """Compares as pandas.NA does."""

    def __eq__(self, other):
        return self

    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")


@pytest.mark.parametrize("board", ["12345687x", "12345678x"])
@pytest.mark.parametrize("options", [{}, {"lengths": True}, {"extract": ".*"}])
def test_a_missing_answer_is_unreadable(board, options):
    for answer in None, float("nan"), np.float32("nan"), NotAvailable():
        grade = eight.check(board, answer, **options)
        assert str(grade) == "unreadable: there is no answer for this board"


@pytest.mark.parametrize("board", [BOARD, "12345687x", "12345678x"])
def test_the_result_of_solve_passes_with_none_as_a_claim(board):
    moves = eight.solve(board)
    assert eight.check(board, "unsolvable" if moves is None else moves).verdict == "optimal"


def test_an_illegal_grade_has_the_index_of_the_move():
    moves = ["r", "d", "r", "r", "d"]
    assert eight.check(BOARD, moves).illegal_move_index == 3
    assert eight.check(BOARD, moves[:3]).illegal_move_index is None


def test_an_invalid_pattern_is_an_error():
    with pytest.raises(re.error):
        eight.check(BOARD, "rdrd", extract="(")


def test_an_answer_of_the_wrong_type_is_an_error():
    with pytest.raises(TypeError, match="an answer is text"):
        eight.check(BOARD, {"r", "d"})


@pytest.mark.parametrize(("answer", "goal"), [("rd", None), ("ru", "snail")])
def test_a_grade_is_a_plain_value(answer, goal):
    grade = eight.check(BOARD, answer, goal=goal)
    copies = pickle.loads(pickle.dumps(grade)), eval(repr(grade), {"Grade": eight.Grade})
    assert {grade, *copies} == {grade}
    assert grade != eight.check(BOARD, "r")
