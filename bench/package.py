"""The Python package, against what its users would write or install."""

from collections.abc import Callable
from functools import partial

import numpy as np
from easyAI import Negamax, TranspositionTable
from numpy.typing import NDArray

import candygame
from measure import Contender, Timing, call, race

Values = NDArray[np.int64]
# The fastest of the sizes from 512 to 16,384 rows.
SLICE = 4096


def numpy_ends(columns: Values) -> Values:
    leads = columns
    for gone in range(1, len(columns)):
        leads = np.maximum(columns[:-gone] - leads[1:], columns[gone:] - leads[:-1])
    first: Values = leads[0]
    return first


def numpy_front(columns: Values) -> Values:
    total = np.zeros_like(columns[0])
    scores = [total]
    for column in columns[::-1]:
        total = total + column
        least = scores[-1]
        for score in scores[-3:-1]:
            least = np.minimum(least, score)
        scores.append(total - least)
    margins: Values = 2 * scores[-1] - total
    return margins


def in_slices(solve: Callable[[Values], Values], rows: Values) -> Values:
    return np.concatenate([solve(rows[at : at + SLICE].T.copy()) for at in range(0, len(rows), SLICE)])


def python_table(row: list[int]) -> int:
    leads = row[:]
    for gone in range(1, len(row)):
        for start in range(len(row) - gone):
            leads[start] = max(row[start] - leads[start + 1], row[start + gone] - leads[start])
    return leads[0]


class EasyAiEnds:
    """`ends` as easyAI's search wants it."""

    def __init__(self, row: list[int]) -> None:
        self.row, self.start, self.end, self.lead = row, 0, len(row), 0

    def possible_moves(self) -> list[str]:
        return ["f", "b"]

    def make_move(self, move: str) -> None:
        self.lead += self.row[self.start if move == "f" else self.end - 1]
        self.start, self.end = self.start + (move == "f"), self.end - (move == "b")

    def unmake_move(self, move: str) -> None:
        self.start, self.end = self.start - (move == "f"), self.end + (move == "b")
        self.lead -= self.row[self.start if move == "f" else self.end - 1]

    def switch_player(self) -> None:
        self.lead = -self.lead

    def is_over(self) -> bool:
        return self.start == self.end

    def scoring(self) -> int:
        return self.lead

    def ttentry(self) -> tuple[int, int, int]:
        return self.start, self.end, self.lead


def easyai_margin(row: list[int]) -> int:
    search = Negamax(len(row), tt=TranspositionTable())
    search(EasyAiEnds(row))
    return int(search.alpha)


def array_call(work: Callable[[], Values]) -> Contender:
    def timed() -> Timing:
        answer, seconds = call(work)()
        return Timing(np.asarray(answer).tobytes(), seconds)

    return timed


def solve_call(row: list[int]) -> Contender:
    """The mean of many calls, since one is too short to time."""

    def timed() -> Timing:
        answer, seconds = call(lambda: [candygame.solve("ends", row).margin for _ in range(1000)][0])()
        return Timing(answer, seconds / 1000)

    return timed


def run() -> None:
    random = np.random.default_rng(1)
    for below, label in [(1000, "1,000"), (10**9, "10^9")]:
        rows = random.integers(below, size=(10**6, 20))
        for game, table, target in [("ends", numpy_ends, 5), ("front", numpy_front, None)]:
            ours, theirs = (
                array_call(partial(candygame.margins, game, rows)),
                array_call(partial(in_slices, table, rows)),
            )
            race(
                f"`margins`, `{game}`, 10^6 rows of 20 values below {label}, against numpy",
                ours,
                theirs,
                target,
                20,
            )
    for length, name, rival in [
        (1000, "the table in pure Python", python_table),
        (24, "easyAI", easyai_margin),
    ]:
        row = random.integers(1000, size=length).tolist()
        race(
            f"`solve`, `ends`, {length:,} values, against {name}",
            solve_call(row),
            call(partial(rival, row)),
            None,
            3,
        )
