"""Times two contenders against each other, and writes the result as the cells of a table."""

import operator
import subprocess
import time
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple


class Timing(NamedTuple):
    answer: object
    seconds: float


Contender = Callable[[], Timing]
# Whether two answers are the same, or None for two jobs that have different answers.
Agree = Callable[[Any, Any], bool] | None


class Line(NamedTuple):
    """One line of the report. `measure` gives its other cells, and may be told how many rounds to run."""

    name: str
    work: str
    measure: Callable[[int | None], list[str]]


class Part(NamedTuple):
    """One table of the report."""

    name: str
    columns: list[str]
    lines: list[Line]


TIME_COLUMNS = ["candygame", "Baseline", "Ratio", "Target"]


def output(*command: object) -> str:
    return subprocess.run(
        [str(part) for part in command], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def call(work: Callable[[], object]) -> Contender:
    def timed() -> Timing:
        start = time.perf_counter()
        answer = work()
        return Timing(answer, time.perf_counter() - start)

    return timed


def process(*command: object, read_answer: Callable[[str], object] = str.split) -> Contender:
    """A whole process. Its answer comes from an untimed first run, so that reading it takes no core."""
    answer = cache(lambda: read_answer(output(*command)))

    def timed() -> Timing:
        arguments = [str(part) for part in command]
        run = call(lambda: subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL))
        return Timing(answer(), run().seconds)

    return timed


def self_timed(*command: object) -> Contender:
    """A program that prints its answer, and then its own time."""

    def timed() -> Timing:
        answer, seconds = output(*command).split()
        return Timing(answer, float(seconds))

    return timed


def best_times(work: str, rounds: int, ours: Contender, other: Contender, agree: Agree) -> list[float]:
    """Each one's best time. They take turns, so that a busy moment hits them alike."""
    times = []
    for _ in range(rounds):
        mine, theirs = ours(), other()
        if agree is not None and not agree(mine.answer, theirs.answer):
            raise SystemExit(f"{work}: the answers differ")
        times.append((mine.seconds, theirs.seconds))
    return [min(each) for each in zip(*times, strict=True)]


def duration(seconds: float) -> str:
    unit, size = ("s", 1.0) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{seconds / size:.3g} {unit}"


def verdict(target: str, *, is_met: bool) -> str:
    return target if is_met else f"{target}, **missed**"


def race(
    name: str,
    work: str,
    ours: Contender,
    baseline: Contender,
    target: float | None = None,
    *,
    rounds: int = 9,
    agree: Agree = operator.eq,
) -> Line:
    """How many times faster we are than a baseline that gives the same answer."""

    def measure(asked_rounds: int | None) -> list[str]:
        mine, theirs = best_times(work, asked_rounds or rounds, ours, baseline, agree)
        ratio = theirs / mine
        shown = f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.1f}x" if ratio >= 2 else f"{ratio:.2f}x"
        goal = "" if target is None else verdict(f"{target:.2g}x", is_met=ratio >= target)
        return [duration(mine), duration(theirs), shown, goal]

    return Line(name, work, measure)


def cost(
    name: str,
    work: str,
    ours: Contender,
    other: Contender,
    at_most: float | None = None,
    *,
    rounds: int = 9,
    agree: Agree = None,
) -> Line:
    """How many times longer we take than some other job."""

    def measure(asked_rounds: int | None) -> list[str]:
        mine, theirs = best_times(work, asked_rounds or rounds, ours, other, agree)
        goal = "" if at_most is None else verdict(f"under {at_most:g}", is_met=mine / theirs < at_most)
        return [duration(mine), duration(theirs), f"{mine / theirs:.2f} times as long", goal]

    return Line(name, work, measure)
