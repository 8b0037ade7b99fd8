"""An exact solver, a coach and a match runner for Four in a Row (Connect Four).

>>> import samok
>>> samok.Solver().score("4455")
18

Columns count from 0. Only in a string of moves do they count from 1, as on the site.
"""

from samok import reports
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
from samok._errors import PositionError
from samok._evaluation import Evaluation, evaluate
from samok._levels import Computer
from samok._native import FULL, VERSION, Game, Position
from samok._sampling import positions
from samok._solver import Solver

__version__ = VERSION

__all__ = [
    "FULL",
    "Computer",
    "Evaluation",
    "Game",
    "Position",
    "PositionError",
    "Solver",
    "evaluate",
    "from_kaggle",
    "from_openspiel",
    "from_openspiel_tensor",
    "from_pettingzoo",
    "from_pgx",
    "positions",
    "reports",
    "to_kaggle",
    "to_openspiel_tensor",
    "to_pettingzoo",
    "to_pgx",
]
