"""Times batches, and measures their memory. See docs/dev/benchmarks.md."""

import argparse
import resource
import shlex
import subprocess
import sys
import time

import numpy as np

import samok

# Only one column is open, so a peer that has answered this has started and searched nothing.
WARM_UP = "111111222222333333555555666666777777"


def compare(positions: list[str], peer: str | None) -> None:
    """Scores seven columns on one thread and on all, and then has the peer do it."""
    seconds, scores = {}, np.empty((0, 7), np.int8)
    for name, threads in {"samok, one thread": 1, "samok, all cores": None}.items():
        solver = samok.Solver(threads=threads)
        start = time.perf_counter()
        scores = solver.column_scores_batch(positions, progress=False)
        seconds[name] = time.perf_counter() - start
    if peer:
        seconds["the peer"] = time_peer(peer, positions, scores.tolist())
    for name, taken in seconds.items():
        print(f"{name}: {taken:.2f} s, {taken / seconds['samok, one thread']:.2f} times the first")


def time_peer(command: str, positions: list[str], scores: list[list[int]]) -> float:
    with subprocess.Popen(
        shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        assert peer.stdin is not None
        assert peer.stdout is not None
        print(WARM_UP, file=peer.stdin, flush=True)
        peer.stdout.readline()
        start = time.perf_counter()
        output, _ = peer.communicate("".join(f"{moves}\n" for moves in positions))
        seconds = time.perf_counter() - start
    for moves, ours, theirs in zip(positions, scores, output.splitlines(), strict=True):
        expected = [moves, *("-" if score == samok.ILLEGAL else str(score) for score in ours)]
        if theirs.split() != expected:
            sys.exit(f"samok says {' '.join(expected)}, and the peer {theirs}")
    print(f"The peer agrees on all {len(positions)} positions.")
    return seconds


def peak_mib() -> float:
    # macOS counts bytes, and Linux kibibytes.
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def measure_memory(count: int, seed: int) -> None:
    """The peak that batches of boards add, after a first one has touched the table and the book."""
    boards = np.empty((count, 6, 7), np.int8)
    part = 10_000
    # In parts, so that making the input leaves no peak for the batches to hide under.
    for start in range(0, count, part):
        drawn = samok.positions(min(part, count - start), seed=seed + start)
        boards[start : start + part] = [position.board for position in drawn]
    solver = samok.Solver()
    print(f"with the input: peak {peak_mib():.0f} MiB")
    for size in (count // 10, count):
        started = time.perf_counter()
        result = solver.column_scores_batch(boards[:size], progress=False).nbytes / 2**20
        taken = time.perf_counter() - started
        print(f"{size} boards: {taken:.0f} s, result {result:.1f} MiB, peak {peak_mib():.0f} MiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", type=int, help="whose games give the positions; else random")
    parser.add_argument("--peer", help="reads lines of MOVES, and prints MOVES S1 ... S7")
    parser.add_argument("--memory", action="store_true", help="measure memory instead")
    options = parser.parse_args()
    if options.memory:
        measure_memory(options.count, options.seed)
    else:
        drawn = samok.positions(options.count, seed=options.seed, level=options.level)
        compare([position.moves or "start" for position in drawn], options.peer)
