import _thread
import multiprocessing
import pickle
import signal
import subprocess
import threading

import cf_games
import numpy as np
import pytest

DATA = cf_games.samples(300, seed=3, discs=(16, 34))
TEXTS = [position.move_string for position in DATA.positions]


def test_batches_agree_with_the_program():
    lines = subprocess.check_output(
        ["connect4", "solve", "--all-columns"], input="\n".join(TEXTS), text=True
    )
    rows = [line.split()[1:] for line in lines.splitlines()]
    assert DATA.columns.tolist() == [
        [cf_games.NO_MOVE if cell == "-" else int(cell) for cell in row] for row in rows
    ]
    for form in [
        TEXTS,
        np.array(TEXTS),
        DATA.boards,
        DATA.boards.reshape(-1, 42),
        iter(DATA.positions),
    ]:
        assert np.array_equal(cf_games.solve_many(form), DATA.scores)
    assert np.array_equal(cf_games.solve_many(TEXTS, weak=True, threads=5), np.sign(DATA.scores))


def test_samples_follow_from_the_seed():
    assert cf_games.samples(20, seed=3, discs=(16, 34)).positions == DATA.positions[:20]
    assert cf_games.samples(20, seed=4, discs=(16, 34)).positions != DATA.positions[:20]


def test_samples_have_no_repeats_and_no_mirror_images():
    positions = cf_games.samples(25, discs=(2, 2)).positions
    assert len({*positions, *(position.mirror() for position in positions)}) == 49
    with pytest.raises(ValueError, match="only 25 "):
        cf_games.samples(26, discs=(2, 2))


def test_a_long_batch_reports_progress_and_names_its_first_bad_position():
    done = []
    assert len(cf_games.solve_many(["44"] * 70_000, progress=done.append)) == 70_000
    assert done == sorted(done) and done[0] < done[-1] == 70_000
    with pytest.raises(ValueError, match=r"^position 40000: .*8"):
        cf_games.solve_many(["44"] * 40_000 + ["48", "9"] * 10_000)
    with pytest.raises(ValueError, match=r"^position 1: .*width"):
        cf_games.analyze_many(["44", cf_games.Position(size=(4, 4))])
    assert cf_games.solve_many([]).shape == (0,) and cf_games.analyze_many([]).shape == (0, 7)


@pytest.mark.parametrize(
    "search",
    [
        cf_games.solve,
        lambda start: cf_games.solve_many([start] * 3),
        lambda _: cf_games.Nim("0.6").period(),
    ],
)
def test_another_thread_runs_during_a_search_and_can_interrupt_it(search):
    # A job in the background starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        search(cf_games.Position(size=(10, 9)))
    assert cf_games.solve("start", size=(4, 4)) == 0


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_other_processes_solve_too(method):
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(cf_games.solve, DATA.positions[:40]) == DATA.scores[:40].tolist()


def test_a_reason_has_the_result_and_names_cells_of_the_board():
    for position, score in zip(DATA.positions, DATA.scores, strict=True):
        reason = cf_games.explain(position)
        assert (reason.outcome == "draw") == (score == 0)
        assert score == 0 or (reason.player == position.player) == (score > 0)
        board = np.array(position.play(*reason.after, *reason.moves).board)
        assert not any(board[cell] for cell in reason.threats + reason.claimed)
        assert all(board[cell] == reason.player or cell in reason.claimed for cell in reason.line)
    assert "odd threats in column 3 row 1" in str(cf_games.explain("44556"))
    assert cf_games.explain("1212121") is None


def test_a_review_needs_moves():
    with pytest.raises(ValueError, match="order"):
        cf_games.review(DATA.boards[0])


def test_nim_follows_its_rules():
    marienbad = pickle.loads(pickle.dumps(cf_games.Nim("any", misere=True)))
    assert (
        not marienbad.wins([1, 3, 5, 7]) and marienbad.wins([1, 1]) and marienbad.period() is None
    )
    assert [cf_games.Nim([1, 3, 4]).grundy(heap) for heap in range(8)] == [0, 1, 0, 1, 2, 3, 2, 0]
    game = cf_games.Nim()
    assert game.winning_moves(2**64 - 1) == [cf_games.NimMove(0, 3)] and game.is_over([0, 0])
    for wrong in [
        lambda: game.wins(-1),
        lambda: game.play(9, (0, 4)),
        lambda: game.choose(5, 5),
        lambda: cf_games.Nim(0),
    ]:
        with pytest.raises(ValueError):
            wrong()


def test_all_winning_splits_are_listed_or_the_caller_is_told():
    kayles = cf_games.Nim("kayles")
    moves = [(0, take, split) for take in (1, 2) for split in range((1000 - take) // 2 + 1)]
    winning = [move for move in moves if not kayles.wins(kayles.play(1000, move))]
    assert kayles.winning_moves(1000) == winning and len(winning) > 16
    with pytest.raises(ValueError, match="splits="):
        kayles.winning_moves(10**15)
    assert len(kayles.winning_moves(10**15, splits=16)) >= 16


def test_one_number_where_two_belong_is_explained():
    with pytest.raises(ValueError, match="the fewest and the most"):
        cf_games.samples(3, discs=10)
    with pytest.raises(ValueError, match="index and the amount"):
        cf_games.Nim().play(5, 2)
