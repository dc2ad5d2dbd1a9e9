"""Timing, and the report's lines."""

import subprocess
import time
from collections.abc import Callable
from typing import NamedTuple


class Timing(NamedTuple):
    answer: object
    seconds: float


Contender = Callable[[], Timing]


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


def process(*command: object) -> Contender:
    return call(lambda: output(*command).strip())


def self_timed(*command: object) -> Contender:
    """A program that prints its answer, and then its own time."""

    def timed() -> Timing:
        answer, seconds = output(*command).split()
        return Timing(answer, float(seconds))

    return timed


def best_of(rounds: int, *contenders: Contender) -> list[Timing]:
    """Each one's best time. They take turns, so that a busy moment hits them alike."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    return [min(timings, key=lambda timing: timing.seconds) for timings in zip(*results, strict=True)]


def duration(seconds: float) -> str:
    unit, size = ("s", 1.0) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{seconds / size:.3g} {unit}"


def report(
    work: str, ours: str, baseline: str, result: str, target: str = "", *, is_met: bool = True
) -> None:
    print(f"| {work} | {ours} | {baseline} | {result} | {target}{'' if is_met else ' MISSED'} |", flush=True)


def race(work: str, ours: Contender, baseline: Contender, target: float | None, rounds: int = 9) -> None:
    """Reports how many times faster we are, once both have given the same answer."""
    mine, theirs = best_of(rounds, ours, baseline)
    if mine.answer != theirs.answer:
        raise SystemExit(f"{work}: the answers differ")
    ratio = theirs.seconds / mine.seconds
    shown = f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.1f}x"
    goal = "" if target is None else f"{target:g}x"
    report(work, duration(mine.seconds), duration(theirs.seconds), shown, goal, is_met=ratio >= (target or 0))


def cost(work: str, ours: Contender, other: Contender, at_most: float | None, rounds: int = 5) -> None:
    """Reports how many times longer we take than some other job."""
    mine, theirs = best_of(rounds, ours, other)
    ratio = mine.seconds / theirs.seconds
    goal = "" if at_most is None else f"under {at_most:g}"
    is_met = at_most is None or ratio < at_most
    report(
        work,
        duration(mine.seconds),
        duration(theirs.seconds),
        f"{ratio:.2f} times as long",
        goal,
        is_met=is_met,
    )
