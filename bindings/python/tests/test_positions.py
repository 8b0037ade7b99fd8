import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import samok
from samok import Game, Position, PositionError


def board(*rows):
    """The lowest rows of a board, from the top."""
    return np.array([[0] * 7] * (6 - len(rows)) + [[int(cell) for cell in row] for row in rows])


def test_columns_count_from_0_and_a_string_from_1():
    position = Position("4453")
    assert position == Position.from_columns([3, 3, 4, 2]) == Position("445").after(np.int64(2))
    assert (position.moves, position.history, position.ply) == ("4453", [3, 3, 4, 2], 4)
    assert position.board.tolist() == board("0002000", "0021100").tolist()
    assert position.mirrored().moves == "4435"
    assert Position("111111").legal_columns == [1, 2, 3, 4, 5, 6]


def test_the_end_of_a_game():
    def facts(position):
        return position.player, position.winner, position.is_over, len(position.legal_columns)

    assert facts(Position()) == (1, None, False, 7)
    assert facts(Position("4")) == (2, None, False, 7)
    assert facts(Position("4455667")) == (None, 1, True, 0)


def test_positions_are_equal_by_their_stones_and_games_by_their_moves():
    assert len({Position("1234"), Position("3214"), Position("2134")}) == 2
    assert Game("1234") != Game("3214")


@pytest.mark.parametrize(
    "source",
    [
        " 4453\r\n",
        "4, 4, 5, 3",
        "44 53",
        "d1 d2 e1 c1",
        "4열 4열 5열 3열",
        "https://samok.example/analysis?pos=4453",
        np.str_("4453"),
        Game("4453"),
        board("0002000", "0021100").tolist(),
        board("0002000", "0021100").astype(np.float32),
        np.asfortranarray(board("0002000", "0021100").astype(">u2")),
    ],
)
def test_every_way_to_give_a_position_gives_the_same(source):
    assert Position(source) == Position("4453")


def test_a_position_comes_back_from_its_board_its_text_and_a_pickle():
    for position in [Position(), Position("4455667"), *samok.positions(300, seed=2)]:
        assert Position(position.board) == position
        assert Position(str(position)) == position
        assert eval(repr(position)) == position
        assert pickle.loads(pickle.dumps(position)).moves == position.moves


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("4444444", "move 7: column 4 is full"),
        ("3303", "move 3: there is no column 0.*from_columns"),
        ("44556677", "move 8: the game ended at move 7"),
        ("4455 2", "more than one way.*: 4455 /.*: 44552"),
        ("[3, 3, 4]", "count from 1: 334 / Columns count from 0: 445"),
        (" ", "no position found"),
        ("4" * 100_000, "longer than the limit"),
        (4453, "a string of moves .* not int"),
        (None, "not NoneType"),
        (b"4453", "not bytes"),
        ([3, 3, 4], r"shape \(6, 7\), not \(3,\).*from_columns"),
        ([[0] * 7] * 5 + [[0]], "no board of 6 rows"),
        (board("0001000").T, r"not \(7, 6\)"),
        (board("0001000")[::-1], "upside down"),
        (board("0001000", "0020000"), "d2 has nothing under it"),
        (board("0002000"), "1 must be who began"),
        (board("0011000"), "2 stones against 0"),
        (board("0001000") * -1, r"the cell \[5, 3\] holds -1"),
        (board("0001000") * 257, "holds 257"),
        (board("0001000") * 0.5, "holds 0.5"),
        (board("0001000") * np.nan, "holds NaN"),
        (board("0001000").astype(str), "must be the numbers"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(source, cause):
    with pytest.raises(PositionError, match=cause):
        Position(source)


@pytest.mark.parametrize("column", [0, 7, -1, 3.0, True, "3", None, 2**70])
def test_an_illegal_move_changes_nothing(column):
    game = Game("111111")
    with pytest.raises(
        PositionError, match=r"move 7: (column 0 is full|.* is not a column from 0)"
    ):
        game.play(column)
    assert game.moves == "111111"


def test_a_game_lists_its_positions_and_is_copied_whole():
    game = Game.from_columns([3, 3])
    other = copy.copy(game)
    game.play(4)
    assert [position.moves for position in game.positions] == ["", "4", "44", "445"]
    assert other.history == [3, 3]

    from_board = pickle.loads(pickle.dumps(Game(game.position.board)))
    from_board.play(0)
    assert from_board.positions == [game.position, game.position.after(0)]


def test_a_notebook_gets_a_picture_with_each_stone_in_its_place():
    picture = ElementTree.fromstring(Position("443")._repr_svg_())
    cells = {cell.get("data-cell"): cell for cell in picture if cell.get("data-cell")}
    colours = {name: cell[0].get("fill") for name, cell in cells.items()}
    assert {name for name in cells if colours[name] == colours["d1"]} == {"c1", "d1"}
    assert {name for name in cells if colours[name] == colours["d2"]} == {"d2"}
    assert cells["d1"].get("transform") == "translate(370 570)"
    assert "".join(picture[-1].itertext()) == "0123456"
    assert Game("443")._repr_svg_() == Position("443")._repr_svg_()


def test_seeded_positions_are_distinct_and_repeat():
    drawn = samok.positions(2000, seed=3, min_ply=2, max_ply=20)
    assert len(set(drawn)) == 2000
    assert {position.ply for position in drawn} == set(range(2, 21))
    assert drawn[:50] == samok.positions(50, seed=3, min_ply=2, max_ply=20)
    assert drawn[:50] != samok.positions(50, seed=4, min_ply=2, max_ply=20)
    assert drawn[:50] != samok.positions(50, seed=3, min_ply=2, max_ply=20, level=3)


def test_more_positions_than_there_are_is_refused():
    assert len(samok.positions(57, seed=1, max_ply=2)) == 57
    with pytest.raises(ValueError, match="only 4 different positions"):
        samok.positions(5, seed=1, min_ply=1, max_ply=1, fold_mirrors=True)
    with pytest.raises(ValueError, match="max_ply must be a whole number from 9 to 41, not 8"):
        samok.positions(1, seed=1, min_ply=9, max_ply=8)
