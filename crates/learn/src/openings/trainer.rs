//! Learning the repertoire: what to play next, and what an answer does to the learner's progress.

use samok_puzzles::due_day;
use samok_rules::{Game, Player, Position};
use samok_views::game::GameView;
use serde::Deserialize;

use super::{Repertoire, canonical, is_forced, mirrored};

views! {
    /// A position that has been taught. It comes back as a missed puzzle does.
    #[derive(Deserialize)]
    pub struct Studied {
        pub moves: String,
        pub day: i32,
        pub streak: u8,
    }

    /// All that a learner has studied.
    #[derive(Deserialize)]
    pub struct Studies {
        pub positions: Vec<Studied>,
        pub today: i32,
    }

    /// How a learner stands as Red, and then as Yellow.
    pub struct RepertoireStanding {
        pub sides: Vec<SideStanding>,
    }

    /// How many of a side's positions have been taught, and how many of those are due.
    pub struct SideStanding {
        pub side: Player,
        pub count: usize,
        pub known: usize,
        pub due: usize,
    }

    /// A line to play, and the moves of it that are on the board.
    #[derive(Deserialize)]
    pub struct Training {
        pub line: String,
        pub played: String,
        /// It is one position that is due, and not a whole line.
        pub is_review: bool,
    }

    /// How a line stands.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum TrainingPhase {
        /// The position is new, so its move is shown.
        Teach,
        Ask,
        Replying,
        /// The last move keeps the result too, but is not the one to remember.
        Other,
        Wrong,
        Done,
    }

    /// A line as its page shows it.
    pub struct TrainingView {
        pub phase: TrainingPhase,
        pub board: GameView,
        pub learner: Player,
        /// The line's next column or, after another move, the one that it has instead.
        pub column: Option<u8>,
    }
}

impl Studied {
    fn position(&self) -> Option<Position> {
        Some(canonical(self.moves.parse::<Game>().ok()?.position()))
    }
}

impl Studies {
    fn by_position(&self) -> Vec<(Position, &Studied)> {
        self.positions.iter().filter_map(|it| Some((it.position()?, it))).collect()
    }

    fn find(&self, position: Position) -> Option<&Studied> {
        self.positions.iter().find(|it| it.position() == Some(canonical(position)))
    }

    fn is_due(&self, studied: &Studied) -> bool {
        due_day(studied.day, studied.streak).is_some_and(|due| due <= self.today)
    }
}

impl Repertoire {
    /// What has been studied of one side's positions, in the order in which they are taught.
    fn studied<'a>(&self, studies: &'a Studies, side: Player) -> Vec<&'a Studied> {
        let known = studies.by_position();
        let find = |position| known.iter().find(|(it, _)| *it == position).map(|&(_, it)| it);
        self.positions(side).into_iter().filter_map(find).collect()
    }

    /// What is known and what is due. A studied position that is not in it does not count.
    pub fn standing(&self, studies: &Studies) -> RepertoireStanding {
        let side = |side: Player| {
            let known = self.studied(studies, side);
            let due = known.iter().filter(|it| studies.is_due(it)).count();
            let count = self.positions(side).len();
            SideStanding { side, count, known: known.len(), due }
        };
        RepertoireStanding { sides: Player::ALL.map(side).into() }
    }

    /// A position that is due, or else the first line with something new.
    pub fn next(&self, studies: &Studies, side: Player) -> Option<Training> {
        let due = self.studied(studies, side).into_iter().filter(|it| studies.is_due(it));
        // By their moves read backwards, so that the order of a line gives no answer away.
        if let Some(due) = due.min_by(|a, b| a.moves.bytes().rev().cmp(b.moves.bytes().rev())) {
            let game: Game = due.moves.parse().ok()?;
            // Every other time it is turned round, as it may be in a game.
            let game = if due.streak % 2 == 1 { mirrored(&game) } else { game };
            let line = format!("{game}{}", self.answer(game.position())?);
            return Some(Training { line, played: game.to_string(), is_review: true });
        }
        let known = studies.by_position();
        let is_new = |position| !known.iter().any(|&(it, _)| it == position);
        let line = self.of(side).find(|it| it.positions().any(is_new))?.game.to_string();
        Some(Training { line, played: String::new(), is_review: false })
    }

    /// Judges the moves, of which only the last may leave the line.
    pub fn train(&self, training: &Training, studies: &Studies) -> Option<TrainingView> {
        let (line, game): (Game, Game) =
            (training.line.parse().ok()?, training.played.parse().ok()?);
        let learner = Player::ALL[(line.columns().len() + 1) % 2];
        // In a position that is its own mirror image, either way of going on is the line.
        let lines = [line.clone(), mirrored(&line)];
        let through =
            |at: Position| lines.iter().find(|it| it.truncated(at.ply()).position() == at);
        let next = |at: Position| through(at)?.moves().nth(at.ply());
        let (position, mut board) = (game.position(), GameView::of(&game));
        let (phase, shown) = match next(position) {
            Some(reply) if reply.player != learner => (TrainingPhase::Replying, Some(reply)),
            Some(own) if is_forced(position) || studies.find(position).is_some() => {
                (TrainingPhase::Ask, Some(own))
            }
            Some(own) => (TrainingPhase::Teach, Some(own)),
            None if through(position).is_some() => (TrainingPhase::Done, None),
            None => {
                let played = game.moves().last()?;
                let (variation, number, turn) = self.find(played.before)?;
                let column = played.cell.column();
                let column = if turn.before == played.before { column } else { column.mirrored() };
                let keeps = variation.keeping.get(number)?.contains(&column.to_string());
                let phase = if keeps { TrainingPhase::Other } else { TrainingPhase::Wrong };
                (phase, Some(next(played.before)?))
            }
        };
        let is_told = !matches!(phase, TrainingPhase::Ask | TrainingPhase::Replying);
        if let Some(shown) = shown.filter(|_| is_told) {
            board.scene.better(shown.cell);
        }
        let column = shown.map(|it| it.cell.column().number());
        Some(TrainingView { phase, board, learner, column })
    }

    /// What to store once the learner has played the last of the moves, if anything changes.
    pub fn after_answer(&self, training: &Training, studies: &Studies) -> Option<Studied> {
        let before = training.played.parse::<Game>().ok()?.moves().last()?.before;
        let (variation, ..) = self.find(before).filter(|_| !is_forced(before))?;
        let known = studies.find(before);
        let streak = match (self.train(training, studies)?.phase, known) {
            (TrainingPhase::Other, _) | (TrainingPhase::Wrong, None) => return None,
            (TrainingPhase::Wrong, Some(_)) | (_, None) => 0,
            (_, Some(known)) => studies.is_due(known).then(|| known.streak.saturating_add(1))?,
        };
        // A position keeps the moves that it was first stored under, which are its key.
        let first = || variation.game.truncated(before.ply()).to_string();
        let moves = known.map_or_else(first, |known| known.moves.clone());
        Some(Studied { moves, day: studies.today, streak })
    }
}
