"""The shapes of the dictionaries that `explain`, `plan`, `review` and `evaluate` give.

They are those of the command line's JSON, but that `column`, `first` and `better` count from 0.
Sentences and strings of moves count columns from 1, as on the site.
"""

from typing import Literal, TypeAlias, TypedDict

Language: TypeAlias = Literal["en", "ko"]
Outcome: TypeAlias = Literal["win", "draw", "loss"]
Player: TypeAlias = Literal[1, 2]
Status: TypeAlias = Literal["turn-1", "turn-2", "won-1", "won-2", "draw"]


class Mark(TypedDict):
    cell: str
    kind: str
    player: Player | None
    label: str | None


class _FindingExtras(TypedDict, total=False):
    position: str
    lines: list[list[str]]
    then: "Finding"


class Finding(_FindingExtras):
    kind: str
    player: Player | None
    cells: list[str]
    grade: Literal["proof", "line", "hint"]
    text: str
    lesson: str | None
    marks: list[Mark]


class ExplainedColumn(TypedDict):
    column: int
    score: int
    outcome: Outcome
    in_moves: int | None
    best: bool
    verdict: str
    findings: list[Finding]


class Explanation(TypedDict):
    moves: str
    status: Status
    score: int | None
    summary: str
    findings: list[Finding]
    columns: list[ExplainedColumn]
    chances: float


class Plan(TypedDict):
    player: Player
    goal: Literal["win", "draw"]
    first: int | None
    take: list[str]
    avoid: list[str]


class PlanReport(TypedDict):
    moves: str
    status: Status
    plan: Plan | None
    text: str


class RoutineMove(TypedDict):
    columns: list[int]
    step: int
    name: str


class ReviewedMove(TypedDict):
    ply: int
    player: Player
    column: int
    cell: str
    before: Outcome
    after: Outcome
    score: int
    verdict: str
    better: list[int]
    findings: list[Finding]
    chances: float


class Practice(TypedDict):
    lesson: str | None
    text: str


class ReviewedPlayer(TypedDict):
    practise: Practice
    mistakes: dict[str, int]
    accuracy: int


class TurningPoint(TypedDict):
    ply: int
    better: list[int]
    findings: list[Finding]


class Moment(TypedDict):
    ply: int
    kind: str
    text: str
    findings: list[Finding]


class Review(TypedDict):
    game: str
    status: Status
    summary: str
    decided_at: int | None
    moves: list[ReviewedMove]
    players: list[ReviewedPlayer]
    turning_point: TurningPoint | None
    story: list[Moment]
    footnote: str | None


class _Results(TypedDict):
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    interval: list[float]


class LevelResults(_Results):
    level: int


class SideResults(_Results):
    player: Player


class TestResults(TypedDict):
    positions: int
    solved: float | None
    interval: list[float] | None


class Stage(TestResults):
    stage: Literal["opening", "middle", "end"]
    moves: int
    kept: float | None


class SlipCount(TypedDict):
    kind: str
    text: str
    count: int
    moves: str
    column: int
    better: list[int]
    link: str


class WorstGame(TypedDict):
    level: int
    player: Player
    result: Outcome
    moves: str
    link: str


class Forfeit(TypedDict):
    cause: Literal["timeout", "crash", "illegal"]
    text: str
    level: int | None
    moves: str
