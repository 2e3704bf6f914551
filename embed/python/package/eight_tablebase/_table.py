"""The result of table(). It is imported on first use, because it needs numpy."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Table(NamedTuple):
    """Arrays with a row for each solvable board. The four columns are the moves u, d, l and r."""

    boards: NDArray[Any]
    distances: NDArray[np.int32]
    successors: NDArray[np.int32]
    best: NDArray[np.bool_]
