import _thread
import dataclasses
import functools
import json
import signal
import sys
import threading
import time

import numpy as np
import pytest

import samok

SMALL = {"levels": 1, "games": 4, "positions": 0}


def leftmost(position):
    return position.legal_columns[0]


def test_a_perfect_agent_keeps_every_result(solver):
    report = samok.evaluate(solver.best_move, levels=[1, 7], games=4, positions=6)
    assert (report.wins, report.draws, report.losses, report.kept) == (4, 4, 0, 1)
    assert report.interval[0] < report.score == 0.75 < report.interval[1]
    assert str(report).startswith("Games: 8 (8 different), seed 1.")
    assert json.loads(json.dumps(dataclasses.asdict(report)))["levels"][1]["draws"] == 4


def test_one_seed_gives_an_unvarying_agent_different_games_and_the_same_report():
    report = samok.evaluate(leftmost, levels=3, games=50, positions=9, seed=7)
    assert report.distinct == 50
    as_numpy = samok.evaluate(
        lambda position: np.int64(leftmost(position)),
        levels=3,
        games=50,
        positions=9,
        seed=7,
        timeout=None,
    )
    assert as_numpy == report


def test_mistakes_count_columns_from_0_and_a_worst_game_can_be_reviewed(solver):
    report = samok.evaluate(leftmost, levels=3, games=6, positions=0)
    assert report.mistakes
    for mistake in report.mistakes:
        scores = solver.column_scores(mistake["moves"])
        assert mistake["column"] == leftmost(samok.Position(mistake["moves"]))
        assert all(scores[better] > scores[mistake["column"]] for better in mistake["better"])
    review = solver.review(report.worst[0]["link"])
    assert (
        review["moves"][review["turning_point"]["ply"] - 5]["player"] == report.worst[0]["player"]
    )


FAILURES = [
    (lambda _: 1 / 0, "crash", "ZeroDivisionError('division by zero') at test_evaluate.py:"),
    (lambda _: samok.Computer(9), "crash", "not 9') at test_evaluate.py:"),
    (lambda _: sys.exit(3), "crash", "SystemExit(3)"),
    (lambda _: 7, "illegal", "“7”, and not a column from 0 to 6"),
    (lambda _: -1, "illegal", "“-1”"),
    (lambda _: None, "illegal", "“None”"),
    (lambda _: 3.0, "illegal", "“3.0”"),
    (lambda _: True, "illegal", "“True”"),
]


def failing_later(fail):
    """Plays the first move of a game, and then fails."""
    return lambda position: leftmost(position) if position.ply < 6 else fail(position)


@pytest.mark.parametrize("timeout", [10, None])
@pytest.mark.parametrize(
    ("fail", "cause", "text"), [*FAILURES, (lambda _: 0, "illegal", "column 0, which is full")]
)
def test_an_agent_that_plays_forfeits_each_failure_with_its_cause(fail, cause, text, timeout):
    report = samok.evaluate(failing_later(fail), levels=1, games=10, positions=0, timeout=timeout)
    assert report.forfeits[0]["cause"] == cause
    assert text in report.forfeits[0]["text"]
    assert text in str(report)
    assert report.losses >= len(report.forfeits)


@pytest.mark.parametrize("timeout", [10, None])
@pytest.mark.parametrize(("agent", "cause", "text"), FAILURES)
def test_an_agent_that_never_moves_gets_no_score(agent, cause, text, timeout):
    with pytest.raises(samok.AgentError, match="never made a move") as failure:
        samok.evaluate(agent, timeout=timeout)
    assert text in str(failure.value)
    assert (failure.value.__cause__ is not None) == (cause == "crash")


def test_no_score_is_chained_to_the_agents_own_error_in_the_language_asked_for():
    missing = FileNotFoundError("model.pt")

    def agent(_):
        raise missing

    with pytest.raises(samok.AgentError, match=r"한 수도 두지 못해.*model\.pt") as failure:
        samok.evaluate(agent, language="ko")
    assert failure.value.__cause__ is missing


def test_an_agent_that_lags_one_answer_behind_gets_no_score(solver):
    answers = [3]

    def agent(position):
        answers.append(solver.best_move(position))
        return answers[-2]

    with pytest.raises(samok.AgentError, match="out of step"):
        samok.evaluate(agent, **SMALL)


def test_an_agent_that_only_blocks_gets_no_score():
    release = threading.Event()
    with pytest.raises(samok.AgentError, match=r"did not start and answer within 0\.05 s"):
        samok.evaluate(lambda _: release.wait(), timeout=0.02, startup=0.03, **SMALL)
    release.set()


def test_an_agent_that_plays_and_then_blocks_forfeits():
    release = threading.Event()
    report = samok.evaluate(failing_later(lambda _: release.wait()), timeout=0.5, **SMALL)
    release.set()
    assert (report.losses, report.unasked) == (4, 1)
    assert [forfeit["cause"] for forfeit in report.forfeits] == ["timeout"] * 3


def test_the_first_call_has_time_to_load_a_model():
    load = functools.cache(lambda: time.sleep(2.1))
    report = samok.evaluate(lambda position: load() or leftmost(position), timeout=2, **SMALL)
    assert report == samok.evaluate(leftmost, **SMALL)


def test_the_time_for_a_start_is_no_time_to_think():
    with pytest.raises(samok.AgentError, match=r"did not answer within 0\.01 s"):
        samok.evaluate(lambda _: time.sleep(0.5) or 3, timeout=0.01, levels=1, games=1, positions=0)


def test_an_endless_loop_is_ended_and_costs_only_its_own_game(solver):
    stuck = []

    def agent(position):
        if not stuck:
            stuck.append(threading.current_thread())
            while True:
                pass
        return solver.best_move(position)

    report = samok.evaluate(agent, timeout=2, startup=0, **SMALL)
    assert (report.wins, report.losses) == (3, 1)
    stuck[0].join(30)
    assert not stuck[0].is_alive()


@pytest.fixture
def ctrl_c_is_heard():
    """A shell starts background jobs with Ctrl-C ignored, and Python then sets no handler."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_ctrl_c_ends_the_match_and_is_no_forfeit(ctrl_c_is_heard):
    def pressed(position):
        _thread.interrupt_main()
        return leftmost(position)

    def raised(_):
        raise KeyboardInterrupt

    for agent in (pressed, raised):
        with pytest.raises(KeyboardInterrupt):
            samok.evaluate(agent, **SMALL)


@pytest.mark.parametrize(
    "setting",
    [
        {"levels": 0},
        {"levels": []},
        {"games": 0},
        {"positions": 10**6},
        {"seed": -1},
        {"timeout": 0},
        {"startup": -1},
        {"language": "fr"},
        {"site": "samok.example"},
    ],
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=next(iter(setting)).removesuffix("s")):
        samok.evaluate(leftmost, **setting)
