"""Turns what users pass as a row into the engine's row, and its numbers back into theirs."""

from __future__ import annotations

import numbers
import warnings
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING, Any, SupportsFloat

from ._native import Row

if TYPE_CHECKING:
    from numpy.typing import NDArray

RowLike = Iterable[SupportsFloat] | str | bytes
Number = int | Decimal


def amount(units: int, scale: int) -> Number:
    """`units / 10**scale`: an int for a row of integers, and otherwise an exact Decimal."""
    if scale == 0:
        return units
    while scale > 0 and units % 10 == 0:
        units, scale = units // 10, scale - 1
    # Arithmetic would round to the context's precision, where parsing does not.
    return Decimal(f"{units}e-{scale}")


def read_row(
    row: RowLike,
    max_length: int,
    count_line: bool | None = None,
    column: str | int | None = None,
    decimal_comma: bool = False,
) -> Row:
    if isinstance(row, str | bytes | bytearray):
        text = row.encode(errors="replace") if isinstance(row, str) else bytes(row)
        read, notes = Row.read(text, count_line, None if column is None else str(column), decimal_comma)
        for note in notes:
            warnings.warn(note, stacklevel=3)
        return read
    if count_line is not None or column is not None or decimal_comma:
        raise TypeError("count_line, column and decimal_comma apply only to a row given as text")
    if hasattr(row, "__array__"):
        array = as_array(row)
        if array.ndim != 1:
            raise ValueError(f"a row has one dimension, not {array.ndim}; for many rows, use margins()")
        if has_64_bit_integers(array):
            return Row(array.astype("<i8", copy=False).tobytes(), 0)
        row = array
    # One more than the limit lets an endless iterator end in the solver's error.
    items = row if isinstance(row, list) else list(islice(ordered(row, "a row"), max_length + 1))
    of_ints = Row.of_ints(items)
    return Row.of_numbers("\n".join(map(_spelled, items))) if of_ints is None else of_ints


def ordered(items: Any, what: str) -> Iterable[Any]:
    if isinstance(items, Set | Mapping) or not isinstance(items, Iterable):
        raise TypeError(f"{what} must be a sequence or an array, not {type(items).__name__}")
    return items


def as_array(array_like: object) -> NDArray[Any]:
    import numpy as np

    # `asarray` would bring hidden values back.
    if isinstance(array_like, np.ma.MaskedArray) and np.ma.getmaskarray(array_like).any():
        raise ValueError("the array has masked values; fill them in or remove them")
    array = np.asarray(array_like)
    if array.dtype.kind not in "biufO":
        raise TypeError(f"an array of {array.dtype} does not hold ints, floats or Decimals")
    return array


def has_64_bit_integers(array: NDArray[Any]) -> bool:
    """Whether a cast to int64 changes no value."""
    if array.dtype.kind == "u" and array.dtype.itemsize == 8:
        return int(array.max(initial=0)) < 2**63
    return array.dtype.kind in "biu"


def _spelled(value: object) -> str:
    """A float's shortest decimal form, and any other number's exact one."""
    if isinstance(value, float):
        return float.__repr__(value)
    if isinstance(value, numbers.Integral):
        # Python refuses to print very long ints, and the reader refuses these anyway.
        return str(int(value)) if int(value).bit_length() < 200 else f"{Decimal(int(value)):.3e}"
    if isinstance(value, Decimal) or (isinstance(value, numbers.Real) and hasattr(value, "dtype")):
        return str(value)
    raise TypeError(
        f"a value must be an int, a float or a Decimal, not {type(value).__name__} ({value!r:.40})"
    )
