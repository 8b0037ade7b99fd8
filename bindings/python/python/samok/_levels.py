"""The computer's levels."""

import secrets

from samok._batch import PositionLike
from samok._errors import checked_level, checked_seed
from samok._solver import shared_engine


class Computer:
    """One of the site's opponents, from level 1 (a beginner) to 7 (perfect). Call it for a move.

    With a `seed`, a position always gets the same move, so take a new seed for each game.
    Without one, play varies.
    """

    def __init__(self, level: int, *, seed: int | None = None) -> None:
        self.level = checked_level(level)
        self.seed = None if seed is None else checked_seed(seed)

    def __call__(self, position: PositionLike) -> int:
        """The column that it plays, from 0."""
        seed = secrets.randbits(64) if self.seed is None else self.seed
        return shared_engine().level_move(position, self.level, seed)

    def __repr__(self) -> str:
        return f"Computer({self.level}, seed={self.seed})"
