"""Batches of any size. They go through in chunks, so that only the result grows."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from samok._errors import PositionError
from samok._native import Engine, Game, Position, Question
from samok._progress import progress_bar

PositionLike: TypeAlias = Position | Game | str | ArrayLike

# Large enough that few cores sit idle while the last of a chunk are solved.
CHUNK = 32_768


def answer_all(
    engine: Engine, question: Question, rows: Iterable[PositionLike], progress: bool | None
) -> NDArray[np.int8]:
    """The answers to each row, end to end."""
    rows = _checked(rows)
    answers = bytearray()
    done = 0
    with progress_bar(len(rows) if isinstance(rows, Collection) else None, progress) as show:
        positions = _read(rows)
        while chunk := list(islice(positions, CHUNK)):
            answers += engine.batch(question, chunk, lambda more: show(done + more))  # noqa: B023
            done += len(chunk)
            show(done)
    return np.frombuffer(answers, np.int8)


def _checked(rows: Iterable[PositionLike]) -> Iterable[PositionLike]:
    if isinstance(rows, str | bytes | Position | Game):
        raise TypeError("a batch is a list or an array of positions, and this is one position")
    if isinstance(rows, set | frozenset | Mapping):
        raise TypeError(f"a batch has rows in order: give a list, not a {type(rows).__name__}")
    if hasattr(rows, "__array__"):
        array = np.asarray(rows)
        if array.ndim != 1 and array.shape[1:] != (6, 7):
            shapes = "(n,) for strings or (n, 6, 7) for boards"
            raise PositionError(f"a batch has the shape {shapes}, not {array.shape}")
        rows = array
    # A bad row near the end should not cost the hour before it.
    if isinstance(rows, Collection) and len(rows) > CHUNK:
        for _ in _read(rows):
            pass
    return rows


def _read(rows: Iterable[PositionLike]) -> Iterator[Position]:
    row = 0
    # The loop itself may raise, if the rows come from a converter.
    try:
        for source in rows:
            yield Position(source)
            row += 1
    except PositionError as error:
        raise PositionError(error.cause, row) from None
