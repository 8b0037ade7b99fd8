"""Times each way to give a position, on one thread. See docs/dev/benchmarks.md.

The positions are easy, so the figures are mostly the cost of reading them. An older package
whose converters take no batch gets `map` over the rows, as its manual said.
"""

import argparse
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from batches import peak_mib

import samok

DISTINCT = 20_000
Work = Callable[[], object]


def each(call: Callable[[Any], object], rows: Iterable[object]) -> Work:
    return lambda: deque(map(call, rows), maxlen=0)


def takes_batches() -> bool:
    try:
        samok.from_pgx(np.zeros((1, 6, 7, 2)))
    except samok.PositionError:
        return False
    return True


def batches(drawn: list[samok.Position], count: int, solver: samok.Solver) -> dict[str, Any]:
    """For each form, a function that makes its input, and one that does the work on that."""

    def repeated(write: Callable[[samok.Position], Any]) -> Any:
        rows = np.array([write(position) for position in drawn])
        return np.resize(rows, (count, *rows.shape[1:]))

    def listed(write: Callable[[samok.Position], object]) -> list[object]:
        rows = [write(position) for position in drawn]
        return [rows[row % len(rows)] for row in range(count)]

    def whole(convert: Callable[..., Any], *arrays: Any) -> Any:
        return convert(*arrays) if takes_batches() else map(convert, *arrays)

    def scored(convert: Callable[..., Any]) -> Callable[[Any], object]:
        return lambda arrays: score(whole(convert, *arrays))

    def written(convert: Callable[..., Any]) -> Callable[[Any], object]:
        return convert if takes_batches() else lambda rows: list(map(convert, rows))

    score = partial(solver.score_batch, progress=False)
    boards = partial(repeated, lambda it: it.board)
    planes = partial(repeated, lambda it: samok.to_pettingzoo(it)["observation"])
    agents = partial(repeated, lambda it: f"player_{it.ply % 2}")
    tensors = partial(repeated, partial(samok.to_openspiel_tensor, egocentric=True))
    return {
        "boards": (boards, score),
        "boards of int64": (lambda: boards().astype(np.int64), score),
        "boards of float32": (lambda: boards().astype(np.float32), score),
        "boards, seven scores": (boards, partial(solver.column_scores_batch, progress=False)),
        "list of strings": (partial(listed, lambda it: it.moves), score),
        "array of strings": (partial(repeated, lambda it: it.moves), score),
        "list of Positions": (partial(listed, lambda it: it), score),
        "from_pgx": (lambda: [repeated(samok.to_pgx)], scored(samok.from_pgx)),
        "from_pettingzoo": (lambda: [planes(), agents()], scored(samok.from_pettingzoo)),
        "from_openspiel_tensor": (
            lambda: [tensors()],
            scored(partial(samok.from_openspiel_tensor, egocentric=True)),
        ),
        "to_pgx": (boards, written(samok.to_pgx)),
        "to_pettingzoo": (boards, written(samok.to_pettingzoo)),
    }


def single_calls(drawn: list[samok.Position], solver: samok.Solver) -> dict[str, Work]:
    planes = [samok.to_pgx(position) for position in drawn]
    observations = [samok.to_pettingzoo(position) for position in drawn]
    return {
        "score of a string": each(solver.score, [position.moves for position in drawn]),
        "score of a Position": each(solver.score, drawn),
        "score of a board": each(solver.score, [position.board for position in drawn]),
        "Position.board": each(lambda position: position.board, drawn),
        "from_pgx": each(samok.from_pgx, planes),
        "from_pettingzoo": each(samok.from_pettingzoo, observations),
        "to_pgx": each(samok.to_pgx, drawn),
        "to_pettingzoo": each(samok.to_pettingzoo, drawn),
    }


def show(name: str, work: Work, count: int, runs: int) -> None:
    """The best run's processor time, which other programs disturb less than the clock's."""
    seconds = []
    for _ in range(runs):
        start = time.process_time()
        work()
        seconds.append(time.process_time() - start)
    print(f"  {name:24}{min(seconds) / count * 1e6:7.2f} µs", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", action="append", help="a form of batch; its memory is shown too")
    options = parser.parse_args()
    drawn = samok.positions(DISTINCT, seed=1, min_ply=32)
    solver = samok.Solver(threads=1)
    solver.score_batch(drawn, progress=False)
    forms = batches(drawn, options.count, solver)
    print(f"Batches of {options.count}, for each row")
    for name in options.only or forms:
        make, work = forms[name]
        rows = make()
        before = peak_mib()
        show(name, partial(work, rows), options.count, options.runs)
        if options.only:
            print(f"    peak {before:.0f} MiB with the input, and {peak_mib():.0f} MiB after")
    if not options.only:
        print("Single calls")
        for name, work in single_calls(drawn, solver).items():
            show(name, work, len(drawn), options.runs)


if __name__ == "__main__":
    main()
