import pytest

import samok
from samok import _batch


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(_batch, "CHUNK", 64)


@pytest.fixture(scope="session")
def solver():
    return samok.Solver()


@pytest.fixture(scope="session")
def games():
    """Whole games: some won by each player, and one drawn."""
    played = []
    for seed, start in enumerate(samok.positions(10, seed=1, min_ply=4, max_ply=6)):
        game = samok.Game(start)
        while not game.position.is_over:
            game.play(samok.Computer(2, seed=seed)(game))
        played.append(game)
    played.append(samok.Game("455443345336314342255766667752222611111777"))
    assert {game.position.winner for game in played} == {1, 2, None}
    return played
