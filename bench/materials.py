"""The programs and input files of the benchmark. Each is made when a line first needs it."""

import importlib
import json
import os
import site
import sys
import sysconfig
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np

from measure import output

ROOT = Path(__file__).resolve().parents[1]
WORK = Path(os.environ.get("CANDYGAME_BENCH_DIR", ROOT / "target" / "bench"))


class Lazy:
    """A path in a command line. It is made when the line is run, which turns its parts into text."""

    def __init__(self, make: Callable[[], Path]) -> None:
        self.make = cache(make)

    def __str__(self) -> str:
        return str(self.make())


def cargo_program(*arguments: str) -> Path:
    messages = output("env", "-C", ROOT, "cargo", *arguments, "--quiet", "--message-format=json").splitlines()
    return next(Path(path) for line in messages if (path := json.loads(line).get("executable")))


def compile_baseline() -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    output("cc", "-O3", "-march=native", "-o", WORK / "baseline", ROOT / "bench" / "baseline.c")
    return WORK / "baseline"


BASELINE = Lazy(compile_baseline)
COMMAND = Lazy(lambda: cargo_program("build", "--release", "--package=candygame-cli"))
LIBRARY = Lazy(lambda: cargo_program("bench", "--package=candygame", "--bench=in_memory", "--no-run"))


@cache
def package() -> ModuleType:
    """The Python package, built from this checkout into the environment that runs the benchmark."""
    output(
        "env",
        "-C",
        ROOT,
        f"VIRTUAL_ENV={sys.prefix}",
        sys.executable,
        "-m",
        "maturin",
        "develop",
        "--release",
        "--quiet",
    )
    importlib.invalidate_caches()
    site.addsitedir(sysconfig.get_path("purelib"))
    return importlib.import_module("candygame")


def text_file(name: str, lines: Callable[[], Iterable[str]]) -> Lazy:
    """The file is kept for the next run."""

    def write() -> Path:
        path = WORK / name
        if not path.exists():
            WORK.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".part")
            partial.write_text("\n".join(lines()) + "\n")
            partial.rename(path)
        return path

    return Lazy(write)


def random_values(count: int, below: int = 10**9) -> list[int]:
    values: list[int] = np.random.default_rng(1).integers(below, size=count).tolist()
    return values


def random_row(count: int) -> Lazy:
    return text_file(f"random-{count}.txt", lambda: map(str, random_values(count)))


def rising_row(count: int) -> Lazy:
    step = 10**9 // count
    return text_file(
        f"rising-{count}.txt",
        lambda: (str(at * step + value) for at, value in enumerate(random_values(count, step))),
    )


def decimal_row(count: int) -> Lazy:
    """Values below 10^7, with two decimals."""
    return text_file(
        f"decimals-{count}.txt",
        lambda: (f"{value // 100}.{value % 100:02}" for value in random_values(count)),
    )


def table(records: int) -> Lazy:
    def lines() -> Iterable[str]:
        yield "id,value,name"
        yield from (f"{at},{value},item{at % 1000}" for at, value in enumerate(random_values(records)))

    return text_file(f"table-{records}.csv", lines)


def short_rows(form: str, count: int) -> Lazy:
    """Rows of 20 values below 1,000: one a line, as lists, or as a judge's cases."""
    before, between, after = {"lines": ("", " ", ""), "lists": ("[", ", ", "]"), "cases": ("20\n", " ", "")}[
        form
    ]

    def lines() -> Iterable[str]:
        rows = np.random.default_rng(1).integers(1000, size=(count, 20)).tolist()
        return (before + between.join(map(str, row)) + after for row in rows)

    return text_file(f"{form}-{count}.txt", lines)
