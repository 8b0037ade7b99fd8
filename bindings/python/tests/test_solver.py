import pickle
import typing

import numpy as np
import pytest

import samok
from samok import Position, PositionError, reports


def minimax(position):
    if position.is_over:
        return (position.ply + 1) // 2 - 22 if position.winner else 0
    return max(-minimax(position.after(column)) for column in position.legal_columns)


def test_the_answers_are_those_of_minimax(solver):
    for position in samok.positions(60, seed=1, min_ply=35):
        legal = position.legal_columns
        scores = [
            -minimax(position.after(column)) if column in legal else None for column in range(7)
        ]
        score = minimax(position)
        assert solver.column_scores(position) == scores
        assert (solver.score(position), solver.outcome(position)) == (score, np.sign(score))
        assert solver.best_moves(position) == [c for c in legal if scores[c] == score]
        assert solver.best_move(position) in solver.best_moves(position)


def test_known_openings(solver):
    assert solver.score("4455") == 18
    assert solver.column_scores("") == solver.column_scores("start") == [-2, -1, 0, 1, 0, -1, -2]
    assert solver.best_line("4455") == [2, 1, 5]


def test_a_finished_game_is_lost_for_the_next_player_and_has_no_move(solver):
    won = "4455667"
    assert (solver.score(won), solver.outcome(won)) == (-18, -1)
    assert solver.column_scores(won) == [None] * 7
    assert (solver.best_moves(won), solver.best_move(won), solver.best_line(won)) == ([], None, [])


def test_a_long_search_without_the_book_agrees_with_it(solver):
    bookless = pickle.loads(pickle.dumps(samok.Solver(book=False, threads=2, memory_mib=16)))
    assert bookless.column_scores("44444326") == solver.column_scores("44444326")


@pytest.mark.parametrize(
    ("settings", "error"),
    [({"threads": 0}, ValueError), ({"threads": 1.5}, TypeError), ({"memory_mib": -1}, ValueError)],
)
def test_a_bad_setting_is_named(settings, error):
    with pytest.raises(error, match=f"{next(iter(settings))} must be a whole number"):
        samok.Solver(**settings)


def test_an_explanation_counts_columns_from_0(solver):
    said = solver.explain("4455")
    assert said["findings"][0]["kind"] == "makes-double-threat"
    assert [column["column"] for column in said["columns"] if column["best"]] == [2, 5]
    assert "빨강" in solver.explain("4455", language="ko")["summary"]
    with pytest.raises(ValueError, match="language must be"):
        solver.explain("4455", language="fr")


def test_a_review_counts_columns_from_0(solver):
    review = solver.review(samok.Game("4455362"))
    assert [move["column"] for move in review["moves"]] == [3, 3, 4, 4, 2, 5, 1]
    keeping = [c for c, score in enumerate(solver.column_scores("445")) if score >= 0]
    assert review["turning_point"]["ply"] == 4
    assert sorted(review["turning_point"]["better"]) == review["moves"][3]["better"] == keeping


def test_made_up_moves_are_not_reviewed(solver):
    game = samok.Game(Position("4455").board)
    with pytest.raises(PositionError, match="no move order"):
        solver.review(game)
    game.play(2)
    assert [move["ply"] for move in solver.review(game)["moves"]] == [5]


def assert_fits(value, shape, seen):
    origin, parts = typing.get_origin(shape), typing.get_args(shape)
    if typing.is_typeddict(shape):
        fields = typing.get_type_hints(shape)
        assert shape.__required_keys__ <= value.keys() <= fields.keys()
        seen.add(shape)
        for name in value:
            assert_fits(value[name], fields[name], seen)
    elif origin in (list, dict):
        assert isinstance(value, origin)
        for item in value.values() if origin is dict else value:
            assert_fits(item, parts[-1], seen)
    elif origin is typing.Literal:
        assert value in parts
    elif type(None) in parts:
        if value is not None:
            assert_fits(value, parts[0], seen)
    else:
        assert type(value) is shape


def test_every_report_has_its_declared_shape(solver, games):
    seen = set()
    for game in games[:3]:
        assert_fits(solver.review(game), reports.Review, seen)
        for position in game.positions[::6]:
            assert_fits(solver.explain(position), reports.Explanation, seen)
            assert_fits(solver.plan(position), reports.PlanReport, seen)
    assert_fits(samok.routine("45"), reports.RoutineMove, seen)
    evaluation = samok.evaluate(lambda _: 3, levels=3, games=6, positions=3)
    for name, shape in typing.get_type_hints(samok.Evaluation).items():
        assert_fits(getattr(evaluation, name), shape, seen)
    public = [shape for name, shape in vars(reports).items() if not name.startswith("_")]
    assert seen == set(filter(typing.is_typeddict, public))


def test_a_level_repeats_with_a_seed_and_varies_without(solver):
    starts = samok.positions(40, seed=1, max_ply=12)
    assert len({tuple(map(samok.Computer(1, seed=5), starts)) for _ in range(3)}) == 1
    assert len({tuple(map(samok.Computer(1), starts)) for _ in range(3)}) > 1
    for start in starts:
        after = start.after(samok.Computer(7, seed=1)(start))
        assert -solver.outcome(after) == solver.outcome(start)
    with pytest.raises(PositionError, match="the game is over"):
        samok.Computer(3)("4455667")
    with pytest.raises(ValueError, match="level must be a whole number from 1 to 7, not 8"):
        samok.Computer(8)
