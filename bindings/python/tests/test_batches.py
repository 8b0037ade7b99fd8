import _thread
import pickle
import signal
import threading
import tracemalloc

import numpy as np
import pytest

import samok
from samok import PositionError, _batch

pytestmark = pytest.mark.usefixtures("small_chunks")


@pytest.fixture(scope="module")
def positions():
    return [*samok.positions(200, seed=1), samok.Position("4455667")]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_gives_what_single_calls_do(solver, positions, threads):
    def filled(answers):
        return [samok.ILLEGAL if answer is None else answer for answer in answers]

    other = samok.Solver(threads=threads, memory_mib=8)
    assert other.score_batch(positions).tolist() == list(map(solver.score, positions))
    assert other.outcome_batch(positions).tolist() == list(map(solver.outcome, positions))
    assert other.best_move_batch(positions).tolist() == filled(map(solver.best_move, positions))
    columns = [filled(solver.column_scores(position)) for position in positions]
    assert other.column_scores_batch(positions).tolist() == columns


def test_every_kind_of_batch_gives_the_same(solver, positions):
    scores = solver.score_batch(positions)
    strings = [position.moves for position in positions]
    boards = np.stack([position.board for position in positions])
    for rows in [
        strings,
        tuple(strings),
        iter(strings),
        np.array(strings),
        np.array(strings, dtype=object),
        boards,
        boards.astype(float),
        boards.astype(">i2"),
        boards.astype(object),
        np.asfortranarray(boards),
        boards[:, :, ::-1],
        list(boards),
        boards.tolist(),
    ]:
        assert np.array_equal(solver.score_batch(rows), scores)
    assert scores.flags.writeable


def test_an_empty_batch_keeps_its_shape(solver):
    assert solver.score_batch([]).shape == (0,)
    assert solver.column_scores_batch(np.zeros((0, 6, 7))).shape == (0, 7)


def test_a_refusal_names_its_row(solver):
    strings = ["44"] * 100 + ["4444444"]
    boards = np.zeros((101, 6, 7))
    boards[100, 5, 0] = 3
    planes = np.zeros((101, 6, 7, 2))
    planes[100, 5, 0] = 1
    for rows, cause in [
        (strings, "column 4 is full"),
        (iter(strings), "column 4 is full"),
        ([*strings[:100], float("nan")], "not float"),
        (boards, "holds 3"),
        (map(samok.from_pgx, planes), "both planes"),
    ]:
        with pytest.raises(PositionError, match=f"^row 100: .*{cause}") as refusal:
            solver.score_batch(rows)
        assert pickle.loads(pickle.dumps(refusal.value)).row == 100


@pytest.mark.parametrize("value", [-1, 3, 257, 1.5, float("nan"), 2**40 + 1])
def test_a_cell_is_not_rounded_or_wrapped_into_a_stone(solver, value, monkeypatch):
    monkeypatch.setattr(_batch, "CHUNK", 1000)
    boards = np.zeros((2000, 6, 7), np.array(value).dtype)
    boards[1700, 5, 2] = value
    with pytest.raises(PositionError, match=rf"(?i)^row 1700: the cell \[5, 2\] holds {value},"):
        solver.score_batch(boards)


@pytest.mark.parametrize(
    "rows", [["44"] * 500 + ["8"], np.pad(np.ones((1, 6, 7)), [(500, 0), (0, 0), (0, 0)])]
)
def test_a_bad_row_is_found_before_any_search(rows):
    class Unused:
        def batch(self, *_):
            pytest.fail("it searched")

    with pytest.raises(PositionError, match="row 500"):
        _batch.answer_all(Unused(), None, rows, False)


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("4455", TypeError),
        ({"44", "45"}, TypeError),
        (np.zeros((6, 7)), PositionError),
        (np.zeros((3, 7, 6)), PositionError),
        (np.zeros((3, 6, 7, 2)), PositionError),
        (np.array([4455]), PositionError),
    ],
)
def test_what_is_no_batch_is_refused(solver, rows, error):
    with pytest.raises(error):
        solver.score_batch(rows)


def test_a_stream_is_not_kept(solver):
    count = 50_000
    tracemalloc.start()
    scores = solver.score_batch("445566" for _ in range(count))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert scores.shape == (count,)
    assert peak < 8 * count


def test_an_array_is_not_copied_whole(solver):
    count = 50_000
    boards = np.broadcast_to(samok.Position("445566").board.astype(float), (count, 6, 7))
    planes = np.broadcast_to(samok.to_pgx("445566").astype(float), (count, 6, 7, 2))
    for call, rows in [(solver.score_batch, boards), (samok.from_pgx, planes)]:
        tracemalloc.start()
        result = call(rows)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len(result) == count
        assert peak < 1.2 * result.nbytes + 200_000


def test_progress_shows_when_asked_for_and_not_in_a_log(solver, positions, capsys):
    solver.score_batch(positions)
    assert capsys.readouterr() == ("", "")
    solver.score_batch(positions, progress=True)
    assert "201/201" in capsys.readouterr().err


@pytest.fixture
def ctrl_c_at_the_third_press():
    """Each press comes from another thread, and only once the one before has been handled.

    So a call is interrupted only if it releases the GIL and handles signals while it runs.
    """
    presses = []

    def press():
        presses.append(threading.Timer(0.01, _thread.interrupt_main))
        presses[-1].start()

    def handle(*_):
        if len(presses) == 3:
            raise KeyboardInterrupt
        press()

    usual = signal.signal(signal.SIGINT, handle)
    yield press
    presses[-1].cancel()
    signal.signal(signal.SIGINT, usual)


# The single positions take seconds without the book, and the others would take hours.
@pytest.mark.parametrize(
    "long_call",
    [
        lambda solver: solver.column_scores(""),
        lambda solver: solver.explain(""),
        lambda solver: solver.column_scores_batch([""] * 10_000),
        lambda solver: solver.score_batch(np.broadcast_to(np.int8(0), (10**11, 6, 7))),
        lambda _: samok.positions(10**7, seed=1, level=6),
    ],
)
def test_ctrl_c_stops_a_long_call(long_call, ctrl_c_at_the_third_press, monkeypatch):
    monkeypatch.setattr(_batch, "CHUNK", 10_000)
    solver = samok.Solver(book=False, memory_mib=1)
    ctrl_c_at_the_third_press()
    with pytest.raises(KeyboardInterrupt):
        long_call(solver)
    assert solver.score("445566") == 18
