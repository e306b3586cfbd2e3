import cf_games
import pytest
from cf_games import Opponent, Position
from cf_games._agents import arguments


@pytest.mark.parametrize("settings", [{}, {"columns": 5, "rows": 4, "inarow": 3}])
def test_kaggle(settings):
    kaggle = pytest.importorskip("kaggle_environments")
    game = kaggle.make("connectx", settings, debug=True)
    last = game.run([Opponent("perfect"), Opponent(2, seed=1)])[-1]
    assert [agent.reward for agent in last] == [1, -1]
    assert cf_games.review(game.toJSON()).accuracy[0] == 100


def test_pettingzoo():
    game = pytest.importorskip("pettingzoo.classic.connect_four_v3").env()
    game.reset()
    players, position = {"player_0": Opponent(), "player_1": Opponent(3)}, Position()
    while not position.is_over:
        observation = game.last()[0]
        (ours,) = arguments(position, "pettingzoo")
        assert all((observation[name] == ours[name]).all() for name in observation)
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


@pytest.mark.parametrize("interface", ["kaggle", "pettingzoo", "open_spiel"])
def test_an_agent_is_as_accurate_through_every_interface(interface):
    if interface == "open_spiel":
        pytest.importorskip("pyspiel")
    direct = cf_games.accuracy(Opponent(2), 60, discs=(16, 30))
    assert 0.3 < direct < 1
    assert cf_games.accuracy(Opponent(2), 60, discs=(16, 30), interface=interface) == direct


def test_a_kaggle_agent_reads_attributes_and_an_illegal_move_is_wrong():
    assert cf_games.accuracy(lambda _, settings: settings.columns, 10, interface="kaggle") == 0


def test_an_unknown_level_is_refused_at_once():
    with pytest.raises(ValueError, match="a level is 1 to 5, or perfect"):
        Opponent(6)


@pytest.mark.parametrize("answer", [None, "4", (3, 0.5)])
def test_an_agent_that_returns_no_number_gets_no_rating(answer):
    with pytest.raises(ValueError, match="the agent returned"):
        cf_games.accuracy(lambda _: answer, 5)
