"""Solving many rows at once, with numpy."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._rows import RowLike, amount, as_array, has_64_bit_integers, ordered, read_row

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def margins(game: str, rows: ArrayLike | Iterable[RowLike]) -> NDArray[Any]:
    """The margin of each row, worked out on all the cores.

    >>> margins("ends", [[1, 3, 2, 6], [1, 10, 1]]).tolist()
    [6, -8]

    Args:
        game: A game string.
        rows: A 2-D array or DataFrame, or a sequence of rows of any lengths.

    Returns:
        An int64 array. If any value has a fraction, an object array of exact numbers.

    Raises:
        OverflowError: A margin does not fit in 64 bits.
        ValueError, TypeError: As for `solve`, naming the row.
    """
    return _solve(game, _flatten(game, rows), columns=None)


def move_margins(game: str, rows: ArrayLike | Iterable[RowLike]) -> NDArray[Any]:
    """The final margin after each first move, in the order of `Position.moves`.

    >>> move_margins("ends", [[1, 3, 2, 6]]).tolist()
    [[-4, 6]]

    The rows must have one length. The rest is as for `margins`.
    """
    flat = _flatten(game, rows)
    if flat.length is None:
        raise ValueError("move_margins needs rows of one length, so that they have the same moves")
    zeros = _native.Row(bytes(8 * flat.length), 0)
    return _solve(game, flat, columns=len(_native.Position(game, zeros).moves()))


class _FlatRows(NamedTuple):
    """Rows laid end to end. They have one `length`, or else `bounds`."""

    values: NDArray[Any]
    rows: int
    length: int | None
    bounds: list[int] | None
    scales: list[int]


def _flatten(game: str, rows: Any) -> _FlatRows:
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("margins and move_margins need numpy: pip install numpy") from error

    max_length = _native.max_length(game)
    if isinstance(rows, str | bytes):
        raise TypeError("rows must be a sequence of rows, not one text; try text.splitlines()")
    if hasattr(rows, "columns") and hasattr(rows, "items") and len(set(rows.dtypes)) > 1:
        # One array for a mixed DataFrame would round its large ints to floats.
        rows = zip(*(as_array(column) for _, column in rows.items()), strict=True)
    elif hasattr(rows, "__array__"):
        rows = as_array(rows)
        if rows.ndim != 2 and not (rows.ndim == 1 and rows.dtype == object):
            raise ValueError(f"rows must have two dimensions, not {rows.ndim}; for one row, use solve()")
        if rows.ndim == 2 and (rows.size == 0 or has_64_bit_integers(rows)):
            values = np.require(rows, np.int64, ["C_CONTIGUOUS", "ALIGNED"]).reshape(-1)
            return _FlatRows(values, len(rows), rows.shape[1], None, [])

    read = []
    for index, row in enumerate(ordered(rows, "rows")):
        try:
            read.append(read_row(row, max_length))
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"row {index}: {error}") from None
    values = np.frombuffer(b"".join(row.packed() for row in read), "<i8").astype(np.int64)
    scales = [row.scale for row in read]
    if len({len(row) for row in read}) > 1:
        return _FlatRows(values, len(read), None, [0, *accumulate(map(len, read))], scales)
    return _FlatRows(values, len(read), len(read[0]) if read else 0, None, scales)


def _solve(game: str, flat: _FlatRows, columns: int | None) -> NDArray[Any]:
    import numpy as np

    out = np.empty(flat.rows if columns is None else (flat.rows, columns), np.int64)
    _native.fill_margins(game, flat.values, flat.rows, flat.bounds, columns is not None, out.reshape(-1))
    if not any(flat.scales):
        return out
    by_row = zip(out.reshape(flat.rows, -1).tolist(), flat.scales, strict=True)
    exact = [amount(units, scale) for row, scale in by_row for units in row]
    return np.array(exact, dtype=object).reshape(out.shape)
