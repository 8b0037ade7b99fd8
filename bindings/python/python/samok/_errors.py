"""Refusing input or an agent, with the cause."""

import operator
from typing import SupportsIndex


class PositionError(ValueError):
    """A position or a move was refused. In a batch, `row` is its index."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause, row)
        self.cause = cause
        self.row = row

    def __str__(self) -> str:
        return self.cause if self.row is None else f"row {self.row}: {self.cause}"


class AgentError(RuntimeError):
    """An agent has no score, because it never made a move or is out of step."""


def whole_number(name: str, value: SupportsIndex, least: int, most: int) -> int:
    complaint = f"{name} must be a whole number from {least} to {most}, not {value!r}"
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(complaint)
    if not least <= operator.index(value) <= most:
        raise ValueError(complaint)
    return operator.index(value)


def checked_seed(seed: int) -> int:
    return whole_number("seed", seed, 0, 2**64 - 1)


def checked_level(level: int) -> int:
    return whole_number("level", level, 1, 7)
