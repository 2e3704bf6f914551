import json
import pickle
import traceback
from unittest.mock import ANY

import eight_tablebase as eight
import numpy as np
import pytest

SNAIL = (1, 2, 3, 8, 0, 4, 7, 6, 5)
START = (5, 6, 7, 4, 0, 8, 3, 2, 1)


def misplaced(board):
    return sum(tile not in (0, expected) for tile, expected in zip(board, SNAIL))


def convert_board_to_list(fields):
    if "board" in fields:
        fields["board"] = list(eight.apply(fields["board"], ""))
    return fields


def test_h_sees_each_solvable_board_once(boards):
    arguments = []
    assert eight.audit(lambda board: arguments.append(board) or 0, goal=SNAIL)
    assert arguments == [board for board in boards if eight.is_solvable(board, goal=SNAIL)]


def test_an_admissible_and_consistent_heuristic():
    report = eight.audit(misplaced, goal="snail", start=START)
    table = eight.table(goal="snail")
    h = np.array([misplaced(board) for board in table.boards.tolist()])
    costs = eight.distances(table.boards, goal=START) + h
    length = 30
    assert report.as_dict() == {
        "passes": True,
        "boards": 181_440,
        "missing": 0,
        "overestimates": 0,
        "nearest_overestimate": None,
        "inconsistent_moves": 0,
        "nearest_inconsistency": None,
        "mean_h": h.mean(),
        "mean_distance": table.distances.mean(),
        "mean_absolute_error": np.abs(h - table.distances).mean(),
        "mean_manhattan": pytest.approx((4 * 18 + 4 * 15) / 9),
        "mean_misplaced": h.mean(),
        "dominates_manhattan": False,
        "dominates_misplaced": True,
        "nearest_below_manhattan": ANY,
        "nearest_below_misplaced": None,
        "expands": ((costs < length).sum(), (costs <= length).sum()),
        "by_depth": None,
    }
    shortfall = report.nearest_below_manhattan
    assert shortfall["h"] == misplaced(shortfall["board"]) < shortfall["baseline"]
    assert shortfall["distance"] == eight.distance(shortfall["board"], goal="snail")
    copy = pickle.loads(pickle.dumps(report))
    assert (copy.as_dict(), str(copy), bool(copy)) == (report.as_dict(), str(report), True)


def test_the_program_reports_the_same(program):
    rows = ["board,h"]

    def weighted(board):
        rows.append(f"{''.join(map(str, board))},{misplaced(board) * 1.5}")
        return misplaced(board) * 1.5

    report = eight.audit(weighted, goal="snail")
    assert program("audit", boards=rows, goal="snail").stdout == f"{report}\n"

    printed = program("audit", boards=rows, goal="snail", json=True).stdout
    fields = json.loads(printed, object_hook=convert_board_to_list)
    assert fields == json.loads(json.dumps(report.as_dict()))


@pytest.mark.parametrize("name", ["zero", "misplaced", "manhattan", "linear-conflict"])
def test_a_built_in_heuristic_matches_the_program(program, name):
    options = {"goal": "snail", "by_depth": True}
    report = eight.audit(name, **options)
    assert report
    assert program("audit", heuristic=name, **options).stdout == f"{report}\n"
    printed = program("audit", heuristic=name, json=True, **options).stdout
    fields = json.loads(printed, object_hook=convert_board_to_list)
    assert fields == json.loads(json.dumps(report.as_dict()))


def test_by_depth(capsys):
    report = eight.audit(misplaced, goal="snail", by_depth=True)
    assert report.as_dict() == eight.audit("misplaced", goal="snail", by_depth=True).as_dict()
    assert [row["depth"] for row in report.by_depth] == list(range(1, 31))
    first_row = {"depth": 1, "starts": 4, "expands": (0, 2), "branching_factor": (0, 2)}
    assert report.by_depth[0] == first_row
    assert capsys.readouterr() == ("", "")


def test_by_depth_draws_and_erases_a_progress_bar_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert eight.audit("zero", by_depth=True).by_depth
    *bars, last_line = filter(None, capsys.readouterr().err.split("\r"))
    assert bars[-1].endswith("# ] depth 30/31")
    assert last_line == " " * len(bars[-1])


def test_an_inconsistent_heuristic_has_no_rows():
    report = eight.audit(lambda board: 2 * misplaced(board), goal="snail", by_depth=True)
    assert report.by_depth is None
    assert "no bounds on A*'s expansions, because h is not consistent" in str(report)


def test_an_inadmissible_heuristic():
    nearest = (1, 2, 3, 4, 5, 6, 7, 0, 8)
    report = eight.audit(lambda board: np.float32(1.5 * (board == nearest)))
    assert not report
    assert (report.overestimates, report.inconsistent_moves, report.expands) == (1, 3, None)
    assert report.nearest_overestimate == {"distance": 1, "board": nearest, "h": 1.5}
    goal = {"distance": 0, "board": (1, 2, 3, 4, 5, 6, 7, 8, 0), "h": 0}
    assert report.nearest_inconsistency == (report.nearest_overestimate, goal)
    assert "    7 x 8\n" in str(report)


@pytest.mark.parametrize(
    ("h", "error"),
    [
        (lambda board: 1 / board[0], ZeroDivisionError),
        (lambda board: None, TypeError),
        (lambda board: "3", TypeError),
        (lambda board: float("inf"), ValueError),
        (lambda board: -1, ValueError),
    ],
)
def test_an_error_names_the_board(h, error):
    with pytest.raises(error) as caught:
        eight.audit(h)
    output = "".join(traceback.format_exception_only(error, caught.value))
    assert "h was called on (0, 1, 2, 3, 4, 5, 6, 7, 8)" in output


def test_invalid_arguments_are_rejected():
    with pytest.raises(TypeError, match="h must be a function"):
        eight.audit(3)
    with pytest.raises(ValueError, match=r"unknown h 'euclidean'; .* linear-conflict"):
        eight.audit("euclidean")
    with pytest.raises(ValueError, match="start 1238x4765 cannot reach the goal"):
        eight.audit(misplaced, start=SNAIL)
