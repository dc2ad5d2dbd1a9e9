import array
from decimal import Decimal
from fractions import Fraction
from functools import cache

import numpy as np
import pandas as pd
import pytest

import candygame
from test_batch import GAMES


def assert_are_shortest(floats):
    expected = [Decimal(np.format_float_scientific(value)) for value in floats]
    assert candygame.margins("ends", floats[:, None]).tolist() == expected


def test_every_half_float_means_its_shortest_form():
    floats = np.arange(2**16, dtype=np.uint16).view(np.float16)
    assert_are_shortest(floats[np.isfinite(floats)])


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_wider_floats_mean_their_shortest_forms(kind):
    random, limits = np.random.default_rng(1), np.finfo(kind)
    any_bits = np.frombuffer(random.bytes(200_000), kind)
    powers_of_two = np.ldexp(kind(1), np.arange(limits.minexp - limits.nmant, 62))
    # Two shortest forms are equally near to half of these.
    quarters = kind(2 ** (limits.nmant - 2)) + np.arange(100, dtype=kind) / 4
    rounded = random.normal(size=5000).round(3).astype(kind)
    assert_are_shortest(np.concatenate([any_bits[abs(any_bits) < 9e18], powers_of_two, quarters, rounded]))


@pytest.mark.parametrize("places", range(20))
def test_a_double_means_the_same_whatever_comes_before_it(places):
    random = np.random.default_rng(places)
    first, digits = float(f"1e-{places}"), random.integers(1, 18, size=2000)
    values = [float(f"{random.integers(-(10**count), 10**count)}e-{places}") for count in digits]
    expected = [abs(Decimal(repr(value)) - Decimal(repr(first))) for value in values]
    assert candygame.margins("ends", [[first, value] for value in values]).tolist() == expected


SINGLES = np.array([1234567.5, 1234568.5, 0.2], np.float32)


@pytest.mark.parametrize(
    "row",
    [
        SINGLES,
        SINGLES.astype(">f4"),
        list(SINGLES),
        np.array(list(SINGLES), object),
        np.array(["1234567.5", "1234568.5", "0.2"], np.longdouble),
        array.array("f", SINGLES),
        pd.Series(SINGLES),
        pd.Series(SINGLES, dtype="Float32"),
        pd.Series(SINGLES, dtype="category"),
    ],
)
@pytest.mark.parametrize("options", [{}, {"legacy": "1.13"}, {"precision": 2}])
def test_a_float_is_read_by_its_own_width_whatever_numpy_prints(row, options):
    with np.printoptions(**options):
        assert candygame.Position("ends", row).remaining == [1234567.5, 1234568.5, Decimal("0.2")]
        assert candygame.margins("ends", [row]).tolist() == [Decimal("-0.8")]


@pytest.mark.parametrize("first", ["float16", "float32", "Float32", "float64", "Float64", "object"])
@pytest.mark.parametrize("second", ["float32", "Float32", "float64"])
def test_each_column_of_a_frame_keeps_its_width(first, second):
    rows = pd.DataFrame({"a": pd.Series([0.1], dtype=first), "b": pd.Series([0.3], dtype=second)})
    assert candygame.margins("ends", rows).tolist() == [Decimal("0.2")]


@pytest.mark.parametrize("call", [candygame.margins, candygame.move_margins])
def test_floats_that_are_too_fine_to_be_exact_name_the_way_out(call):
    rows = np.random.default_rng(1).random((20_000, 20))
    for form in (rows, rows.tolist()):
        with pytest.raises(ValueError, match=r"row \d+: index \d+: .*exact=False"):
            call("ends", form)
    assert np.array_equal(call("ends", rows, exact=False), call("ends", rows.tolist(), exact=False))


def ranks(row):
    return np.unique(row, return_inverse=True)[1]


def true_move_margins(game, row):
    """Minimax in fractions. The legal moves come from a row of integers in the same order."""
    sign = -1 if game.endswith("+low") else 1

    def outcomes(position, left):
        for move in position.moves():
            count = int(move[1:])
            if move[0] == "@":
                rest = left[count:] + left[: count - 1]
            else:
                rest = left[count:] if move[0] == "f" else left[:-count]
            yield sum(left) - sum(rest) - lead(position.play(move), rest)

    @cache
    def lead(position, left):
        return max(outcomes(position, left), key=lambda lead: sign * lead, default=0)

    return list(outcomes(candygame.Position(game, ranks(row)), tuple(map(Fraction, row))))


@pytest.mark.parametrize("game", GAMES + ["ends+low", "ends+greedy+low"])
@pytest.mark.parametrize("size", [1, 1e-310, 1e300])
def test_inexact_margins_are_right_to_within_rounding(game, size):
    random = np.random.default_rng(1)
    # Values that are tiny beside their neighbours still decide a greedy player's move.
    rows = random.normal(size=(20, 6)) * random.choice([1, 1e-30], size=(20, 6)) * size
    by_move = candygame.move_margins(game, rows, exact=False)
    for row, found in zip(rows, by_move, strict=True):
        expected = np.array(true_move_margins(game, row), float)
        assert abs(found - expected).max() <= 2 * np.spacing(abs(row).sum())
    best = by_move.min(axis=1) if game.endswith("+low") else by_move.max(axis=1)
    assert np.array_equal(candygame.margins(game, rows, exact=False), best)


def test_a_long_inexact_row_keeps_its_precision():
    whole = np.random.default_rng(1).integers(2**53, size=(1, 100_000))
    expected = candygame.solve("ends", whole[0]).margin / 2**53
    assert candygame.margins("ends", whole / 2**53, exact=False).tolist() == [expected]


def test_inexact_rows_take_any_finite_number():
    rows = [[10**30], [Decimal("1e-30"), 0], "0.5 2", [np.float32(0.5)], [], [5e-324], [1.7e308] * 2]
    found = candygame.margins("front", rows, exact=False)
    assert (found.dtype, found.tolist()) == (np.float64, [1e30, 1e-30, 2.5, 0.5, 0, 5e-324, np.inf])


@pytest.mark.parametrize("bad", [np.nan, -np.inf, Decimal("NaN"), 10**400])
@pytest.mark.parametrize("exact", [True, False])
def test_other_numbers_are_refused_with_their_place(bad, exact):
    for rows in ([[1, 2], [3, bad]], np.array([[1, 2], [3, bad]])):
        with pytest.raises(ValueError, match="row 1: index 1: "):
            candygame.margins("ends", rows, exact=exact)
