"""The command and the library, against the C baseline."""

import json
import subprocess
from pathlib import Path

import numpy as np

from measure import Contender, cost, output, process, race, report, self_timed

ROOT = Path(__file__).parent.parent
WORK = ROOT / "target" / "bench"
BASELINE = WORK / "baseline"
COMMAND = ROOT / "target" / "release" / "candygame"


def row_file(shape: str, count: int) -> Path:
    """Seeded values below 10^9, one a line. The file is kept for the next run."""
    path = WORK / f"{shape}-{count}.txt"
    if not path.exists():
        values = np.random.default_rng(1).integers(10**9, size=count)
        if shape == "rising":
            values = np.arange(count) * (10**9 // count) + values % (10**9 // count)
        write = (lambda value: f"{value / 1000:.3f}") if shape == "decimal" else str
        partial = path.with_suffix(".part")
        partial.write_text("\n".join(map(write, values.tolist())) + "\n")
        partial.rename(path)
    return path


def build() -> Path:
    """Builds everything, and returns the program that times the library."""
    WORK.mkdir(parents=True, exist_ok=True)
    output("cc", "-O3", "-march=native", "-o", BASELINE, ROOT / "bench" / "baseline.c")
    output("cargo", "build", "--quiet", "--release", "--package", "candygame-cli")
    messages = output(
        "cargo",
        "bench",
        "--quiet",
        "--package=candygame",
        "--bench=in_memory",
        "--no-run",
        "--message-format=json",
    )
    return next(Path(path) for line in messages.splitlines() if (path := json.loads(line).get("executable")))


def solve(game: str, path: Path) -> Contender:
    return process(COMMAND, "solve", game, "--print", "margin", "--file", path)


def files() -> None:
    random, rising = row_file("random", 2 * 10**7), row_file("rising", 2 * 10**7)
    for game, shape, path, target in [
        ("ends", "random", random, 3.5),
        ("front", "random", random, 2.5),
        ("ends", "rising", rising, 1.5),
    ]:
        race(
            f"`{game}`, file of 2x10^7 {shape} values",
            solve(game, path),
            process(BASELINE, game, path),
            target,
            rounds=30,
        )
    for game in ("ends", "front"):
        one_core = process(
            "taskset", "-c", "0", COMMAND, "solve", game, "--print", "margin", "--file", random
        )
        race(f"`{game}`, the random file on one core", one_core, process(BASELINE, game, random), None)
        cost(
            f"`{game}`, the random file, against `wc -l`",
            solve(game, random),
            process("wc", "-l", random),
            None,
            rounds=30,
        )
    cost(
        "`ends`, file of 10^7 decimals, against 10^7 integers",
        solve("ends", row_file("decimal", 10**7)),
        solve("ends", row_file("random", 10**7)),
        None,
    )
    tiny = row_file("random", 20)
    cost("`ends`, file of 20 values", solve("ends", tiny), process(BASELINE, "ends", tiny), None, rounds=200)


def in_memory(library: Path) -> None:
    def timed(game: str, shape: str, count: int, vectors: str = "") -> Contender:
        return self_timed("env", f"CANDYGAME_VECTORS={vectors}", library, game, row_file(shape, count))

    def baseline(method: str, shape: str, count: int) -> Contender:
        return self_timed(BASELINE, method, row_file(shape, count))

    race(
        "`ends` in memory, 1,000 values, against the table",
        timed("ends", "random", 1000),
        baseline("table", "random", 1000),
        20,
        3,
    )
    flags = Path("/proc/cpuinfo").read_text().split()
    for vectors, flag, name, target in [
        ("avx512", "avx512dq", "AVX-512", 2.5),
        ("avx2", "avx2", "AVX2", 1),
        ("portable", "processor", "no vectors", 1),
    ]:
        if flag not in flags:
            continue
        work = f"`ends` in memory, 10^7 values, {name}"
        race(work, timed("ends", "random", 10**7, vectors), baseline("fusion", "random", 10**7), target, 3)
    for shape in ("random", "rising"):
        race(
            f"`ring`, 10^5 {shape} values, against the table",
            timed("ring", shape, 10**5),
            baseline("ring", shape, 10**5),
            20,
            2,
        )
        cost(
            f"`ring`, 10^6 {shape} values, against 10^5",
            timed("ring", shape, 10**6),
            timed("ring", shape, 10**5),
            25,
            3,
        )
    cost(
        "`front:1-1000` against `front:1-10`, 10^7 values",
        timed("front:1-1000", "random", 10**7),
        timed("front:1-10", "random", 10**7),
        2,
        3,
    )


def peak_memory(work: str, limit_mb: int, paths: list[Path], *arguments: str) -> None:
    """Pipes the files through `solve`. GNU time is small, so its child's peak is the command's own."""
    peak = WORK / "peak.txt"
    with subprocess.Popen(["cat", *paths], stdout=subprocess.PIPE) as cat:
        command: list[str | Path] = [
            "time",
            "-f",
            "%M",
            "-o",
            peak,
            COMMAND,
            "solve",
            *arguments,
            "--print",
            "margin",
        ]
        subprocess.run(command, stdin=cat.stdout, stdout=subprocess.DEVNULL, check=True)
    used = int(peak.read_text()) * 1024 / 10**6
    report(work, f"{used:.0f} MB", "", "", f"under {limit_mb} MB", is_met=used < limit_mb)


def memory() -> None:
    random = row_file("random", 2 * 10**7)
    peak_memory("`ends`, 10^8 random values through a pipe", 64, [random] * 5, "ends")
    peak_memory("`front`, 2x10^7 values", 160, [random], "front")
    peak_memory("`--each-line`, 10^7 lines", 16, [row_file("random", 10**7)], "ends", "--each-line")
    for shape in ("random", "rising"):
        peak_memory(f"`ring`, 10^6 {shape} values", 400, [row_file(shape, 10**6)], "ring")
