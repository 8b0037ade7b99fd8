"""Positions as other libraries lay them out. Each layout has its own function, so none is guessed.

Each takes one position or a batch. The native `Layout` knows the cells, and checks each board.
"""

from collections.abc import Iterable, Mapping, Sequence, Sized
from math import prod
from typing import Any, Protocol, TypeAlias, TypedDict, cast, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from samok._batch import Number, PositionLike, array_chunks, as_batch, chunks, parts, write_all
from samok._errors import PositionError
from samok._native import Game, Layout, Position

# A Position for one observation, and an array of boards for many. Only the shape tells which.
PositionOrBoards: TypeAlias = Any
OneOrBatch: TypeAlias = PositionLike | Iterable[PositionLike]

PLANES = Layout.MoversPlanes.shape
PETTINGZOO_AGENTS = {"player_0": Layout.FirstPlayersPlanes, "player_1": Layout.SecondPlayersPlanes}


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
    agent: str | Sequence[str] | NDArray[np.str_] | None = None,
) -> PositionOrBoards:
    """Reads an observation of `connect_four_v3`: the dictionary, or its planes of shape (6, 7, 2).

    Planes of shape (n, 6, 7, 2), bare or in the dictionary, give boards of shape (n, 6, 7).

    `agent` is whose observation it is, and in a batch may be one name for each row. It can be left
    out only while the game goes on, if the `action_mask` shows that the observer is to move.
    """
    fields = observation if isinstance(observation, Mapping) else {"observation": observation}
    planes = _shaped(_field(fields, "observation"), PLANES)
    if isinstance(agent, str):
        return _read(planes, _view_of(agent))
    if agent is not None:
        views = list(PETTINGZOO_AGENTS.values())
        read = array_chunks(planes, views, _is_second_player(agent, planes))
        return write_all(read, Layout.Board, np.int8)
    _check_mover_observes(fields.get("action_mask"), planes)
    try:
        return _read(planes, Layout.MoversPlanes)
    except PositionError as error:
        advice = "If this is the winner's observation, `agent` must say whose it is"
        raise PositionError(f"{error.cause}. {advice}", error.row) from None


def to_pettingzoo(position: OneOrBatch) -> PettingZooObservation:
    """The observation that `connect_four_v3` gives the agent to move, with rows for a batch."""
    planes = _write(position, Layout.MoversPlanes, np.int8)
    is_open = planes[..., 0, :, 0] == planes[..., 0, :, 1]
    return {"observation": planes, "action_mask": is_open.view(np.int8)}


def from_pgx(observation: ArrayLike) -> PositionOrBoards:
    """Reads `state.observation` of pgx's `connect_four`.

    The shape (6, 7, 2) gives a Position, and (n, 6, 7, 2) gives boards of shape (n, 6, 7).
    """
    return _read(_shaped(observation, PLANES), Layout.MoversPlanes)


def to_pgx(position: OneOrBatch) -> NDArray[np.bool_]:
    """The `state.observation` that pgx gives, with rows for a batch."""
    return _write(position, Layout.MoversPlanes, np.bool_)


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


def from_openspiel_tensor(tensor: ArrayLike, *, egocentric: bool) -> PositionOrBoards:
    """Reads `state.observation_tensor()` for the player to move, flat or of shape (3, 6, 7).

    Rows of those give boards of shape (n, 6, 7).

    `egocentric` is the game's parameter `egocentric_obs_tensor`. A version without that parameter
    is always egocentric.
    """
    array, layout = np.asarray(tensor), _tensor_layout(egocentric)
    array = _unflattened(array, layout) if array.ndim < 3 else _shaped(array, layout.shape)
    return _read(array, layout)


def to_openspiel_tensor(position: OneOrBatch, *, egocentric: bool) -> NDArray[np.float32]:
    """The tensor that OpenSpiel gives the player to move, of shape (3, 6, 7) or (n, 3, 6, 7)."""
    return _write(position, _tensor_layout(egocentric), np.float32)


def from_kaggle(
    observation: Mapping[str, object], configuration: Mapping[str, object] | None = None
) -> PositionOrBoards:
    """Reads an observation of Kaggle's ConnectX. A `configuration` of another game is refused.

    A `board` of shape (n, 42) gives boards of shape (n, 6, 7).
    """
    for name, ours in {"rows": 6, "columns": 7, "inarow": 4}.items():
        if configuration is not None and configuration.get(name, ours) != ours:
            raise PositionError(f"only {name}={ours} is played here, not {configuration[name]}")
    # Its `mark` is whoever is shown the board. The stones with a 1 are always those of who began.
    return _read(_unflattened(_field(observation, "board"), Layout.Board), Layout.Board)


@overload
def to_kaggle(position: Position | Game | str) -> KaggleObservation: ...
@overload
def to_kaggle(position: OneOrBatch) -> Mapping[str, Any]: ...
def to_kaggle(position: OneOrBatch) -> Mapping[str, Any]:
    """The `board` and `mark` that ConnectX gives the agent to move. A batch gives two arrays."""
    boards = _write(position, Layout.Board, np.int8)
    if boards.ndim == 2:
        cells = boards.ravel().tolist()
        return {"board": cells, "mark": 1 + cells.count(1) - cells.count(2)}
    # Each pair of stones adds up to 3, and a last one of who began is left over.
    rows = boards.reshape(-1, 42)
    return {"board": rows, "mark": 1 + rows.sum(axis=1, dtype=np.int8) % 3}


def _tensor_layout(egocentric: bool) -> Layout:
    return Layout.EgocentricTensor if egocentric else Layout.Tensor


def _view_of(agent: str) -> Layout:
    if agent not in PETTINGZOO_AGENTS:
        raise _no_agent(agent)
    return PETTINGZOO_AGENTS[agent]


def _no_agent(name: object) -> ValueError:
    return ValueError(f"agent must be one of {tuple(PETTINGZOO_AGENTS)}, not {name!r}")


def _is_second_player(
    agents: Sequence[str] | NDArray[np.str_], planes: NDArray[np.generic]
) -> NDArray[np.bool_]:
    if planes.ndim == 3 or not isinstance(agents, Sized):
        raise _no_agent(agents)
    if len(agents) != len(planes):
        raise ValueError(f"agent has {len(agents)} names, for {len(planes)} observations")
    is_second = np.empty(len(planes), np.bool_)
    for part in parts(len(planes)):
        names = np.asarray(agents[part], str)
        first, second = (names == name for name in PETTINGZOO_AGENTS)
        if not np.all(first | second):
            raise _no_agent(str(names[~(first | second)][0]))
        is_second[part] = second
    return is_second


def _check_mover_observes(action_mask: object, planes: NDArray[np.generic]) -> None:
    """With equal stones, both agents' planes make a board. But one that waits has no action."""
    mask, advice = np.asarray(action_mask), "so `agent` must say whose it is"
    if mask.shape != (*planes.shape[:-3], 7):
        raise PositionError(f"this observation has no `action_mask` of 7 columns, {advice}")
    can_move = mask.any(axis=-1)
    if not can_move.all():
        row = int(can_move.argmin()) if mask.ndim > 1 else None
        raise PositionError(f"this observation has no legal action, {advice}", row)


def _field(fields: Mapping[str, object], name: str) -> object:
    if not isinstance(fields, Mapping) or name not in fields:
        raise PositionError(f"the observation must be a dictionary with the key {name!r}")
    return fields[name]


def _shaped(values: object, shape: tuple[int, ...]) -> NDArray[np.generic]:
    array = np.asarray(values)
    if array.shape != shape and array.shape[1:] != shape:
        raise PositionError(
            f"this must be one observation, or rows of them, of the shape {shape}, "
            f"not {array.shape}"
        )
    return array


def _unflattened(values: object, layout: Layout) -> NDArray[np.generic]:
    array = _shaped(values, (prod(layout.shape),))
    return array.reshape(array.shape[:-1] + layout.shape)


def _read(array: NDArray[np.generic], layout: Layout) -> Position | NDArray[np.int8]:
    if array.ndim == len(layout.shape):
        return layout.read(array)
    return write_all(array_chunks(array, [layout]), Layout.Board, np.int8)


def _write(source: OneOrBatch, layout: Layout, dtype: type[Number]) -> NDArray[Number]:
    if _is_batch(source):
        return write_all(chunks(as_batch(cast(Iterable[PositionLike], source))), layout, dtype)
    return layout.write(cast(PositionLike, source)).astype(dtype, copy=False)


def _is_batch(source: object) -> bool:
    if isinstance(source, Position | Game | str | bytes):
        return False
    if hasattr(source, "__array__"):
        array = np.asarray(source)
        return array.ndim > 2 or (array.ndim == 1 and array.dtype.kind not in "biuf")
    if isinstance(source, Sequence) and source:
        # A board is a list too, but of rows.
        return isinstance(source[0], Position | Game | str) or np.ndim(source[0]) > 1
    return isinstance(source, Iterable)
