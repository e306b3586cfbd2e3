import pickle
from collections import Counter

import cf_games
import numpy as np
import pytest
from cf_games import Opponent, Position


def game_between(first, second):
    position = Position()
    while not position.is_over:
        position = position.play((first, second)[position.player - 1](position))
    return position.moves


def seen_by(position, interface):
    """What an agent of that interface is called with."""
    calls = []
    cf_games.rate(lambda *given: calls.append(given) or 0, [position], interface=interface)
    return calls[0]


@pytest.mark.parametrize("settings", [{}, {"columns": 5, "rows": 4, "inarow": 3}])
def test_kaggle(settings):
    kaggle = pytest.importorskip("kaggle_environments")
    game = kaggle.make("connectx", settings, debug=True)
    last = game.run([Opponent("perfect"), Opponent(2, seed=1)])[-1]
    assert [agent.reward for agent in last] == [1, -1]
    assert cf_games.review(game.toJSON()).accuracy[0] == 100


def test_a_kaggle_agent_gets_what_kaggle_gives():
    game = pytest.importorskip("kaggle_environments").make("connectx")
    game.step([3, None])
    game.step([None, 4])
    observation, configuration = seen_by("45", "kaggle")
    assert (observation, configuration) == (game.state[0].observation, game.configuration)
    assert configuration.episodeSteps == game.configuration.episodeSteps


def test_kaggles_own_agents_and_one_with_one_argument_are_rated():
    agents = pytest.importorskip("kaggle_environments").make("connectx").agents
    asked = {"count": 20, "discs": (24, 30), "interface": "kaggle"}
    assert cf_games.accuracy(agents["negamax"], **asked) > 0.5
    assert cf_games.accuracy(lambda observation: Opponent()(observation), **asked) == 1
    assert cf_games.accuracy(lambda _, settings: settings.columns, **asked) == 0


def test_pettingzoo_shows_both_agents_the_same_position():
    game = pytest.importorskip("pettingzoo.classic.connect_four_v3").env()
    game.reset()
    players, position = {"player_0": Opponent(), "player_1": Opponent(3)}, Position()
    while not position.is_over:
        observation = game.last()[0]
        (ours,) = seen_by(position, "pettingzoo")
        assert ours.keys() == observation.keys()
        assert all((observation[name] == ours[name]).all() for name in observation)
        assert [Position(game.observe(agent)) for agent in players] == [position] * 2
        column = players[game.agent_selection](observation)
        game.step(column)
        position = position.play(column)
    assert game.rewards == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize("name", ["connect_four", "connect_four(rows=4,columns=5,x_in_row=3)"])
def test_open_spiel(name):
    pyspiel = pytest.importorskip("pyspiel")
    bots = [Opponent().bot(), pyspiel.make_uniform_random_bot(1, 7)]
    assert pyspiel.evaluate_bots(pyspiel.load_game(name).new_initial_state(), bots, 0) == [1, -1]
    with pytest.raises(ValueError, match="tic_tac_toe"):
        Position(pyspiel.load_game("tic_tac_toe").new_initial_state())


@pytest.mark.parametrize("board", [{}, {"size": (6, 4)}, {"size": (5, 4), "connect": 3}])
def test_an_open_spiel_state_without_its_history_is_its_board(board):
    pytest.importorskip("pyspiel")
    for position in cf_games.samples(20, discs=(1, 7), **board).positions:
        (state,) = seen_by(position, "open_spiel")
        copy = state.get_game().new_initial_state(state.to_json())
        assert Position(copy) == position
        copy.apply_action(position.legal_moves[0])
        assert Position(copy) == position.play(position.legal_moves[0])


def test_the_perfect_bot_sees_a_win_in_a_state_without_history():
    pytest.importorskip("pyspiel")
    (state,) = seen_by(Position("121212").board, "open_spiel")
    assert Opponent().bot().step(state.get_game().new_initial_state(state.to_json())) == 0


def test_open_spiels_bots_are_rated():
    pyspiel = pytest.importorskip("pyspiel")
    from open_spiel.python.bots.uniform_random import UniformRandomBot

    class Plain(pyspiel.Bot):
        def step(self, state):
            return cf_games.best_move(state)

    asked = {"count": 30, "discs": (20, 30), "interface": "open_spiel"}
    game, rollouts = pyspiel.load_game("connect_four"), pyspiel.RandomRolloutEvaluator(1, 1)
    assert (
        cf_games.accuracy(pyspiel.MCTSBot(game, rollouts, 2, 300, 50, True, 1, False), **asked)
        > 0.7
    )
    assert cf_games.accuracy(Opponent().bot(), **asked) == cf_games.accuracy(Plain(), **asked) == 1
    for make in [
        pyspiel.make_uniform_random_bot,
        lambda side, seed: UniformRandomBot(side, np.random.RandomState(seed)),
    ]:
        pair = [make(0, 1), make(1, 2)]
        for bot in pair:
            assert 0.2 < cf_games.accuracy(bot, **asked) < 0.9
            with pytest.raises(ValueError, match="only one side"):
                cf_games.match(bot, Opponent(1), 2)
        result = cf_games.match(pair, Opponent(3, seed=1), 6)
        assert (result.score, result.illegal) == (0, (0, 0))


@pytest.mark.parametrize("board", [{}, {"size": (5, 4), "connect": 3}, {"size": (4, 5)}])
@pytest.mark.parametrize("interface", ["kaggle", "pettingzoo", "open_spiel"])
def test_every_interface_gives_the_position_with_its_rules(interface, board):
    if interface == "open_spiel":
        pytest.importorskip("pyspiel")
    asked = {"discs": (4, 9) if board else (16, 30), "interface": interface, **board}
    assert cf_games.accuracy(lambda *given: Opponent()(*given), 30, **asked) == 1


def test_an_opponent_can_be_told_the_rules():
    planes = np.equal.outer(Position("1212", connect=3).board, [1, 2])
    assert {Opponent(connect=3)(planes) for _ in range(20)} == {0}
    with pytest.raises(ValueError, match="lines of 4, not of 3"):
        Opponent(connect=3)(Position("44"))


@pytest.mark.parametrize("how", [{"level": 3}, {"strength": 0.2}])
def test_games_vary_and_a_seed_repeats_the_series(how):
    def series(*seeds):
        players = [Opponent(seed=seed, **how) for seed in seeds]
        return [game_between(*players) for _ in range(8)]

    assert series(1, 2) == series(1, 2) != series(1, 3)
    assert len(set(series(1, 2))) > 6


def test_copies_without_a_seed_play_differently():
    stored = pickle.dumps(Opponent(2))
    assert len({game_between(pickle.loads(stored), pickle.loads(stored)) for _ in range(10)}) > 5


@pytest.mark.parametrize("position", [Position("4453"), Position("12", size=(5, 4))])
@pytest.mark.parametrize("strength", [0, 0.3, 0.7, 1])
def test_each_lost_point_multiplies_a_moves_probability(position, strength):
    scores, opponent = np.array(cf_games.analyze(position)), Opponent(seed=1, strength=strength)
    weights = (1.0 - strength) ** (scores.max() - scores)
    counts = Counter(opponent(position) for _ in range(4000))
    shares = np.array([counts[column] / 4000 for column in range(len(scores))])
    assert np.abs(shares - weights / weights.sum()).max() < 0.025


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": 6}, "a level is 1 to 5, or perfect"),
        ({"strength": 1.5}, "a strength is 0"),
        ({"strength": float("nan")}, "a strength is 0"),
        ({"level": 3, "strength": 0.5}, "not both"),
        ({"connect": 2}, "3 to 8"),
    ],
)
def test_wrong_arguments_are_refused_at_once(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Opponent(**arguments)
