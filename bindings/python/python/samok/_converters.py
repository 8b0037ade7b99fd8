"""Positions as other libraries lay them out. Each layout has its own function, so none is guessed.

These only move cells about. `Position` decides whether a board can be.
"""

from collections.abc import Mapping
from typing import Protocol, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from samok._batch import PositionLike
from samok._errors import PositionError
from samok._native import Position

ROWS, COLUMNS = 6, 7
PETTINGZOO_AGENTS = ("player_0", "player_1")


class PettingZooObservation(TypedDict):
    observation: NDArray[np.int8]
    action_mask: NDArray[np.int8]


class KaggleObservation(TypedDict):
    board: list[int]
    mark: int


class OpenSpielGame(Protocol):
    def get_parameters(self) -> Mapping[str, object]: ...


class OpenSpielState(Protocol):
    def get_game(self) -> OpenSpielGame: ...
    def history(self) -> list[int]: ...


def from_pettingzoo(
    observation: Mapping[str, object] | ArrayLike,
    agent: str | None = None,
) -> Position:
    """Reads an observation of `connect_four_v3`: the dictionary, or its planes of shape (6, 7, 2).

    `agent` is whose observation it is. Without it, it must be that of the agent to move.
    """
    fields = observation if isinstance(observation, Mapping) else {"observation": observation}
    own, other = np.moveaxis(_planes(_field(fields, "observation"), (ROWS, COLUMNS, 2)), -1, 0)
    if agent is not None:
        if agent not in PETTINGZOO_AGENTS:
            raise ValueError(f"agent must be one of {PETTINGZOO_AGENTS}, not {agent!r}")
        return _position(own, other) if agent == PETTINGZOO_AGENTS[0] else _position(other, own)
    # An agent that waits for its turn is given no legal action.
    if not np.any(np.asarray(fields.get("action_mask", True))):
        raise PositionError("this observation has no legal action, so `agent` must say whose it is")
    try:
        return _seen_by_mover(own, other)
    except PositionError as error:
        advice = "If this is the winner's observation, `agent` must say whose it is"
        raise PositionError(f"{error.cause}. {advice}") from None


def to_pettingzoo(position: PositionLike) -> PettingZooObservation:
    """The observation that `connect_four_v3` gives the agent to move."""
    position = Position(position)
    return {
        "observation": to_pgx(position).astype(np.int8),
        "action_mask": (position.board[0] == 0).astype(np.int8),
    }


def from_pgx(observation: ArrayLike) -> Position:
    """Reads one `state.observation` of pgx's `connect_four`, of shape (6, 7, 2)."""
    return _seen_by_mover(*np.moveaxis(_planes(observation, (ROWS, COLUMNS, 2)), -1, 0))


def to_pgx(position: PositionLike) -> NDArray[np.bool_]:
    """The `state.observation` that pgx gives."""
    position = Position(position)
    mover = _next_mark(position)
    return np.stack([position.board == mover, position.board == 3 - mover], axis=-1)


def from_openspiel(state: OpenSpielState) -> Position:
    """Reads a state of OpenSpiel's `connect_four`."""
    if not hasattr(state, "get_game"):
        raise PositionError("this is no state of OpenSpiel's. A tensor needs from_openspiel_tensor")
    game = state.get_game()
    if not str(game).startswith("connect_four(") or game.get_parameters().get("x_in_row", 4) != 4:
        raise PositionError(f"only four in a row is played here, and not {game}")
    drawn = Position([[".xo".index(mark) for mark in row] for row in str(state).split()])
    # The history of a state that was set up from a board lacks that board's stones.
    return Position.from_columns(state.history()) if len(state.history()) == drawn.ply else drawn


def from_openspiel_tensor(tensor: ArrayLike, *, egocentric: bool) -> Position:
    """Reads `state.observation_tensor()` for the player to move, flat or of shape (3, 6, 7).

    `egocentric` is the game's parameter `egocentric_obs_tensor`. A version without that parameter
    is always egocentric.
    """
    shape = (3, ROWS, COLUMNS)
    planes = _planes(tensor, (3 * ROWS * COLUMNS,) if np.ndim(tensor) == 1 else shape)
    first, second, empty = planes.reshape(shape)[:, ::-1]
    if np.any(empty == first | second):
        raise PositionError("the third plane must mark the empty cells, and only those")
    return _seen_by_mover(second, first) if egocentric else _position(first, second)


def to_openspiel_tensor(position: PositionLike, *, egocentric: bool) -> NDArray[np.float32]:
    """The observation tensor that OpenSpiel gives the player to move, of shape (3, 6, 7)."""
    position = Position(position)
    first = 3 - _next_mark(position) if egocentric else 1
    board = position.board[::-1]
    return np.stack([board == mark for mark in (first, 3 - first, 0)]).astype(np.float32)


def from_kaggle(
    observation: Mapping[str, object], configuration: Mapping[str, object] | None = None
) -> Position:
    """Reads an observation of Kaggle's ConnectX. A `configuration` of another game is refused."""
    for name, ours in {"rows": ROWS, "columns": COLUMNS, "inarow": 4}.items():
        if configuration is not None and configuration.get(name, ours) != ours:
            raise PositionError(f"only {name}={ours} is played here, not {configuration[name]}")
    # Its `mark` is whoever is shown the board. The stones with a 1 are always those of who began.
    board = _shaped(_field(observation, "board"), (ROWS * COLUMNS,))
    return Position(board.reshape(ROWS, COLUMNS))


def to_kaggle(position: PositionLike) -> KaggleObservation:
    """The `board` and `mark` that ConnectX gives the agent to move."""
    position = Position(position)
    return {"board": position.board.ravel().tolist(), "mark": _next_mark(position)}


def _next_mark(position: Position) -> int:
    """Whose turn it is, or would be if the game went on."""
    return 1 + position.ply % 2


def _field(fields: Mapping[str, object], name: str) -> object:
    if not isinstance(fields, Mapping) or name not in fields:
        raise PositionError(f"the observation must be a dictionary with the key {name!r}")
    return fields[name]


def _shaped(values: object, shape: tuple[int, ...]) -> NDArray[np.generic]:
    array = np.asarray(values)
    if array.shape != shape:
        raise PositionError(f"this must be one observation of the shape {shape}, not {array.shape}")
    return array


def _planes(values: object, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    array = _shaped(values, shape)
    planes = array.astype(np.bool_)
    if not np.array_equal(planes, array):
        raise PositionError("a plane must hold only 0 and 1")
    return planes


def _position(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> Position:
    if np.any(first & second):
        raise PositionError("both planes have a stone in one cell")
    return Position(first + 2 * second)


def _seen_by_mover(own: NDArray[np.bool_], other: NDArray[np.bool_]) -> Position:
    lead = np.count_nonzero(own) - np.count_nonzero(other)
    if lead > 0:
        raise PositionError("this is not what the player to move sees: they have more stones")
    return _position(own, other) if lead == 0 else _position(other, own)
