import copy
import pickle
import subprocess
from xml.etree import ElementTree

import cf_games
import numpy as np
import pandas as pd
import pytest
from cf_games import Position

GAME = Position("4453")
BOARD = np.array(GAME.board)
PLANES = np.stack([BOARD == 1, BOARD == 2], axis=-1)


@pytest.mark.parametrize(
    "form",
    [
        "4 4 5 3",
        [3, 3, 4, 2],
        (3, 3, 4, 2),
        np.array([3, 3, 4, 2]),
        [np.int64(c) for c in (3, 3, 4, 2)],
        [3, 3, 4, 2, -1, -1],
        list("4453"),
        {"moves": "4453"},
        {"moves": [3, 3, 4, 2]},
        GAME,
        GAME.board,
        BOARD,
        BOARD.astype(np.float32),
        BOARD.ravel(),
        np.where(BOARD == 2, -1, BOARD),
        pd.DataFrame(BOARD),
        PLANES,
        PLANES.transpose(2, 0, 1),
        {"board": BOARD.ravel().tolist(), "mark": 1},
        {"observation": PLANES, "action_mask": np.ones(7)},
    ],
    ids=lambda form: type(form).__name__,
)
def test_every_form_is_the_same_position(form):
    assert Position(form) == GAME
    assert cf_games.solve(form) == -2
    assert cf_games.solve_many([form]).tolist() == [-2]


@pytest.mark.parametrize("text", ["4444444", "448", "12121211", "44x"])
def test_a_bad_string_has_the_programs_cause(text):
    with pytest.raises(ValueError) as refused:
        cf_games.solve(text)
    program = subprocess.run(
        ["connect4", "analyze", text], capture_output=True, text=True, check=False
    )
    assert program.stderr == f"connect4: {refused.value}\n"


def cycle():
    inside = []
    inside.append(inside)
    return inside


@pytest.mark.parametrize(
    "form",
    [
        4453,
        None,
        b"44",
        object(),
        [7],
        [-1],
        [44],
        [3.5],
        [3, None, 3],
        [2**70],
        np.full((6, 7), np.nan),
        np.full(42, np.nan),
        {},
        {"id": 4},
        BOARD[::-1],
        cycle(),
        [0] * 2_000_000,
    ],
    ids=lambda form: type(form).__name__,
)
def test_what_is_no_position_is_refused(form):
    with pytest.raises(ValueError):
        Position(form)


@pytest.mark.parametrize(
    "board", [{"size": (17, 3)}, {"size": (-1, 6)}, {"size": "7x6"}, {"connect": 2}]
)
def test_a_board_beyond_the_limits_is_refused(board):
    with pytest.raises(ValueError):
        Position(**board)


@pytest.mark.parametrize(
    ("form", "setting", "value"),
    [
        ("[3, 3, 4, 2]", "zero_based", True),
        ("[4, 4, 5, 3]", "zero_based", False),
        (BOARD[::-1], "layout", "rows-up"),
        (np.array([".", "a", "c"])[BOARD], "first", "a"),
        (np.array([-1, 1, 2])[BOARD], "empty", -1),
    ],
)
def test_two_readings_are_refused_with_the_setting_that_decides(form, setting, value):
    with pytest.raises(ValueError, match=f'{setting}="?{value}'):
        Position(form)
    assert Position(form, **{setting: value}) == GAME


def test_nothing_is_dropped_or_overruled():
    for form, settings in [("44 5", {}), (GAME, {"connect": 5}), (GAME, {"size": (8, 7)})]:
        with pytest.raises(ValueError):
            Position(form, **settings)


def test_openspiels_tensor_and_json_are_read():
    state = pytest.importorskip("pyspiel").load_game("connect_four").new_initial_state()
    for count, column in enumerate(GAME.moves, 1):
        state.apply_action(column)
        tensor = state.observation_tensor(0)
        for form in [tensor, np.reshape(tensor, (3, 6, 7)), state.to_json(), str(state)]:
            assert Position(form) == Position(GAME.moves[:count])


@pytest.mark.parametrize(
    "position",
    [
        Position(),
        GAME,
        Position(BOARD).play(0),
        Position("laj", size=(12, 7), connect=5),
        Position(Position("11", size=(2, 3)).board, size=(2, 3)),
        Position("1212121"),
    ],
)
def test_copies_keep_the_board_and_the_moves(position):
    for same in [pickle.loads(pickle.dumps(position)), copy.deepcopy(position), Position(position)]:
        assert (same, same.moves, hash(same)) == (position, position.moves, hash(position))
    assert eval(repr(position)) == position


def test_playing_and_undoing():
    assert GAME.play(0).undo() == GAME != GAME.play(0)
    assert Position(BOARD).play(np.int8(6)).moves == (6,)
    assert Position("444444").legal_moves == [0, 1, 2, 4, 5, 6]
    won = Position("1212121")
    assert (won.winner, won.is_over, cf_games.best_move(won)) == (1, True, None)
    for wrong in [lambda: won.play(3), lambda: GAME.play(7), Position().undo, Position(BOARD).undo]:
        with pytest.raises(ValueError):
            wrong()


@pytest.mark.parametrize("position", [GAME, Position(BOARD).play(0), Position("laj", size=(12, 7))])
def test_the_mirror_image_and_the_string_of_moves(position):
    assert position.mirror().board == [row[::-1] for row in position.board]
    assert position.mirror().mirror().moves == position.moves
    assert Position(position.move_string, size=position.size) == position


def test_a_notebook_gets_a_picture():
    picture = ElementTree.fromstring(GAME._repr_html_())
    assert len(picture.findall("circle")) == 42
    assert [text.text for text in picture.findall("text")].count("X") == 2
