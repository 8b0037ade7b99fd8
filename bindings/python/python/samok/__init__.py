"""An exact solver, a coach and a match runner for Four in a Row (Connect Four).

>>> import samok
>>> samok.Solver().score("4455")
18

Columns count from 0. Only in a string of moves do they count from 1, as on the site.
"""

from samok import _native, reports
from samok._agent import Agent
from samok._batch import PositionLike
from samok._converters import (
    from_kaggle,
    from_openspiel,
    from_openspiel_tensor,
    from_pettingzoo,
    from_pgx,
    to_kaggle,
    to_openspiel_tensor,
    to_pettingzoo,
    to_pgx,
)
from samok._errors import AgentError, PositionError
from samok._evaluation import Evaluation, evaluate
from samok._levels import Computer
from samok._native import ILLEGAL, Game, Position
from samok._routine import routine
from samok._sampling import positions
from samok._solver import Solver

__version__ = _native.VERSION

# A pickle names a class by its module, and only this one is sure to stay.
for _public in (AgentError, Computer, Evaluation, PositionError, Solver):
    _public.__module__ = __name__

__all__ = [
    "ILLEGAL",
    "Agent",
    "AgentError",
    "Computer",
    "Evaluation",
    "Game",
    "Position",
    "PositionError",
    "PositionLike",
    "Solver",
    "evaluate",
    "from_kaggle",
    "from_openspiel",
    "from_openspiel_tensor",
    "from_pettingzoo",
    "from_pgx",
    "positions",
    "reports",
    "routine",
    "to_kaggle",
    "to_openspiel_tensor",
    "to_pettingzoo",
    "to_pgx",
]
