import multiprocessing
import pickle
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from candygame import Drawing, Position, solve

# A position, a solution and a drawing, as format 1 stores them. Never regenerate this.
PICKLED = bytes.fromhex(
    "80049500010000000000008c0963616e647967616d65948c08506f736974696f6e949394298194284b018c0872696e672b6c"
    "6f779443180a0000000000000005000000000000001400000000000000944b015d948c024032946174946268008c08536f6c"
    "7574696f6e9493942981947d94288c0467616d65948c04656e6473948c066c656e677468944b048c0677696e6e6572948c05"
    "6669727374948c066d617267696e944b068c0673636f726573944b094b0386948c0a626573745f6d6f766573945d948c0262"
    "3194618c09706f736974696f6e73944e756268008c0744726177696e679493942981947d94288c047465787494681d8c0373"
    "7667948c063c7376672f3e94756287942e"
)


def test_playing_leaves_the_old_position_as_it_was():
    start = Position("ends", [1, 3, 2, 6])
    after = start.play("Back")
    assert (start.remaining, start.scores, start.turn, start.moves()) == (
        [1, 3, 2, 6],
        (0, 0),
        "first",
        ["f1", "b1"],
    )
    assert (after.game, after.remaining, after.scores, after.turn) == ("ends", [1, 3, 2], (6, 0), "second")
    assert after.solve().scores == (9, 3)
    with pytest.raises(AttributeError):
        start.scores = (1, 1)
    with pytest.raises(ValueError, match="the legal moves are f1, b1"):
        start.play("f2")


@pytest.mark.parametrize("game", ["front:growing", "ends+low", "ends:any", "ring", "ring+greedy"])
def test_a_line_plays_out_to_the_solved_scores(game):
    position = Position(game, [3, -1, 4, 1.5, 5, 9, -2, 6, 5])
    position = position.play(position.moves()[-1])
    solution = position.solve()
    for move in position.line():
        position = position.play(move)
    assert (position.scores, position.moves(), position.line()) == (solution.scores, [], [])


def test_reprs_show_the_state():
    assert repr(Position("front", [0.5, 2]).play(2)) == "<Position front [], 2.5 to 0, over>"
    assert repr(Position("ring", range(10**5))).endswith("10, 11, ...], 0 to 0, first to move>")
    assert "margin=6" in repr(solve("ends", [1, 3, 2, 6]))


def test_equal_positions_hash_alike_however_they_were_reached():
    start = Position("ends", [1, 5, 1])
    assert len({start.play("f").play("b"), start.play("b").play("f")}) == 1
    assert start.play("f") != start.play("b")
    assert start != Position("ends+low", [1, 5, 1])


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_come_back_equal(protocol):
    position = Position("front:growing", [0.5] * 6000)
    for _ in range(5000):
        position = position.play("f1")
    for value in (position, solve("ring", [0.1, 2]), Position("ends", [1]).table()):
        assert pickle.loads(pickle.dumps(value, protocol)) == value


def test_pickles_of_format_1_still_open():
    position, solution, drawing = pickle.loads(PICKLED)
    assert position == Position("ring+low", [1, 0.5, 2]).play("@2")
    assert position.scores == (Decimal("0.5"), 0)
    assert solution == solve("ends", [1, 3, 2, 6])
    assert drawing == Drawing("text", "<svg/>")


def test_other_processes_can_share_the_work():
    positions = [Position("ends", range(length)).play("f") for length in range(1, 5)]
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert pool.map(Position.solve, positions) == [position.solve() for position in positions]


def test_tables_and_trees_draw_themselves():
    start = Position("ends", [1, 3, 2, 6])
    drawings = [
        start.table(),
        start.tree(),
        start.tree(depth=1),
        start.tree(merge=True),
        start.tree(blank=True),
    ]
    assert len(set(drawings)) == 5
    for drawing in drawings:
        assert ElementTree.fromstring(drawing._repr_svg_()).tag.endswith("svg")
        assert (drawing._repr_svg_(), str(drawing)) == (drawing.svg, drawing.text.rstrip("\n"))
    with pytest.raises(ValueError, match="40"):
        Position("ends", range(500)).table()
    with pytest.raises(ValueError, match="depth"):
        start.tree(depth=-1)
