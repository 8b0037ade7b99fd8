"""Distinct positions from a seed."""

from samok._errors import checked_level, checked_seed, whole_number
from samok._native import MOST_STONES, Position, sample
from samok._solver import shared_engine

MOST_SAMPLES = 100_000_000


def positions(
    count: int,
    *,
    seed: int,
    min_ply: int = 0,
    max_ply: int = MOST_STONES,
    level: int | None = None,
    fold_mirrors: bool = False,
) -> list[Position]:
    """So many different unfinished positions, with `min_ply` to `max_ply` stones.

    They come from random moves or, with a `level`, from that level's games against itself.
    With `fold_mirrors`, a position and its mirror image are never both given.
    A seed always gives the same list, and a larger `count` only adds to it.
    """
    count = whole_number("count", count, 0, MOST_SAMPLES)
    min_ply = whole_number("min_ply", min_ply, 0, MOST_STONES)
    max_ply = whole_number("max_ply", max_ply, min_ply, MOST_STONES)
    level = None if level is None else checked_level(level)
    plies = (min_ply, max_ply)
    found = sample(shared_engine(), count, checked_seed(seed), plies, level, fold_mirrors)
    if len(found) < count:
        raise ValueError(
            f"only {len(found)} different positions were found with {min_ply} to {max_ply} stones, "
            f"not {count}"
        )
    return found
