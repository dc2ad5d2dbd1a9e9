"""Lays the rows of a batch end to end, as the engine takes them. This module needs numpy."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._rows import MISSING, as_array, has_64_bit_integers, has_machine_floats, items_of, ordered, simplify

Counts = NDArray[np.uintp]


class FlatRows(NamedTuple):
    # Each value as an integer, or as the bits of a double.
    words: NDArray[np.int64]
    # For each word or each column: an integer's decimal places, or minus the bytes that a float had.
    kinds: NDArray[np.int16]
    # If not, every word is a double.
    exact: bool
    rows: int
    # The length of the longest row, with any padding.
    width: int
    # None if each row starts `width` after the last.
    starts: Counts | None
    # None if each row is `width` long.
    lengths: Counts | None


def flatten(game: str, rows: Any, lengths: ArrayLike | None, exact: bool) -> FlatRows:
    read = partial(items_of, max_length=_native.max_length(game))
    if isinstance(rows, str | bytes):
        raise TypeError("rows must be a sequence of rows, not one text; try text.splitlines()")
    counts = None if lengths is None else _as_counts(lengths)
    if hasattr(rows, "__array__") and (blocks := _blocks(rows, counts)):
        if all(has_machine_floats(block) or has_64_bit_integers(block) or not block.size for block in blocks):
            return _flat_table(blocks, counts, exact)
        rows = blocks[0] if len(blocks) == 1 else zip(*(block[:, 0] for block in blocks), strict=True)

    words, kinds, starts, widths = _native.gather(ordered(rows, "rows"), counts, exact, read, simplify)
    _check_counts(counts, widths)
    width = int(widths.max(initial=0))
    if counts is None and (widths != width).any():
        counts = widths
    return FlatRows(words, kinds, exact, len(widths), width, starts, counts)


def _blocks(table: Any, counts: Counts | None) -> list[NDArray[Any]]:
    """A table as one 2-D array, or as one for each column. A 1-D array that holds rows gives none."""
    types = set(table.dtypes) if hasattr(table, "columns") and hasattr(table, "items") else set()
    if len(types) > 1 or not all(isinstance(each, np.dtype) for each in types):
        # One array for all of this DataFrame would change the type of some columns.
        arrays: Iterable[Any] = (as_array(column) for _, column in table.items())
        blocks = [
            (values[:, None], None if missing is None else missing[:, None]) for values, missing in arrays
        ]
    else:
        blocks = [(values, missing)] = [as_array(table)]
        if values.ndim == 1 and values.dtype == object and missing is None:
            return []
        if values.ndim != 2:
            raise ValueError(f"rows must have two dimensions, not {values.ndim}; for one row, use solve()")

    width = sum(values.shape[1] for values, _ in blocks)
    _check_counts(counts, np.broadcast_to(width, len(blocks[0][0])))
    for first_column, (_, missing) in enumerate(blocks):
        if missing is not None:
            row, column = np.nonzero(missing)
            inside = np.flatnonzero(first_column + column < (width if counts is None else counts[row]))
            if inside.size:
                raise ValueError(f"row {row[inside[0]]}: index {first_column + column[inside[0]]}: {MISSING}")
    return [values for values, _ in blocks]


def _flat_table(blocks: list[NDArray[Any]], counts: Counts | None, exact: bool) -> FlatRows:
    words, kinds = [], []
    for block in blocks:
        is_float = has_machine_floats(block) or not exact
        wide = np.require(block, np.float64 if is_float else np.int64, ["C_CONTIGUOUS", "ALIGNED"])
        words.append(wide.view(np.int64))
        kinds += [-block.itemsize if is_float else 0] * block.shape[1]
    joined = words[0] if len(words) == 1 else np.hstack(words)
    return FlatRows(
        joined.reshape(-1), np.array(kinds, np.int16), exact, len(joined), len(kinds), None, counts
    )


def _as_counts(lengths: ArrayLike) -> Counts:
    counts, missing = as_array(lengths)
    if counts.size and (counts.dtype.kind not in "iu" or missing is not None):
        raise TypeError("lengths must be integers, with none missing")
    if counts.ndim != 1:
        raise ValueError(f"lengths must have one dimension, with a length for each row, not {counts.ndim}")
    if (counts < 0).any():
        raise ValueError(f"row {counts.argmin()}: the length {counts.min()} is negative")
    return counts.astype(np.uintp)


def _check_counts(counts: Counts | None, widths: NDArray[Any]) -> None:
    if counts is None:
        return
    if len(counts) != len(widths):
        raise ValueError(f"lengths must have one length for each row: {len(widths)}, not {len(counts)}")
    if (too_long := counts > widths).any():
        row = too_long.argmax()
        raise ValueError(f"row {row}: the length {counts[row]} is more than the row's width of {widths[row]}")
