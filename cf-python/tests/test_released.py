"""Version 0.1 pickled the objects in `released/`."""

import pickle
from pathlib import Path

from cf_games import Position

STORED = pickle.loads((Path(__file__).parent / "released/objects.pickle").read_bytes())


def test_positions_keep_their_board_and_moves():
    assert (STORED["moves"], STORED["moves"].moves) == (Position("4453"), (3, 3, 4, 2))
    assert (STORED["board"], STORED["board"].undo()) == (Position("445"), Position("44"))
    assert STORED["wide"] == Position("aab", size=(10, 4), connect=3)


def test_nim_keeps_its_rules():
    assert [STORED["set"].wins(heap) for heap in range(4)] == [True, False, True, False]
    grundy = [STORED[name].grundy(11) for name in ["any", "kayles", "max"]]
    assert grundy == [11, 6, 2]
