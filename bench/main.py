"""Runs the benchmark, or the parts named as arguments, and prints a Markdown table."""

import sys

import native
import package


def main() -> None:
    library = native.build()
    parts = {
        "files": native.files,
        "in-memory": lambda: native.in_memory(library),
        "memory": native.memory,
        "python": package.run,
    }
    if unknown := set(sys.argv[1:]) - set(parts):
        raise SystemExit(f"no part named {unknown.pop()}; the parts are {', '.join(parts)}")
    print("| Work | candygame | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
