"""The examples in the docs run as they are written."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest

import samok

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_example(code):
        Path("example.py").write_text(code, encoding="utf-8")
        return runpy.run_path("example.py")

    return run_example


FIRST, LABELLING, EVALUATION, *OTHERS = examples(ROOT / "docs/python.md")
READMES = [ROOT / "README.md", ROOT / "README.ko.md", PACKAGE / "README.md"]


@pytest.mark.parametrize("code", [FIRST, *OTHERS, *(examples(page)[0] for page in READMES)])
def test_an_example_bears_out_what_it_asserts(run, code):
    assert "assert " in code
    run(code)


def test_the_labelling_recipe_saves_true_labels(run, solver):
    run(LABELLING)
    saved = np.load("labels.npz")
    assert len(np.unique(saved["boards"], axis=0)) == len(saved["boards"]) == 2000
    for board, value, policy in list(
        zip(saved["boards"], saved["value"], saved["policy"], strict=True)
    )[::40]:
        assert value == solver.outcome(board)
        assert np.flatnonzero(policy).tolist() == solver.best_moves(board)
        assert policy.sum() == pytest.approx(1)


def test_the_evaluation_recipe_prints_a_whole_report(run, capsys):
    report = run(EVALUATION)["report"]
    assert isinstance(report, samok.Evaluation)
    assert (report.games, report.distinct, report.forfeits) == (40, 40, [])
    assert report.worst[0]["link"] in capsys.readouterr().out
