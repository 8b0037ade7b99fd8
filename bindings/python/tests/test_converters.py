"""The converters, against the real packages, at every move of whole games."""

import jax
import kaggle_environments
import numpy as np
import pgx
import pyspiel
import pytest
from pettingzoo.classic import connect_four_v3

import samok
from samok import Position, PositionError


def steps(game):
    """Each position with the move from it, which is None at the end."""
    return zip(game.positions, [*game.history, None], strict=True)


def test_pettingzoo(games):
    env = connect_four_v3.env()
    for game in games:
        env.reset()
        for position, column in steps(game):
            for agent in env.possible_agents:
                assert samok.from_pettingzoo(env.observe(agent), agent) == position
            seen = env.observe(env.agent_selection)
            assert samok.from_pettingzoo(seen["observation"]) == position
            for name, ours in samok.to_pettingzoo(position).items():
                np.testing.assert_array_equal(ours, seen[name], strict=True)
            if column is not None:
                assert samok.from_pettingzoo(seen) == position
                with pytest.raises(PositionError, match="`agent` must say"):
                    samok.from_pettingzoo(env.observe(f"player_{2 - position.player}"))
                env.step(column)


def test_pgx(games):
    env = pgx.make("connect_four")
    start, step = jax.jit(env.init), jax.jit(env.step)
    starters = set()
    for seed, game in enumerate(games):
        state = start(jax.random.key(seed))
        starters.add(int(state.current_player))
        for position, column in steps(game):
            assert samok.from_pgx(state.observation) == position
            seen = np.asarray(state.observation)
            np.testing.assert_array_equal(samok.to_pgx(position), seen, strict=True)
            if column is not None:
                state = step(state, column)
    # pgx draws lots for which of its players begins.
    assert starters == {0, 1}


@pytest.mark.parametrize("egocentric", [False, True])
def test_openspiel(games, egocentric):
    rules = pyspiel.load_game("connect_four", {"egocentric_obs_tensor": egocentric})
    for game in games:
        state = rules.new_initial_state()
        for position, column in steps(game):
            assert samok.from_openspiel(state).moves == position.moves
            tensor = state.observation_tensor(position.ply % 2)
            ours = samok.to_openspiel_tensor(position, egocentric=egocentric)
            assert ours.ravel().tolist() == tensor
            assert samok.from_openspiel_tensor(tensor, egocentric=egocentric) == position
            assert samok.from_openspiel_tensor(ours, egocentric=egocentric) == position
            if column is not None:
                state.apply_action(column)


def test_an_openspiel_state_that_was_set_up_from_a_board():
    played = openspiel_state("connect_four")
    played.apply_action(3)
    played.apply_action(3)
    state = played.get_game().new_initial_state(played.to_json())
    state.apply_action(0)
    assert samok.from_openspiel(state) == Position("441")


def test_kaggle(games):
    env = kaggle_environments.make("connectx")
    for game in games:
        env.reset()
        for position, column in steps(game):
            board = env.state[0].observation.board
            mark = env.state[position.ply % 2].observation.mark
            assert samok.from_kaggle(env.state[0].observation, env.configuration) == position
            assert samok.to_kaggle(position) == {"board": board, "mark": mark}
            if column is not None:
                env.step([column, column])


def test_a_perfect_agent_wins_in_kaggles_own_runner():
    def agent(observation, configuration):
        return samok.Computer(7)(samok.from_kaggle(observation, configuration))

    assert kaggle_environments.evaluate("connectx", [agent, "random"]) == [[1, -1]]


def test_a_kaggle_agent_can_be_evaluated():
    env = kaggle_environments.make("connectx")

    def agent(position):
        observation = kaggle_environments.utils.structify(samok.to_kaggle(position))
        return env.agents["random"](observation, env.configuration)

    assert samok.evaluate(agent, levels=1, games=4, positions=0).forfeits == []


def openspiel_state(name):
    return pyspiel.load_game(name).new_initial_state()


PLANES = samok.to_pgx("445")
TENSOR = samok.to_openspiel_tensor("445", egocentric=False)


@pytest.mark.parametrize(
    ("convert", "cause"),
    [
        (lambda: samok.from_pgx(PLANES[::-1]), "upside down"),
        (lambda: samok.from_pgx(PLANES[..., ::-1]), "not what the player to move sees"),
        (lambda: samok.from_pgx(PLANES.transpose(2, 0, 1)), r"\(6, 7, 2\), not \(2, 6, 7\)"),
        (lambda: samok.from_pgx(PLANES[np.newaxis]), "one observation"),
        (lambda: samok.from_pgx(PLANES * 255), "only 0 and 1"),
        (lambda: samok.from_pettingzoo(PLANES, "player_0"), "must be who began"),
        (lambda: samok.from_pettingzoo(samok.to_pgx("12121232")[..., ::-1]), "`agent` must say"),
        (lambda: samok.from_pettingzoo({"board": PLANES}), "the key 'observation'"),
        (lambda: samok.from_openspiel(TENSOR), "needs from_openspiel_tensor"),
        (lambda: samok.from_openspiel(openspiel_state("tic_tac_toe")), "not tic_tac_toe"),
        (lambda: samok.from_openspiel(openspiel_state("connect_four(x_in_row=5)")), "x_in_row=5"),
        (lambda: samok.from_openspiel(openspiel_state("connect_four(rows=5)")), r"not \(5, 7\)"),
        (lambda: samok.from_openspiel_tensor(TENSOR[[0, 1, 1]], egocentric=False), "third plane"),
        (lambda: samok.from_kaggle(Position().board), "the key 'board'"),
        (lambda: samok.from_kaggle({"board": [0] * 20}), r"not \(20,\)"),
        (lambda: samok.from_kaggle({"board": [0] * 42}, {"inarow": 5}), "inarow=4 .* not 5"),
    ],
)
def test_another_layout_is_refused(convert, cause):
    with pytest.raises(PositionError, match=cause):
        convert()
