"""Exact scores, and the coach's reasons for them."""

import json
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import cast

import numpy as np
from numpy.typing import NDArray

from samok._batch import PositionLike, answer_all
from samok._errors import whole_number
from samok._native import ILLEGAL, Engine, Question
from samok.reports import Explanation, Language, PlanReport, Review

DEFAULT_MEMORY_MIB = 64


class Solver:
    """An exact solver. What one search proves speeds up the next, and threads can share one.

    A position is a Position, a Game, a string of moves such as "4453", or a board of shape (6, 7).

    A score is for the player to move. 0 is a draw. Otherwise it is 22 minus the number of stones
    that the winner has played at the end, and positive if the mover wins. A game that has been won
    counts as lost by the player who would move next.

    `threads` is by default one for each core. `memory_mib` is the size of the table that they
    share. No setting changes a score.
    """

    def __init__(
        self, *, threads: int | None = None, memory_mib: int = DEFAULT_MEMORY_MIB, book: bool = True
    ) -> None:
        if threads is not None:
            threads = whole_number("threads", threads, 1, 1024)
        memory_mib = whole_number("memory_mib", memory_mib, 1, 65_536)
        self._engine = Engine(threads, memory_mib, book)
        self._remake = partial(type(self), threads=threads, memory_mib=memory_mib, book=book)

    def __reduce__(self) -> tuple[Callable[[], "Solver"], tuple[()]]:
        """Another process gets the settings, and an empty table."""
        return self._remake, ()

    def score(self, position: PositionLike) -> int:
        """The exact score."""
        return self._engine.answer(Question.Score, position)[0]

    def outcome(self, position: PositionLike) -> int:
        """1, 0 or -1 for a win, a draw or a loss, which is quicker than the score."""
        return self._engine.answer(Question.Outcome, position)[0]

    def column_scores(self, position: PositionLike) -> list[int | None]:
        """The score of playing each of the seven columns, or None if it cannot be played."""
        scores = self._engine.answer(Question.ColumnScores, position)
        return [None if score == ILLEGAL else score for score in scores]

    def best_moves(self, position: PositionLike) -> list[int]:
        """Every column that has the highest score. There is none once the game is over."""
        scores = self._engine.answer(Question.ColumnScores, position)
        return [column for column, score in enumerate(scores) if ILLEGAL < score == max(scores)]

    def best_move(self, position: PositionLike) -> int | None:
        """One of the best moves: a block if one is, and else the most central."""
        [column] = self._engine.answer(Question.BestMove, position)
        return None if column == ILLEGAL else column

    def best_line(self, position: PositionLike) -> list[int]:
        """Best play to the end of the game: the winner hurries, and the loser holds out."""
        return self._engine.best_line(position)

    def score_batch(
        self, positions: Iterable[PositionLike], *, progress: bool | None = None
    ) -> NDArray[np.int8]:
        """The score of each position, as an array of shape (n,).

        `positions` is a list, an iterator, or an array of strings or of shape (n, 6, 7).
        A progress bar shows in a terminal or a notebook, unless `progress` says otherwise.
        """
        return answer_all(self._engine, Question.Score, positions, progress)

    def outcome_batch(
        self, positions: Iterable[PositionLike], *, progress: bool | None = None
    ) -> NDArray[np.int8]:
        """Like `score_batch`, with each position's `outcome`."""
        return answer_all(self._engine, Question.Outcome, positions, progress)

    def column_scores_batch(
        self, positions: Iterable[PositionLike], *, progress: bool | None = None
    ) -> NDArray[np.int8]:
        """Like `score_batch`, of shape (n, 7). `samok.ILLEGAL` stands in for None."""
        return answer_all(self._engine, Question.ColumnScores, positions, progress).reshape(-1, 7)

    def best_move_batch(
        self, positions: Iterable[PositionLike], *, progress: bool | None = None
    ) -> NDArray[np.int8]:
        """Like `score_batch`, with each `best_move`. A finished game has `samok.ILLEGAL`."""
        return answer_all(self._engine, Question.BestMove, positions, progress)

    def explain(self, position: PositionLike, *, language: Language = "en") -> Explanation:
        """Who wins, what each column leads to, and why."""
        return cast(Explanation, json.loads(self._engine.explain(position, language)))

    def plan(self, position: PositionLike, *, language: Language = "en") -> PlanReport:
        """The first move and the marks with which `samok.routine` wins, or holds a draw."""
        return cast(PlanReport, json.loads(self._engine.plan(position, language)))

    def review(self, game: PositionLike, *, language: Language = "en") -> Review:
        """A game's story, its turning point, and a judgement of each move."""
        return cast(Review, json.loads(self._engine.review(game, language)))


@cache
def shared_engine() -> Engine:
    """For the calls that take no solver. One thread leaves the other cores to an agent."""
    return Engine(1, DEFAULT_MEMORY_MIB, True)
