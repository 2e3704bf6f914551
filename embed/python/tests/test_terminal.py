"""The wheel's program at a terminal, which Rust's standard library cannot create for its tests."""

import os
import pty
import subprocess
import sysconfig
from pathlib import Path

import pytest

EIGHT = Path(sysconfig.get_path("scripts"), "eight")


def run_at_terminal(arguments, typed=b"", status=0, stdout=None, **environment):
    controller, terminal = pty.openpty()
    os.write(controller, typed)
    # The timeout only keeps a failure from hanging the test run.
    streams = {"stdin": terminal, "stdout": stdout or terminal, "stderr": terminal}
    process = subprocess.run(
        [EIGHT, *arguments], env=environment, timeout=60, check=False, **streams
    )
    assert process.returncode == status
    os.write(terminal, b"$")
    output = b""
    while not output.endswith(b"$"):
        output += os.read(controller, 4096)
    os.close(terminal)
    os.close(controller)
    return output


@pytest.mark.parametrize("typed", [b"", b"\n", b"x13425786\n", b"id,board\n1,x13425786\n"])
def test_the_first_ctrl_d_ends_the_input(typed):
    assert (b"rdrd" in run_at_terminal([], typed + b"\x04")) == (b"x13425786" in typed)


def test_the_prompt_accepts_help_and_quit():
    output = run_at_terminal([], b"help\nx13425786\nquit\n1234567x8\n")
    assert b"Commands:" in output
    assert output.endswith(b"rdrd\r\n$")


@pytest.mark.parametrize(
    ("environment", "is_coloured"),
    [
        ({"TERM": "xterm"}, True),
        ({"TERM": "dumb"}, False),
        ({"TERM": "xterm", "NO_COLOR": "1"}, False),
    ],
)
def test_colour_needs_a_terminal_that_supports_it(environment, is_coloured):
    assert (b"\x1b[" in run_at_terminal(["show", "1234567x8"], **environment)) == is_coloured


def test_audit_without_input_is_an_error_and_shows_no_prompt():
    output = run_at_terminal(["audit"], status=2)
    assert b"--heuristic" in output
    assert b"Type a board" not in output


def test_by_depth_draws_a_progress_bar_and_erases_it():
    arguments = ["audit", "--heuristic", "zero", "--by-depth"]
    output = run_at_terminal(arguments, stdout=subprocess.DEVNULL)
    *_, last_bar, blank_line = filter(None, output.removesuffix(b"$").split(b"\r"))
    assert last_bar.endswith(b"] depth 30/31")
    assert blank_line == b" " * len(last_bar)
