import io
import tracemalloc

import cf_games
import numpy as np
import pandas as pd
import pytest
from cf_games import Position

# In the last ones no column is partly filled, so gravity does not show which way is up.
GAMES = [
    *cf_games.samples(200, seed=8, discs=(0, 38)).positions,
    Position("433333344444"),
    Position("111111"),
]
BOARDS = np.array([game.board for game in GAMES])
MOVERS = np.array([game.player for game in GAMES]).reshape(-1, 1, 1)
OWN, OTHER, EMPTY = BOARDS == MOVERS, BOARDS == 3 - MOVERS, BOARDS == 0
PLANES = np.stack([OWN, OTHER], axis=1)
SHOWS_GRAVITY = (EMPTY.sum(axis=1) % 6).any(axis=1)
OPEN_SPIEL = np.stack([BOARDS == 1, BOARDS == 2, EMPTY], axis=1)[:, :, ::-1]
ALPHA_ZERO = np.stack([OWN, OTHER, np.broadcast_to(MOVERS == 1, OWN.shape)], axis=1)
PADDED = np.array([[*game.moves, *[-1] * (42 - len(game.moves))] for game in GAMES])
FORMS = {
    "boards": BOARDS,
    "one plane": (1 * (BOARDS == 1) - (BOARDS == 2))[:, None],
    "one plane for the mover": (1 * OWN - OTHER)[:, None],
    "one plane, last": BOARDS[..., None],
    "flat": BOARDS.reshape(-1, 42),
    "flat with -1": (1 * OWN - OTHER).reshape(-1, 42),
    "two planes": PLANES,
    "two planes, last": PLANES.transpose(0, 2, 3, 1),
    "two planes, transposed": PLANES.transpose(0, 1, 3, 2),
    "OpenSpiel": OPEN_SPIEL,
    "OpenSpiel, last": OPEN_SPIEL.transpose(0, 2, 3, 1),
    "OpenSpiel, flat": OPEN_SPIEL.reshape(-1, 126),
    "AlphaZero": ALPHA_ZERO,
    "padded": PADDED,
    "padded a little": PADDED[:, :39],
}


@pytest.mark.parametrize("dtype", [np.int8, np.int64, np.float32])
@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_array_is_the_same_batch(name, dtype):
    assert np.array_equal(cf_games.planes(FORMS[name].astype(dtype)), PLANES)


@pytest.mark.parametrize("name", FORMS)
def test_a_damaged_array_is_read_as_its_lists_are(name):
    rng, rows = np.random.default_rng(1), FORMS[name][:-2].repeat(5, axis=0).astype(np.int8)
    rows = rows[PLANES[:-2].sum(axis=(1, 2, 3)).repeat(5) % 6 != 0]
    for row in rows:
        row.flat[rng.integers(row.size, size=rng.integers(3))] = rng.integers(-1, 4)
    quick, slow = (cf_games.planes(form, errors="mask") for form in (rows, rows.tolist()))
    assert 0.1 < quick.mask.mean() < 0.9 and quick.tolist() == slow.tolist()


def test_moves_may_be_padded_with_missing_values():
    for form in [
        np.where(PADDED < 0, np.nan, PADDED),
        np.ma.masked_less(PADDED, 0),
        pd.DataFrame(PADDED).where(PADDED >= 0),
        pd.DataFrame(PADDED).where(PADDED >= 0).convert_dtypes(),
    ]:
        has_moves = PADDED[:, 0] >= 0
        assert np.array_equal(cf_games.planes(form[has_moves]), PLANES[has_moves])


def test_open_spiels_own_tensors_are_a_batch():
    game, tensors = pytest.importorskip("pyspiel").load_game("connect_four"), []
    for position in GAMES:
        state = game.new_initial_state()
        for column in position.moves:
            state.apply_action(column)
        tensors.append(np.reshape(state.observation_tensor(), game.observation_tensor_shape()))
    assert np.array_equal(cf_games.planes(np.array(tensors)), PLANES)


def test_a_transposed_tensor_alone_is_right_or_refused():
    for game, planes in zip(GAMES, PLANES, strict=True):
        if planes.sum() % 6:
            assert Position(planes.transpose(0, 2, 1)) == game
    for unclear in [PLANES[-2].transpose(0, 2, 1), OPEN_SPIEL[-2]]:
        with pytest.raises(ValueError, match="layout="):
            cf_games.solve_many(unclear[None])


def test_a_column_of_moves_that_pandas_loaded_as_numbers_counts_from_1():
    texts = [
        "4",
        "4453",
        "55466554422442623",
        next(game.move_string for game in GAMES if len(game.moves) > 25),
    ]
    for count in range(2, 5):
        table = pd.read_csv(io.StringIO("\n".join(["moves", *texts[:count]])))
        for form in [
            table.moves,
            table,
            table.moves.to_numpy(),
            table.to_numpy(),
            [int(text) for text in texts[:count]],
        ]:
            assert np.array_equal(cf_games.solve_many(form), cf_games.solve_many(texts[:count]))
    with_gaps = pd.Series([4453, None, 55466554422442623])
    assert cf_games.solve_many(with_gaps, errors="mask").tolist() == [-2, None, None]


@pytest.mark.parametrize(
    ("batch", "settings", "cause"),
    [
        ([3, 3, 4, 2], {}, "one game"),
        (pd.Series([3342, 33]), {"zero_based": True}, "dtype=str"),
        (pd.Series([12]), {"size": (12, 4)}, "dtype=str"),
        (np.array([44536271], np.float32), {}, "no position"),
        (np.full((2, 6, 7), np.nan), {}, "position 0"),
        (np.full((2, 42), np.nan), {}, "position 0: .*missing"),
        (np.full((2, 2, 6, 7), np.nan), {}, "position 0"),
        (np.array([[3, -1, 3, -1]]), {}, "move 2"),
        (BOARDS * 256, {}, "position"),
        ([Position("44")], {"connect": 5}, "lines of 4, not of 5"),
        (BOARDS, {"size": (8, 7)}, "not 8x7"),
        (["44"], {"errors": "ignore"}, "mask"),
    ],
)
def test_what_could_be_misread_is_refused(batch, settings, cause):
    with pytest.raises(ValueError, match=cause):
        cf_games.solve_many(batch, **settings)


def test_only_the_bad_rows_are_masked():
    rows = ["48", "4453", None, object(), [9], Position("44"), "12121211"]
    assert cf_games.solve_many(rows, errors="mask").tolist() == [
        None,
        -2,
        None,
        None,
        None,
        1,
        None,
    ]
    columns = cf_games.analyze_many(rows, errors="mask")
    assert columns.mask.all(axis=1).tolist() == [True, False, True, True, True, False, True]
    assert columns[1].tolist() == cf_games.analyze("4453")
    boards = BOARDS[:4].astype(float)
    boards[1], boards[2, 0, 0] = boards[1, ::-1], np.nan
    assert cf_games.solve_many(boards, errors="mask").mask.tolist() == [False, True, True, False]
    assert cf_games.analyze_many(["8"], errors="mask").shape == (1, 7)


def test_a_mask_does_not_hide_that_a_whole_batch_is_misread():
    with pytest.raises(ValueError, match="zero_based=True"):
        cf_games.solve_many(["3342", "330"], errors="mask")
    assert cf_games.solve_many(["4453", "330", "7"], errors="mask").mask.tolist() == [
        False,
        True,
        False,
    ]
    with pytest.raises(ValueError, match="rows-up"):
        cf_games.solve_many(BOARDS[:, ::-1], errors="mask")
    with pytest.raises(ValueError, match="swap the planes"):
        cf_games.solve_many(cf_games.planes(["445", "4453"])[:, ::-1], errors="mask")
    with pytest.raises(ValueError, match="zero_based=False"):
        cf_games.solve_many([[4, 4, 5, 3], [4, 4, 7, 7]], errors="mask")
    assert cf_games.solve_many([[3, 0], [7]], errors="mask").mask.tolist() == [False, True]


@pytest.mark.parametrize("name", ["boards", "two planes", "OpenSpiel", "AlphaZero"])
def test_one_board_is_no_batch_even_if_its_rows_are_games(name):
    for one in FORMS[name][(PLANES.sum(axis=(1, 2, 3)) > 2) & SHOWS_GRAVITY].astype(np.int8):
        for form in (one, one.tolist(), one.swapaxes(-1, -2), one[..., ::-1, :]):
            with pytest.raises(ValueError, match=r"not a single one|layout="):
                cf_games.solve_many(form, errors="mask")


def test_short_batches_that_resemble_a_board_are_batches():
    games = [[0, 0, 0], [1, 0, 0], [1, 2, 0]]
    assert cf_games.solve_many(games).tolist() == [cf_games.solve(game) for game in games]
    assert cf_games.solve_many([Position().board, Position("4").board]).tolist() == [1, -1]


@pytest.mark.parametrize(
    "ask",
    [
        cf_games.solve,
        cf_games.solve_many,
        lambda one: cf_games.solve_many([one]),
        lambda one: cf_games.solve({"board": one}),
    ],
)
def test_an_oversized_array_is_refused_before_it_is_copied(ask):
    huge = np.broadcast_to(np.int8(0), (1000, 300, 300))
    cf_games.solve("44")
    tracemalloc.start()
    with pytest.raises(ValueError, match="too large"):
        ask(huge)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000
