import subprocess
import sysconfig
from itertools import permutations
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def boards():
    return list(permutations(range(9)))


@pytest.fixture(scope="session")
def sample(boards):
    return [*boards[::601], (1, 2, 3, 4, 5, 6, 7, 8, 0)]


@pytest.fixture(scope="session")
def program():
    """Runs the program that the wheel installed. Keywords become options, and boards its input."""

    def run(*arguments, boards=(), **options):
        for name, value in options.items():
            flag = "--" + name.replace("_", "-")
            arguments += (flag,) if value is True else (flag, str(value))
        return subprocess.run(
            [Path(sysconfig.get_path("scripts"), "eight"), *arguments],
            input="".join(f"{board}\n" for board in boards),
            capture_output=True,
            text=True,
            check=False,
        )

    return run
