"""Shortest solutions of the 8-puzzle, from a built-in table.

>>> solve("23415x768")
'ullddrurdllurdruldr'

A board is a string, a flat or nested sequence, or a numpy array. A move is u, d, l or r:
the direction in which the blank moves. An unsolvable board gives None, and an invalid one
raises ValueError.
"""

from ._native import (
    Grade,
    Report,
    __version__,
    apply,
    apply_moves,
    audit,
    check,
    distance,
    distances,
    find_best_moves,
    hint,
    is_solvable,
    scramble,
    solutions,
    solve,
    table,
)

__all__ = [
    "Grade",
    "Report",
    "__version__",
    "apply",
    "apply_moves",
    "audit",
    "check",
    "distance",
    "distances",
    "find_best_moves",
    "hint",
    "is_solvable",
    "scramble",
    "solutions",
    "solve",
    "table",
]
