//! The bitboards, held against a plain grid that shares no code with them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samok_rules::{Cell, Cells, Column, Game, Line, Player, Row, Status};

#[derive(Clone, Copy, Default)]
struct Grid([[Option<Player>; 6]; 7]);

impl Grid {
    fn at(&self, column: i32, row: i32) -> Option<Player> {
        *self.0.get(usize::try_from(column).ok()?)?.get(usize::try_from(row).ok()?)?
    }

    fn makes_four(&self, cell: Cell, player: Player) -> bool {
        let (column, row) = (cell.column().index() as i32, cell.row().index() as i32);
        let run = |dx: i32, dy: i32| {
            (1..).take_while(|i| self.at(column + i * dx, row + i * dy) == Some(player)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    fn stone(&self, cell: Cell) -> Option<Player> {
        self.0[cell.column().index()][cell.row().index()]
    }

    fn landing(&self, column: Column) -> Option<Cell> {
        Row::ALL
            .map(|row| Cell::new(column, row))
            .into_iter()
            .find(|&cell| self.stone(cell).is_none())
    }
}

fn cells_where(holds: impl Fn(Cell) -> bool) -> Vec<Cell> {
    Column::ALL
        .into_iter()
        .flat_map(|column| Row::ALL.map(|row| Cell::new(column, row)))
        .filter(|&cell| holds(cell))
        .collect()
}

fn assert_same_board(game: &Game, grid: &Grid, status: Status) {
    let position = game.position();
    let listed = |cells: Cells| cells.iter().collect::<Vec<_>>();
    assert_eq!(position.status(), status);
    assert_eq!(position.mirrored().status(), status);
    assert_eq!(
        listed(position.cells_in_four()),
        cells_where(|cell| grid.stone(cell).is_some_and(|owner| grid.makes_four(cell, owner)))
    );
    assert_eq!(
        listed(position.playable()),
        cells_where(|cell| !status.is_over() && grid.landing(cell.column()) == Some(cell))
    );
    for player in Player::ALL {
        assert_eq!(
            listed(position.stones(player)),
            cells_where(|cell| grid.stone(cell) == Some(player))
        );
        assert_eq!(
            listed(position.threats(player)),
            cells_where(|cell| grid.stone(cell).is_none() && grid.makes_four(cell, player))
        );
    }
    let lines =
        status.winner().into_iter().flat_map(|winner| Line::within(position.stones(winner)));
    assert_eq!(lines.flat_map(Line::cells).collect::<Cells>(), position.cells_in_four());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_move_agrees_with_the_grid(
        tries in prop::collection::vec(prop::sample::select(&Column::ALL[..]), 0..140),
        // Passing over early wins leads to the full boards that random play seldom reaches.
        first_win_at in 0..60_usize,
    ) {
        let (mut game, mut grid, mut status) = (Game::new(), Grid::default(), Status::Turn(Player::One));
        for column in tries {
            let (Status::Turn(mover), Some(cell)) = (status, grid.landing(column)) else {
                let before = game.clone();
                prop_assert!(game.play(column).is_err());
                prop_assert_eq!(&game, &before);
                continue;
            };
            let wins = grid.makes_four(cell, mover);
            if wins && game.columns().len() < first_win_at.min(41) {
                continue;
            }
            grid.0[column.index()][cell.row().index()] = Some(mover);
            status = match (wins, cells_where(|cell| grid.stone(cell).is_none()).len()) {
                (true, _) => Status::Won(mover),
                (false, 0) => Status::Draw,
                (false, _) => Status::Turn(mover.opponent()),
            };
            prop_assert_eq!(game.play(column), Ok(cell));
            assert_same_board(&game, &grid, status);
        }
        prop_assert_eq!(&game.to_string().parse::<Game>()?, &game);
        let mirrored = Game::from_columns(game.columns().iter().map(|column| column.mirrored()))?;
        prop_assert_eq!(mirrored.position(), game.position().mirrored());
        for played in game.moves() {
            prop_assert_eq!(played.after.stone_at(played.cell), Some(played.player));
            prop_assert_eq!(game.truncated(played.ply - 1).position(), played.before);
        }
    }
}
