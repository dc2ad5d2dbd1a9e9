import array
import doctest
import itertools
import json
import subprocess
import sys
import sysconfig
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import candygame

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "row",
    [
        [1, 3, 2, 6],
        (1.0, 3, Decimal("2.00"), np.int8(6)),
        iter([1, 3, 2, 6]),
        array.array("h", [1, 3, 2, 6]),
        np.array([1, 3, 2, 6], ">u8"),
        np.array([6, 0, 2, 0, 3, 0, 1], ">i2")[::-2],
        np.array([1, 3, 2, 6], np.float16),
        np.array([1, 3, 2, 6], object),
        pd.Series([1, 3, 2, 6], index=[9, 8, 7, 6]),
        pd.Series([1, 3, 2, 6], dtype="Int64"),
        "nums = [1,3,2,6]",
        "1 3 2 6".encode("utf-16"),
    ],
)
def test_every_form_of_a_row_gives_one_solution(row):
    solution = candygame.solve("ends:1-1", row)
    assert (solution.game, solution.length, solution.winner, solution.first_wins) == (
        "ends",
        4,
        "first",
        True,
    )
    assert (solution.margin, solution.scores, solution.best_moves, solution.positions) == (
        6,
        (9, 3),
        ["b1"],
        None,
    )
    assert type(solution.margin) is int


def test_results_are_exact():
    assert candygame.solve("ends", []).winner == "tie"
    assert candygame.solve("ends", [0.1, 0.3, 0.2]).winner == "tie"
    assert candygame.solve("ends", np.array([0.1, 0.3, 0.2], np.float32)).winner == "tie"
    assert str(candygame.solve("ends", [0.25, 10.25]).margin) == "10"
    assert candygame.solve("ends", [1e-7, 3]).margin == Decimal("2.9999999")
    assert candygame.solve("front", [Decimal("-92233720368547758.080")]).margin == Decimal(-(2**63)) / 100
    assert candygame.solve("front", [Decimal("0e-5000"), Decimal("1E+2"), -0.0]).margin == 100
    assert candygame.solve("front", [2**63 - 1] * 3).margin == 3 * (2**63 - 1)


def test_methods_count_their_positions():
    solutions = [
        candygame.solve("ends", [1, 3, 2, 6], method=m) for m in ("minimax", "top-down", "bottom-up")
    ]
    assert [solution.positions for solution in solutions] == [23, 11, 11]
    assert set(solutions) == {candygame.solve("ends", [1, 3, 2, 6])}
    pruned, whole = (candygame.solve("ends", range(12), method=m) for m in ("alpha-beta", "minimax"))
    assert pruned == whole
    assert pruned.positions < whole.positions
    with pytest.raises(ValueError, match="alpha-beta, top-down"):
        candygame.solve("ends", [1], method="fast")


def test_text_takes_the_readers_options_and_warns_of_its_notes():
    assert candygame.solve("ends", "3\n1\n5\n2", count_line=True).length == 3
    assert candygame.solve("ends", "id,points\n1,5\n2,3", column="points").margin == 2
    with pytest.warns(UserWarning, match="header"):
        by_number = candygame.Position("ends", "a;b\n1;1,5\n2;2", column=2, decimal_comma=True)
    assert by_number.remaining == [1.5, 2]
    assert candygame.Position("ends", "1\n5", count_line=False).remaining == [1, 5]
    meanings = ["separate", "decimal", "thousands"]
    rows = [candygame.Position("ends", "1,250", commas=commas).remaining for commas in meanings]
    assert rows == [[1, 250], [1.25], [1250]]
    with pytest.raises(ValueError, match="thousands"):
        candygame.solve("ends", "1", commas="other")
    with pytest.warns(UserWarning, match="count") as caught:
        candygame.solve("ends", "3\n1 5 2", decimal_comma=True)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("game", "row", "error", "words"),
    [
        ("edns", [1], ValueError, "did you mean ends"),
        (3, [1], TypeError, "str"),
        ("ends", "1 x", ValueError, 'line 1, column 3: "x"'),
        ("ends", "1 \ud800", ValueError, "column 3"),
        ("ends", [float("nan"), 1], ValueError, 'index 0: "nan"'),
        ("ends", [1, Decimal("-Infinity")], ValueError, "index 1"),
        ("ends", [1, 2**63], ValueError, "index 1: .* 64 bits"),
        ("ends", [10**5000], ValueError, "index 0"),
        ("ends", [0.5, 2**62], ValueError, "index 1: .* 64 bits"),
        ("ends", np.array([2**63], np.uint64), ValueError, "64 bits"),
        ("ends", np.ma.array([1, 2], mask=[0, 1]), ValueError, "masked"),
        ("ends", pd.Series([1, None]), ValueError, "nan"),
        ("ends", np.ones((2, 2)), ValueError, "margins"),
        ("ends", np.array([1], "m8[s]"), TypeError, "timedelta"),
        ("ends", ["1"], TypeError, "not str"),
        ("ends", [[1]], TypeError, "not list"),
        ("ends", [1j], TypeError, "not complex"),
        ("ends", [Fraction(1, 3)], TypeError, "not Fraction"),
        ("ends", {1, 2}, TypeError, "not set"),
        ("ends", None, TypeError, "not NoneType"),
        ("ends:any", itertools.count(), ValueError, "too long"),
    ],
)
def test_bad_input_says_why(game, row, error, words):
    with pytest.raises(error, match=words):
        candygame.solve(game, row)


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)


def test_numpy_is_needed_only_for_arrays():
    code = (
        "import sys; sys.modules['numpy'] = None; import candygame as c; print(c.solve('ends', [0.5]).margin)"
    )
    result = run_python(code + "; c.margins('ends', [[1]])")
    assert result.stdout == "0.5\n"
    assert "pip install numpy" in result.stderr


# The watcher is a Python thread, so it runs only if the GIL is free. Times are the processor's, which
# do not depend on how busy the machine is.
INTERRUPTED = """
import candygame, numpy, signal, threading, time
def interrupt():
    while time.process_time() < start + 0.3:
        time.sleep(0.01)
    signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
start = time.process_time()
threading.Thread(target=interrupt, daemon=True).start()
try:
    candygame.{call}
except KeyboardInterrupt:
    print(time.process_time() - start)
"""


@pytest.mark.parametrize(
    "call",
    [
        "solve('ends:any', [1] * 5000, method='top-down')",
        "margins('ends:any', numpy.ones((500, 20000), int))",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    result = run_python(INTERRUPTED.format(call=call))
    assert result.stdout, result.stderr
    assert float(result.stdout) < 3


def test_the_command_is_installed(tmp_path):
    command = Path(sysconfig.get_path("scripts")) / "candygame"
    solved = subprocess.run([command, "solve", "front", "1", "-2", "--json"], capture_output=True, check=True)
    assert json.loads(solved.stdout)["margin"] == 3
    assert (
        subprocess.run(
            [sys.executable, "-m", "candygame", "solve", "ends", "x"], capture_output=True
        ).returncode
        == 2
    )
    version = subprocess.run([command, "--version"], capture_output=True, text=True, check=True)
    assert version.stdout == f"candygame {candygame.__version__}\n"
    subprocess.run([command, "page", "-o", tmp_path / "lesson.html"], check=True)
    assert (tmp_path / "lesson.html").stat().st_size < 1.5 * 10**6


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_docs_examples_hold(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", ["solve", "margins", "move_margins", "Position"])
def test_the_docstrings_examples_hold(name):
    test = doctest.DocTestParser().get_doctest(
        getattr(candygame, name).__doc__, vars(candygame).copy(), name, name, 0
    )
    assert tuple(doctest.DocTestRunner().run(test)) == (0, 1)
