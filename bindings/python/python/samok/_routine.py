"""The routine, by which a plan answers each stone."""

from samok import _native
from samok._batch import PositionLike
from samok.reports import Plan, RoutineMove


def routine(game: PositionLike, plan: Plan | None = None) -> RoutineMove:
    """The move of the routine for the player to move, with the marks of a plan or with none.

    A plan's `first` is not the routine's, so play that yourself. If there are several `columns`,
    any of them will do.
    """
    take, avoid = (plan["take"], plan["avoid"]) if plan else ([], [])
    columns, step, name = _native.routine(game, take, avoid)
    return {"columns": columns, "step": step, "name": name}
