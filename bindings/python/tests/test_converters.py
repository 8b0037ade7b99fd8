"""The converters, against the real packages, at every move of whole games."""

from functools import partial

import jax
import kaggle_environments
import numpy as np
import pgx
import pyspiel
import pytest
from pettingzoo.classic import connect_four_v3

import samok
from samok import Position, PositionError

pytestmark = pytest.mark.usefixtures("small_chunks")


def assert_same(ours, theirs):
    np.testing.assert_array_equal(ours, theirs, strict=True)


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
            assert samok.from_pettingzoo(seen["observation"], env.agent_selection) == position
            for name, ours in samok.to_pettingzoo(position).items():
                np.testing.assert_array_equal(ours, seen[name], strict=True)
            if column is not None:
                assert samok.from_pettingzoo(seen) == position
                with pytest.raises(PositionError, match="`agent` must say"):
                    samok.from_pettingzoo(env.observe(f"player_{2 - position.player}"))
                env.step(column)


def test_pettingzoos_planes_alone_do_not_say_whose_they_are(solver):
    env = connect_four_v3.env()
    env.reset()
    for column in Position("4455").history:
        env.step(column)
    for agent in env.possible_agents:
        planes = env.observe(agent)["observation"]
        assert solver.score(samok.from_pettingzoo(planes, agent)) == 18
        for bare in [planes, [planes] * 2, {"observation": planes}]:
            with pytest.raises(PositionError, match="`agent` must say"):
                samok.from_pettingzoo(bare)


def test_pettingzoo_in_batches(games):
    env = connect_four_v3.env()
    seen, agents, boards = [], [], []
    for game in games:
        env.reset()
        for position, column in steps(game):
            if column is not None:
                for agent in (f"player_{position.player - 1}", f"player_{2 - position.player}"):
                    seen.append(env.observe(agent))
                    agents.append(agent)
                    boards.append(position.board)
                env.step(column)
    both = {name: np.stack([it[name] for it in seen]) for name in seen[0]}
    movers = {name: rows[::2] for name, rows in both.items()}
    boards, is_second = np.stack(boards), np.array(agents) == "player_1"
    assert_same(samok.from_pettingzoo(both, agents), boards)
    assert_same(samok.from_pettingzoo(both["observation"], np.array(agents)), boards)
    seconds = both["observation"][is_second]
    assert_same(samok.from_pettingzoo(seconds, "player_1"), boards[is_second])
    assert_same(samok.from_pettingzoo(movers), boards[::2])
    for name, ours in samok.to_pettingzoo(boards[::2]).items():
        assert_same(ours, movers[name])
    with pytest.raises(PositionError, match=r"^row 1: .*`agent` must say"):
        samok.from_pettingzoo(both)
    for wrong, cause in [(agents[1:], "names"), ([*agents[1:], "red"], "'red'"), (1, "not 1")]:
        with pytest.raises(ValueError, match=cause):
            samok.from_pettingzoo(both, wrong)


def test_pgx_in_batches(solver):
    env = pgx.make("connect_four")
    positions = samok.positions(100, seed=1, min_ply=9, max_ply=9)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.key(0), len(positions)))
    step = jax.jit(jax.vmap(env.step))
    for columns in np.array([position.history for position in positions]).T:
        state = step(state, columns)
    assert_same(
        solver.score_batch(samok.from_pgx(state.observation)), solver.score_batch(positions)
    )
    assert_same(samok.to_pgx(positions), np.asarray(state.observation))


def kaggle_board(position):
    return np.array(samok.to_kaggle(position)["board"])


LAYOUTS = [
    (samok.to_pgx, samok.from_pgx),
    (kaggle_board, lambda board: samok.from_kaggle({"board": board})),
    *(
        (partial(samok.to_openspiel_tensor, **how), partial(samok.from_openspiel_tensor, **how))
        for how in ({"egocentric": False}, {"egocentric": True})
    ),
]


@pytest.mark.parametrize(("write", "read"), LAYOUTS)
def test_a_batch_converts_as_its_rows_do(games, write, read):
    positions = [position for game in games for position in game.positions]
    boards = np.stack([position.board for position in positions])
    rows = np.stack([write(position) for position in positions])
    strings = [position.moves for position in positions]
    for batch in [positions, iter(positions), strings, np.array(strings), boards, boards.tolist()]:
        assert np.array_equal(write(batch), rows)
    assert np.array_equal(write(boards[9].tolist()), rows[9])
    for dtype in ["u1", "i2", ">i4", "u8", "f2", "f4", "g", object]:
        assert_same(read(rows.astype(dtype)), boards)
    assert_same(read(np.asfortranarray(rows)[::-2]), boards[::-2])
    assert_same(read(rows[:0]), boards[:0])
    assert write([]).shape == rows[:0].shape


def test_rows_of_flat_tensors_and_of_kaggles_marks():
    tensors = samok.to_openspiel_tensor(["4", "45"], egocentric=True).reshape(2, 126)
    boards = samok.from_openspiel_tensor(tensors, egocentric=True)
    assert list(map(Position, boards)) == [Position("4"), Position("45")]
    assert samok.to_kaggle(["", "4", "45", "456"])["mark"].tolist() == [1, 2, 1, 2]


def test_a_refusal_in_a_batch_is_that_of_its_row():
    unreachable = np.zeros((6, 7, 2))
    unreachable[5, 0, 1] = unreachable[4, 0, 0] = 1
    for bad in [PLANES[::-1], PLANES[..., ::-1], PLANES / 2, np.ones((6, 7, 2)), unreachable]:
        with pytest.raises(PositionError) as alone:
            samok.from_pgx(bad)
        with pytest.raises(PositionError) as among:
            samok.from_pgx([PLANES] * 100 + [bad, PLANES])
        assert (among.value.cause, among.value.row) == (alone.value.cause, 100)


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
WINNERS = {"observation": samok.to_pgx("12121232")[..., ::-1], "action_mask": np.ones(7)}
TENSOR = samok.to_openspiel_tensor("445", egocentric=False)


@pytest.mark.parametrize(
    ("convert", "cause"),
    [
        (lambda: samok.from_pgx(PLANES[::-1]), "upside down"),
        (lambda: samok.from_pgx(PLANES[..., ::-1]), "not what the player to move sees"),
        (lambda: samok.from_pgx(PLANES.transpose(2, 0, 1)), r"\(6, 7, 2\), not \(2, 6, 7\)"),
        (lambda: samok.from_pgx(PLANES[np.newaxis, np.newaxis]), "one observation"),
        (lambda: samok.from_pgx(PLANES * 255), "only 0 and 1"),
        (lambda: samok.from_pettingzoo(PLANES, "player_0"), "must be who began"),
        (lambda: samok.from_pettingzoo(WINNERS), "winner's observation, `agent` must say"),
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
