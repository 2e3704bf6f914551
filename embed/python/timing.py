"""Times the package: timing.py JOB.

The protocol is in bench/src/driver.rs. `ctypes` is the C library without the package, for
comparison. `import` reads no boards and prints only the nanoseconds. `audit`, `by_depth` and
`table` read none either, and also print two totals for the benchmark to check. The three `apply`
jobs make the move `board[0] % 4` on each board, and print the next boards.
"""

# Other modules are imported where they are used, so that `import` is timed in a bare interpreter.
import sys
from time import perf_counter_ns

# These are solved once before the clock starts, so that filling the cache is not timed.
WARM_UP_COUNT = 3000

# Only the last step is timed, because the allocator reuses its memory in a training loop.
STEP_COUNT = 5


def read_boards() -> list[tuple[int, ...]]:
    cells = sys.stdin.buffer.read()
    return [tuple(cells[start : start + 9]) for start in range(0, len(cells), 9)]


def format_board(board: "list[int] | tuple[int, ...]") -> str:
    return "".join(map(str, board))


def time_solve() -> list[object]:
    from eight_tablebase import solve

    boards = read_boards()
    for batch in boards[:WARM_UP_COUNT], boards:
        start = perf_counter_ns()
        answers = [solve(board) for board in batch]
    elapsed = perf_counter_ns() - start
    return [elapsed, *("unsolvable" if moves is None else moves for moves in answers)]


def time_multi() -> list[object]:
    from eight_tablebase import solve

    boards = read_boards()
    start = perf_counter_ns()
    answers = [solve(board, metric="multi") for board in boards]
    elapsed = perf_counter_ns() - start
    return [elapsed, *("unsolvable" if moves is None else moves for moves in answers)]


def time_ctypes() -> list[object]:
    import ctypes
    from pathlib import Path

    library = Path(__file__).resolve().parents[2] / "target/embed/libeight.so"
    solve = ctypes.CDLL(str(library)).eight_solve
    moves = ctypes.create_string_buffer(32)
    boards = read_boards()
    for batch in boards[:WARM_UP_COUNT], boards:
        start = perf_counter_ns()
        answers = [
            moves.value.decode() if solve(bytes(board), moves) >= 0 else "unsolvable"
            for board in batch
        ]
    return [perf_counter_ns() - start, *answers]


def time_distances() -> list[object]:
    import numpy
    from eight_tablebase import distances

    boards = numpy.array(read_boards())
    for batch in boards[:WARM_UP_COUNT], boards:
        start = perf_counter_ns()
        answers = distances(batch)
    return [perf_counter_ns() - start, *answers.tolist()]


def time_best_moves() -> list[object]:
    from itertools import compress

    import numpy
    from eight_tablebase import find_best_moves

    boards = numpy.array(read_boards())
    for batch in boards[:WARM_UP_COUNT], boards:
        start = perf_counter_ns()
        masks = find_best_moves(batch)
    elapsed = perf_counter_ns() - start
    return [elapsed, *("".join(compress("udlr", mask)) for mask in masks.tolist())]


def time_apply_moves() -> list[object]:
    import numpy
    from eight_tablebase import apply_moves

    boards = numpy.array(read_boards())
    moves = boards[:, 0] % 4
    for _ in range(STEP_COUNT):
        start = perf_counter_ns()
        next_boards, _legal = apply_moves(boards, moves)
    elapsed = perf_counter_ns() - start
    return [elapsed, *map(format_board, next_boards.tolist())]


def time_apply_by_index() -> list[object]:
    import numpy
    from eight_tablebase import table

    arrays = table()
    boards = numpy.array(read_boards())
    moves = boards[:, 0] % 4
    weights = 9 ** numpy.arange(8, -1, -1)
    sorted_keys = arrays.boards @ weights
    for _ in range(STEP_COUNT):
        start = perf_counter_ns()
        rows = numpy.searchsorted(sorted_keys, boards @ weights)
        successors = arrays.successors[rows, moves]
        next_boards = arrays.boards[numpy.where(successors >= 0, successors, rows)]
    elapsed = perf_counter_ns() - start
    return [elapsed, *map(format_board, next_boards.tolist())]


def time_apply() -> list[object]:
    from eight_tablebase import apply

    boards = read_boards()
    next_boards = []
    start = perf_counter_ns()
    for board in boards:
        try:
            next_boards.append(apply(board, "udlr"[board[0] % 4]))
        except ValueError:
            next_boards.append(board)
    elapsed = perf_counter_ns() - start
    return [elapsed, *map(format_board, next_boards)]


def time_import() -> list[object]:
    start = perf_counter_ns()
    import eight_tablebase  # noqa: F401

    return [perf_counter_ns() - start]


def time_audit() -> list[object]:
    from eight_tablebase import audit

    # A built-in function takes negligible time, so this measures the overhead of the audit.
    start = perf_counter_ns()
    report = audit(len, start="8672543x1")
    return [perf_counter_ns() - start, report.boards, report.overestimates]


def time_by_depth() -> list[object]:
    from eight_tablebase import audit

    start = perf_counter_ns()
    rows = audit(len, by_depth=True).by_depth or []
    return [perf_counter_ns() - start, len(rows), sum(row["starts"] for row in rows)]


def time_table() -> list[object]:
    import numpy  # noqa: F401
    from eight_tablebase import table

    start = perf_counter_ns()
    arrays = table()
    return [perf_counter_ns() - start, arrays.distances.sum(), arrays.best.sum()]


if __name__ == "__main__":
    jobs = {
        "solve": time_solve,
        "multi": time_multi,
        "ctypes": time_ctypes,
        "distances": time_distances,
        "best_moves": time_best_moves,
        "apply_moves": time_apply_moves,
        "apply_by_index": time_apply_by_index,
        "apply": time_apply,
        "import": time_import,
        "audit": time_audit,
        "by_depth": time_by_depth,
        "table": time_table,
    }
    if len(sys.argv) != 2 or sys.argv[1] not in jobs:
        sys.exit(f"usage: timing.py {'|'.join(jobs)}")
    print(*jobs[sys.argv[1]](), sep="\n")
