"""Exact values for games in which two players take turns removing numbers from a row.

>>> import candygame
>>> candygame.solve("ends", [1, 3, 2, 6]).scores
(9, 3)

The *margin* is the first player's score minus the second's. A tie is not a win.
"""

from ._batch import margins, move_margins
from ._native import __version__
from ._position import Drawing, Position, solve
from ._solution import Solution

__all__ = ["Drawing", "Position", "Solution", "__version__", "margins", "move_margins", "solve"]

# Pickles then name `candygame.Position`, whichever file it lives in.
for _public in (Drawing, Position, Solution):
    _public.__module__ = __name__
