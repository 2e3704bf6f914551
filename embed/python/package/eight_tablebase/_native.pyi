# Editors read no docstrings from a compiled module, so the first line of each is repeated here.

from collections.abc import Callable, Sequence
from re import Pattern
from typing import Any, Literal, Protocol, SupportsFloat, SupportsIndex, TypedDict, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, TypeAlias

from ._table import Table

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

class _Array(Protocol):
    def tolist(self) -> Any: ...

# With a goal of the caller's own values, a cell can hold anything.
_Board: TypeAlias = Sequence[object] | _Array
_Moves: TypeAlias = str | bytes | Sequence[SupportsIndex | _Board] | _Array
_Distance: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
_Verdict: TypeAlias = Literal["optimal", "longer", "illegal", "unfinished", "wrong", "unreadable"]

__version__: str

def solve(
    board: _Board,
    *,
    goal: _Board | None = None,
    blank: object = None,
    metric: str | None = None,
    order: str | None = None,
    notation: str | None = None,
    from_goal: bool = False,
) -> str | None:
    """Return a shortest solution: "" if the board is solved, None if it is unsolvable."""

def solutions(
    board: _Board,
    *,
    goal: _Board | None = None,
    blank: object = None,
    order: str | None = None,
    notation: str | None = None,
    from_goal: bool = False,
) -> list[str] | None:
    """Return a list of every shortest solution, or None if the board is unsolvable."""

def distance(
    board: _Board, *, goal: _Board | None = None, blank: object = None, metric: str | None = None
) -> int | None:
    """Return the length of a shortest solution, or None if the board is unsolvable."""

def distances(
    array: ArrayLike,
    *,
    goal: _Board | ArrayLike | None = None,
    blank: object = None,
    metric: str | None = None,
) -> NDArray[np.int32]:
    """Return an int32 numpy array of the boards' distances, with -1 for an unsolvable board."""

def find_best_moves(
    boards: ArrayLike, *, goal: _Board | ArrayLike | None = None, blank: object = None
) -> NDArray[np.bool_]:
    """Return a bool numpy array that marks the moves that start a shortest solution."""

def apply_moves(
    boards: ArrayLike, moves: ArrayLike, *, goal: _Board | None = None, blank: object = None
) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """Apply one move to each board, and return the next boards and a mask of the legal moves."""

def hint(
    board: _Board,
    *,
    goal: _Board | None = None,
    blank: object = None,
    order: str | None = None,
    notation: str | None = None,
) -> list[str] | None:
    """Return a list of the moves that start a shortest solution, or None if there is none."""

def is_solvable(board: _Board, *, goal: _Board | None = None, blank: object = None) -> bool:
    """Return whether the board can reach the goal, as half of all boards can."""

def apply(
    board: _Board,
    moves: _Moves,
    *,
    goal: _Board | None = None,
    blank: object = None,
    notation: str | None = None,
) -> tuple[Any, ...]:
    """Return the board after the moves, as a tuple of nine numbers with 0 for the blank."""

@overload
def scramble(
    count: None = None,
    *,
    distance: _Distance | None = None,
    unsolvable: bool = False,
    distinct: bool = False,
    each: Literal[False] = False,
    at_most: bool = False,
    goal: _Board | None = None,
    blank: object = None,
    metric: str | None = None,
    seed: SupportsIndex | None = None,
) -> tuple[Any, ...]:
    """Return a random board, or a list of boards if `count` or `each` is given."""

@overload
def scramble(
    count: None = None,
    *,
    distance: _Distance | None = None,
    unsolvable: bool = False,
    distinct: bool = False,
    each: Literal[True],
    at_most: bool = False,
    goal: _Board | None = None,
    blank: object = None,
    metric: str | None = None,
    seed: SupportsIndex | None = None,
) -> list[tuple[Any, ...]]: ...
@overload
def scramble(
    count: SupportsIndex,
    *,
    distance: _Distance | None = None,
    unsolvable: bool = False,
    distinct: bool = False,
    each: bool = False,
    at_most: bool = False,
    goal: _Board | None = None,
    blank: object = None,
    metric: str | None = None,
    seed: SupportsIndex | None = None,
) -> list[tuple[Any, ...]]: ...
def check(
    board: _Board,
    answer: _Moves | SupportsIndex | SupportsFloat | None,
    *,
    goal: _Board | None = None,
    blank: object = None,
    metric: str | None = None,
    notation: str | None = None,
    lengths: bool = False,
    extract: str | Pattern[str] | None = None,
) -> Grade:
    """Grade an answer to the board, and return a Grade."""

@final
class Grade:
    """The result of check(), with the fields of `eight check --json`."""

    def __new__(
        cls,
        board: str,
        distance: int | None,
        moves: str | None,
        verdict: _Verdict,
        detail: str,
        length: int | None,
        left: int | None,
        illegal_move_index: int | None = None,
        goal: str | None = None,
    ) -> Self: ...
    @property
    def board(self) -> str: ...
    @property
    def goal(self) -> str | None: ...
    @property
    def distance(self) -> int | None: ...
    @property
    def moves(self) -> str | None: ...
    @property
    def verdict(self) -> _Verdict: ...
    @property
    def detail(self) -> str: ...
    @property
    def length(self) -> int | None: ...
    @property
    def left(self) -> int | None: ...
    @property
    def illegal_move_index(self) -> int | None: ...
    def as_dict(self) -> dict[str, str | int | None]: ...
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def table(*, goal: _Board | None = None, blank: object = None) -> Table:
    """Return a named tuple of numpy arrays, with a row for each solvable board."""

def audit(
    h: Callable[[Any], SupportsFloat] | str,
    *,
    goal: _Board | None = None,
    blank: object = None,
    start: _Board | None = None,
    by_depth: bool = False,
) -> Report:
    """Evaluate h on every solvable board, and report whether it is admissible and consistent."""

class _Judged(TypedDict):
    distance: int
    board: tuple[Any, ...]
    h: float

class _Shortfall(_Judged):
    baseline: int

class _DepthRow(TypedDict):
    depth: int
    starts: int
    expands: tuple[float, float]
    branching_factor: tuple[float, float]

@final
class Report:
    """The result of audit(), with the fields of `eight audit --json`."""

    passes: bool
    boards: int
    missing: int
    overestimates: int
    nearest_overestimate: _Judged | None
    inconsistent_moves: int
    nearest_inconsistency: tuple[_Judged, _Judged] | None
    mean_h: float
    mean_distance: float
    mean_absolute_error: float
    mean_manhattan: float
    mean_misplaced: float
    dominates_manhattan: bool
    dominates_misplaced: bool
    nearest_below_manhattan: _Shortfall | None
    nearest_below_misplaced: _Shortfall | None
    expands: tuple[int, int] | None
    by_depth: list[_DepthRow] | None
    def __new__(cls, text: str) -> Self: ...
    def as_dict(self) -> dict[str, Any]: ...
    def __bool__(self) -> bool: ...
