import random

import pytest

import samok
from samok import PositionError


def test_a_plan_counts_its_column_from_0(solver):
    report = solver.plan("44444363335764")
    assert report["plan"] == {"player": 1, "goal": "win", "first": 5, "take": ["c5"], "avoid": []}
    assert "f3" in report["text"]
    assert "기본 순서" in solver.plan("44444363335764", language="ko")["text"]
    assert solver.plan("1212121")["plan"] is None


def test_the_routine_carries_out_each_plan_against_a_random_defence(solver):
    dice, steps = random.Random(1), set()
    for start in samok.positions(60, seed=2, min_ply=14, max_ply=24):
        plan, game = solver.plan(start)["plan"], samok.Game(start)
        if plan is None:
            continue
        if plan["first"] is not None:
            game.play(plan["first"])
        while not game.position.is_over:
            game.play(dice.choice(game.position.legal_columns))
            if not game.position.is_over:
                move = samok.routine(game, plan)
                game.play(dice.choice(move["columns"]))
                steps.add((move["step"], move["name"]))
        winners = {plan["player"]} if plan["goal"] == "win" else {plan["player"], None}
        assert game.position.winner in winners
    assert {(1, "four"), (5, "take"), (7, "on-top"), (7, "centre")} <= steps


def test_the_routine_refuses_what_it_cannot_answer():
    assert samok.routine("45") == {"columns": [4], "step": 7, "name": "on-top"}
    board = [[0] * 7] * 5 + [[0, 0, 0, 1, 2, 0, 0]]
    for game, plan, cause in [
        ("1212121", None, "over"),
        (board, None, "last stone"),
        ("45", {"take": ["h1"], "avoid": []}, "not a cell"),
        ("45", {"take": ["a1"] * 9, "avoid": []}, "at most 8"),
    ]:
        with pytest.raises(PositionError, match=cause):
            samok.routine(game, plan)
