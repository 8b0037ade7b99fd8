//! The pictures of a tour: a board with a few things drawn on it, and one sentence.

use samok_coach::{BeatKind, Mark, MarkKind, Playout};
use samok_rules::{Cell, Game, Line, Player};
use samok_text::say::tour::Narrator;

use crate::game::GameView;
use crate::scene::{SceneCell, SceneMark};

/// More numbers than this would bury the board.
const MOST_NUMBERED: usize = 8;

views! {
    /// One screen of a tour.
    pub struct Frame {
        /// In it ✕ stands for the crossed cell, and ✓ for the one with a better move's ring.
        pub text: String,
        pub board: GameView,
    }
}

impl Frame {
    pub(super) fn new(game: &Game, text: String) -> Self {
        Self { text, board: GameView::of(game) }
    }

    /// The game with the first `count` stones of a playout. Those past the `shown` are numbered,
    /// but for a long run of them.
    pub(super) fn after(
        game: &Game,
        playout: &Playout,
        shown: usize,
        count: usize,
        text: String,
    ) -> Self {
        let stones = playout.stones[..count].iter().map(|stone| stone.cell);
        let columns = game.columns().iter().copied().chain(stones.clone().map(Cell::column));
        let game = Game::from_columns(columns).expect("the playout goes on from the game");
        let mut frame = Self::new(&game, text);
        if count - shown <= MOST_NUMBERED {
            for (number, cell) in (1_u8..).zip(stones).skip(shown) {
                frame.board.scene.label(cell, number.to_string());
            }
        }
        frame
    }

    /// A frame for each beat of a playout that goes past the stones `shown`.
    pub(super) fn beats(
        game: &Game,
        playout: &Playout,
        mut shown: usize,
        narrator: Narrator,
    ) -> Vec<Self> {
        let player = playout.winner().unwrap_or(Player::One);
        let mut frames = Vec::new();
        for beat in playout.beats() {
            // A lone quiet stone goes with the next beat.
            let is_quiet = matches!(beat.kind, BeatKind::GoesOn | BeatKind::RunsOut);
            if beat.stones > shown + usize::from(is_quiet) {
                let text = narrator.beat(player, beat.kind, &beat.lines);
                let frame = Self::after(game, playout, shown, beat.stones, text);
                // The board lights a finished four by itself.
                let is_over = beat.stones == playout.stones.len();
                frames.push(if is_over { frame } else { frame.lines(&beat.lines, player) });
                shown = beat.stones;
            }
        }
        frames
    }

    /// With a player's lines, and the last cell of each that lacks only one. A stone to come counts.
    pub(super) fn lines(mut self, lines: &[Line], player: Player) -> Self {
        let scene = &mut self.board.scene;
        for &line in lines {
            let has = |cell, player| {
                let SceneCell { stone, marks, .. } = scene.cell(cell);
                let ghost = SceneMark { kind: MarkKind::Ghost, player: Some(player) };
                *stone == Some(player) || marks.contains(&ghost)
            };
            let cells: Vec<_> = line.cells().iter().collect();
            // A line that ran on over the stone that blocks it would look unblocked.
            let open = cells.split(|&it| has(it, player.opponent())).max_by_key(|run| run.len());
            let lacking: Vec<_> = cells.iter().copied().filter(|&it| !has(it, player)).collect();
            if let Some(&[from, .., to]) = open {
                scene.stretch(from, to, player);
            }
            if let [cell] = lacking[..]
                && scene.cell(cell).stone.is_none()
            {
                let is_playable = cell.below().is_none_or(|it| scene.cell(it).stone.is_some());
                let kind = if is_playable { MarkKind::Threat } else { MarkKind::Waiting };
                scene.mark(Mark::new(cell, kind, Some(player)));
            }
        }
        self
    }

    /// With a cross where the stone went.
    pub(super) fn played(mut self, cell: Cell) -> Self {
        self.board.scene.unmark(cell);
        self.board.scene.mark(Mark::new(cell, MarkKind::Danger, None));
        self
    }

    /// With a stone to come.
    pub(super) fn ghost(mut self, cell: Option<Cell>, player: Player) -> Self {
        let marks = cell.map(|cell| Mark::new(cell, MarkKind::Ghost, Some(player)));
        marks.into_iter().for_each(|mark| self.board.scene.mark(mark));
        self
    }

    /// With a ring on the better move. Another mark there would look like a stone.
    pub(super) fn better(mut self, cell: impl Into<Option<Cell>>) -> Self {
        if let Some(cell) = cell.into() {
            self.board.scene.unmark(cell);
            self.board.scene.better(cell);
        }
        self
    }
}
