"""Measuring an agent."""

import json
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from numbers import Real
from urllib.parse import urlsplit

from samok._agent import Agent, Caller
from samok._errors import AgentError, checked_level, checked_seed, whole_number
from samok._native import MOST_GAMES, MOST_POSITIONS, play_match
from samok._progress import progress_bar
from samok._solver import shared_engine
from samok.reports import (
    Forfeit,
    Language,
    LevelResults,
    SideResults,
    SlipCount,
    Stage,
    TestResults,
    WorstGame,
)

LONGEST_TIMEOUT = 86_400


@dataclass(frozen=True, kw_only=True, repr=False)
class Evaluation:
    """The report of `evaluate`. It prints as `text`, and `dataclasses.asdict` makes it JSON."""

    seed: int
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    """The share of the points, with a draw worth half."""
    interval: list[float]
    """The two ends of the score's 95% interval."""
    distinct: int
    """How many of the games differ."""
    kept: float
    """The share of all the agent's moves that kept the result of best play."""
    test: TestResults
    """How it did on the test positions, which is the figure to compare agents by."""
    levels: list[LevelResults]
    sides: list[SideResults]
    stages: list[Stage]
    mistakes: list[SlipCount]
    worst: list[WorstGame]
    forfeits: list[Forfeit]
    unasked: int
    """The games and test positions that were left when the agent had failed too often."""
    text: str = field(compare=False)

    def __repr__(self) -> str:
        return self.text


def evaluate(
    agent: Agent,
    *,
    levels: int | Iterable[int] = range(1, 8),
    games: int = 20,
    positions: int = 300,
    seed: int = 1,
    timeout: float | None = 10,
    startup: float = 30,
    language: Language = "en",
    site: str = "http://127.0.0.1:8080",
    progress: bool | None = None,
) -> Evaluation:
    """Has an agent play `games` against each of the `levels`, and answer test `positions`.

    The agent is called with a Position, and returns a column from 0. The games start from different
    drawn openings, each played from both sides. The `seed` decides those and the test positions.

    An agent forfeits the game if it raises, returns no legal column, or takes over `timeout`
    seconds. For that limit it runs on another thread. With `timeout=None` it runs on the caller's.
    Its first call has `startup` seconds more, to load a model. The report's links lead to the samok
    `site`.

    Raises AgentError if the agent never makes a move, or answers for the position before.
    """
    if not callable(agent):
        raise TypeError(f"agent must be a function from a Position to a column, not {agent!r}")
    named = levels if isinstance(levels, Iterable) else [levels]
    opponents = sorted({checked_level(level) for level in named})
    if not opponents:
        raise ValueError("levels must name at least one level")
    if timeout is not None and not (isinstance(timeout, Real) and 0 < timeout <= LONGEST_TIMEOUT):
        raise ValueError(
            f"timeout must be None or up to {LONGEST_TIMEOUT} seconds, not {timeout!r}"
        )
    if not (isinstance(startup, Real) and 0 <= startup <= LONGEST_TIMEOUT):
        raise ValueError(f"startup must be from 0 to {LONGEST_TIMEOUT} seconds, not {startup!r}")
    if urlsplit(site).scheme not in ("http", "https"):
        raise ValueError(f"site must begin with http:// or https://, and is {site!r}")
    games = whole_number("games", games, 1, MOST_GAMES)
    positions = whole_number("positions", positions, 0, MOST_POSITIONS)
    settings = {
        "levels": opponents,
        "games": games,
        "positions": positions,
        "seed": checked_seed(seed),
        "timeout": timeout,
        "startup": startup,
        "language": language,
        "site": site,
    }
    tasks, done = len(opponents) * games + positions, count(1)
    with progress_bar(tasks, progress) as show, closing(Caller(agent)) as caller:
        try:
            figures, text = play_match(
                shared_engine(), settings, caller.ask, lambda: show(next(done))
            )
        except AgentError as error:
            raise error from caller.last_error
    return Evaluation(**json.loads(figures), text=text)
