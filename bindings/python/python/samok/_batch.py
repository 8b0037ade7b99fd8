"""Batches of any size. They go through in chunks, so that only the result grows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from samok._errors import PositionError
from samok._native import Chunk, Engine, Game, Layout, Position, Question
from samok._progress import progress_bar

PositionLike: TypeAlias = Position | Game | str | ArrayLike
Number = TypeVar("Number", bound=np.generic)

# Large enough that few cores sit idle while the last of a chunk are solved.
CHUNK = 32_768


def answer_all(
    engine: Engine, question: Question, rows: Iterable[PositionLike], progress: bool | None
) -> NDArray[np.int8]:
    """The answers to each row, end to end."""
    rows = as_batch(rows)
    # A bad row near the end should not cost the hour before it.
    if isinstance(rows, Collection) and len(rows) > CHUNK:
        for _ in chunks(rows):
            pass
    answers = bytearray()
    done = 0
    with progress_bar(len(rows) if isinstance(rows, Collection) else None, progress) as show:
        for chunk in chunks(rows):
            answers += engine.batch(question, chunk, lambda more: show(done + more))  # noqa: B023
            done += len(chunk)
            show(done)
    return np.frombuffer(answers, np.int8)


def as_batch(rows: Iterable[PositionLike]) -> Iterable[PositionLike]:
    """Refuses what is no batch, and turns another library's array into NumPy's."""
    if isinstance(rows, str | bytes | Position | Game):
        raise TypeError("a batch is a list or an array of positions, and this is one position")
    if isinstance(rows, set | frozenset | Mapping):
        raise TypeError(f"a batch has rows in order: give a list, not a {type(rows).__name__}")
    if not hasattr(rows, "__array__"):
        return rows
    array = np.asarray(rows)
    if array.ndim != 1 and array.shape[1:] != (6, 7):
        shapes = "(n,) for strings or (n, 6, 7) for boards"
        raise PositionError(f"a batch has the shape {shapes}, not {array.shape}")
    return array


def chunks(rows: Iterable[PositionLike]) -> Iterator[Chunk]:
    """Reads what `as_batch` gives."""
    if not isinstance(rows, np.ndarray):
        rest = iter(rows)
        return takewhile(len, (Chunk.from_rows(rest, CHUNK, start) for start in count(0, CHUNK)))
    if rows.ndim > 1:
        return array_chunks(rows, [Layout.Board])
    # NumPy's own strings are slow to make.
    return (Chunk.from_rows(iter(rows[it].tolist()), CHUNK, it.start) for it in parts(len(rows)))


def array_chunks(
    array: NDArray[np.generic], layouts: Sequence[Layout], choices: NDArray[np.bool_] | None = None
) -> Iterator[Chunk]:
    """Reads an array in the first of the layouts, but the chosen rows in the second."""
    for part in parts(len(array)):
        rows = array[part]
        chosen = bytes(len(rows)) if choices is None else choices[part].tobytes()
        yield Chunk.from_array(rows, layouts, chosen, part.start)


def parts(length: int) -> Iterator[slice]:
    return (slice(start, start + CHUNK) for start in range(0, length, CHUNK))


def write_all(read: Iterable[Chunk], layout: Layout, dtype: type[Number]) -> NDArray[Number]:
    """One array, with a row for each position."""
    values = bytearray()
    for chunk in read:
        values += chunk.write(layout).astype(dtype, copy=False).data
    return np.frombuffer(values, dtype).reshape(-1, *layout.shape)
