"""Answers a CSV or JSON lines with DuckDB, by a join with the table: join.py INPUT EXPORT.

It prints as a driver does (see src/driver.rs). Only the query is timed. The query may write its
rows in any order, since each has its id.
"""

import sys
import tempfile
from pathlib import Path
from time import perf_counter_ns

import duckdb

READERS = {".csv": "read_csv", ".jsonl": "read_ndjson"}


def main(cases: Path, export: Path, directory: Path) -> None:
    # Convert the table once to the format that DuckDB reads fastest.
    table, joined = directory / "table.parquet", directory / "joined.csv"
    duckdb.read_csv(str(export)).select("board, moves").write_parquet(str(table))
    query = f"""
        SELECT id, moves
        FROM {READERS[cases.suffix]}($cases, columns = {{id: 'BIGINT', board: 'VARCHAR'}})
        LEFT JOIN read_parquet($table) USING (board)
    """
    names = {"cases": str(cases), "table": str(table), "joined": str(joined)}

    start = perf_counter_ns()
    duckdb.execute(f"COPY ({query}) TO $joined", names)
    print(perf_counter_ns() - start)
    answers = duckdb.read_csv(str(joined)).order("id").select("moves").fetchall()
    print("\n".join(moves for (moves,) in answers))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=Path(sys.argv[1]).parent) as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
