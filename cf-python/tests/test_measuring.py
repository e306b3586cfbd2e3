import subprocess

import cf_games
import numpy as np
import pandas as pd
import pytest
from cf_games import Opponent, Position

DATA = cf_games.samples(200, seed=5, discs=(10, 36))


def leftmost(position):
    return position.legal_moves[0]


def test_the_table_has_the_shares_of_each_phase():
    table = pd.DataFrame(cf_games.rate(leftmost, DATA)).set_index("phase")
    chosen = DATA.columns[range(200), [leftmost(one) for one in DATA.positions]]
    discs = (DATA.boards > 0).sum(axis=(1, 2))
    phases = {
        "opening": discs < 14,
        "middle": (discs >= 14) & (discs < 28),
        "end": discs >= 28,
        "all": discs > 0,
    }
    assert list(table.index) == list(phases)
    for phase, own in phases.items():
        row = table.loc[phase]
        assert (row.positions, row.illegal) == (own.sum(), 0)
        assert row.kept == pytest.approx((np.sign(chosen) == np.sign(DATA.scores))[own].mean())
        assert row.best == pytest.approx((chosen == DATA.scores)[own].mean())


@pytest.mark.parametrize("agent", [leftmost, Opponent(), lambda _: 7])
def test_the_intervals_are_wilsons(agent):
    row = cf_games.rate(agent, DATA)[-1]
    test = pytest.importorskip("scipy.stats").binomtest(round(200 * row.best), 200)
    assert (row.best_low, row.best_high) == pytest.approx(
        test.proportion_ci(method="wilson"), abs=1e-4
    )


def test_our_positions_cover_the_game_and_each_allows_a_mistake():
    seen = []
    rows = cf_games.rate(lambda position: seen.append(position) or -1, 40, seed=2)
    assert [row.phase for row in rows] == ["opening", "middle", "end", "all"]
    assert (rows[-1].positions, rows[-1].illegal, rows[-1].kept) == (40, 40, 0)
    assert all(len(set(cf_games.analyze(one, weak=True)) - {None}) > 1 for one in seen)


def test_a_network_is_called_in_batches_and_its_best_legal_value_counts():
    shapes = []

    def network(planes):
        shapes.append((planes.shape, planes.dtype))
        values = cf_games.analyze_many(planes).astype(float)
        return np.where(values == cf_games.NO_MOVE, np.inf, values)

    rows = cf_games.rate(network, DATA.boards, interface="planes", batch_size=128)
    assert (rows[-1].best, rows[-1].illegal) == (1, 0)
    assert shapes == [((128, 2, 6, 7), np.float32), ((72, 2, 6, 7), np.float32)]
    shapes.clear()
    result = cf_games.match(
        network, Opponent(1), 4, openings=DATA.positions[:2], interface="planes"
    )
    assert result.illegal == (0, 0) and shapes[0][0] == (2, 2, 6, 7)


@pytest.mark.parametrize("answer", [None, "4", (3, 0.5), 2.5, [float("nan")] * 7, [[3], [3, 3]]])
def test_an_agent_that_returns_no_move_gets_no_rating(answer):
    with pytest.raises(ValueError, match="the agent returned"):
        cf_games.accuracy(lambda _: answer, 5)


def test_too_few_answers_and_finished_games_are_refused():
    with pytest.raises(ValueError, match="not 3 answers"):
        cf_games.rate(lambda _: [3], ["4", "44", "444"], interface="planes")
    with pytest.raises(ValueError, match="position 1: the game is over"):
        cf_games.rate(leftmost, ["4", "1212121"])


def test_a_match_has_the_tournaments_openings_with_both_colours(tmp_path):
    arguments = ["level:1", "level:2", "--openings", "15", "--seed", "3", "--out", tmp_path]
    subprocess.run(["connect4", "tournament", *arguments], check=True, capture_output=True)
    theirs = [line[:6] for line in (tmp_path / "games.txt").read_text().splitlines()[:15]]
    games = cf_games.match(leftmost, leftmost, 30, seed=3).games
    assert [(game.position.move_string[:6], game.side) for game in games] == [
        (moves, side) for moves in theirs for side in (1, 2)
    ]
    assert not cf_games.solve_many(theirs).any()
    assert (
        len({one for moves in theirs for one in (Position(moves), Position(moves).mirror())}) > 28
    )


def test_the_score_follows_from_the_games():
    result = cf_games.match(Opponent(3, seed=1), Opponent(2, seed=2), 60)
    winners = [(game.position.winner, game.side) for game in result.games]
    assert result.wins == sum(winner == side for winner, side in winners)
    assert result.losses == sum(winner == 3 - side for winner, side in winners)
    assert (
        0.5 < result.low < result.score == (result.wins + result.draws / 2) / 60 < result.high < 1
    )
    assert result == cf_games.match(Opponent(3, seed=1), Opponent(2, seed=2), 60)


def test_the_interval_holds_the_true_score_and_repeated_games_do_not_narrow_it():
    equal = [
        cf_games.match(Opponent(1, seed), Opponent(1, -seed - 100), 40, seed) for seed in range(40)
    ]
    assert sum(one.low < 0.5 < one.high for one in equal) >= 36
    assert max(one.high - one.low for one in equal) < 0.33
    repeated = cf_games.match(leftmost, leftmost, 400, openings=["start"])
    assert repeated.high - repeated.low > 0.8


def test_an_illegal_move_loses_the_game():
    result = cf_games.match(leftmost, lambda _: 7, 4)
    assert (result.score, result.high, result.illegal) == (1, 1, (0, 4))


def test_other_boards_have_openings_or_say_that_they_have_none():
    result = cf_games.match(Opponent(), Opponent(), 6, size=(5, 4))
    assert (result.draws, result.games[0].position.size) == (6, (5, 4))
    with pytest.raises(ValueError, match="give your own openings="):
        cf_games.match(leftmost, leftmost, size=(2, 2))


def test_sensible_play_has_more_draws_than_random_play():
    random, sensible = (cf_games.samples(200, discs=(10, 14), strength=one) for one in (0, 0.9))
    assert (random.scores == 0).mean() < 0.1 and (sensible.scores == 0).mean() > 0.2
    assert cf_games.samples(20, discs=(10, 14), strength=0.9).positions == sensible.positions[:20]


def test_the_value_of_a_full_column_does_not_matter():
    assert cf_games.rate(cf_games.analyze, ["444444"])[-1].best == 1


def test_a_network_may_squeeze_its_output_or_give_a_table():
    for shaped in [np.squeeze, pd.DataFrame]:
        rows = cf_games.rate(
            lambda planes, shaped=shaped: shaped(cf_games.analyze_many(planes)),
            DATA.positions[:3],
            interface="planes",
            batch_size=2,
        )
        assert rows[-1].best == 1


@pytest.mark.parametrize("board", [{"connect": 3}, {"size": (5, 4)}])
def test_we_have_positions_on_boards_whose_games_are_short(board):
    assert cf_games.rate(cf_games.best_move, 20, **board)[-1][:3] == ("all", 20, 1)


def test_an_agent_gets_the_moves_of_the_callers_positions():
    def replaying(position):
        return cf_games.best_move(list(position.moves))

    data = cf_games.samples(50, seed=1, discs=(14, 30))
    for given in [data, iter(data.positions), [one.move_string for one in data.positions]]:
        assert cf_games.rate(replaying, given)[-1].best == 1
    games = cf_games.match(replaying, replaying, openings=[cf_games.Position("4453")]).games
    assert [game.position.moves[:4] for game in games] == [(3, 3, 4, 2)] * 2
