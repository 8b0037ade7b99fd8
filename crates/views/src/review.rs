//! A game with a tour for each player, and each move graded.

mod finishes;
mod frame;
mod tour;

use samok_coach::{
    Coach, Finding, FindingKind, Goal, Lesson, Moment, MomentKind, Review, ReviewedMove,
};
use samok_rules::{Cell, Game, GameEnd, Player};
use samok_solver::{Outcome, Query, Stopped};
use samok_text::Language;
use samok_text::report::{self, GameReport};
use samok_text::say::tour::Narrator;
use samok_text::say::{self, Setting};

use self::finishes::{other_side, spoiled};
pub use self::frame::Frame;
use self::tour::TourMaker;
pub use self::tour::{Stop, StopKind, Tour};
use crate::game::PlayedMove;
use crate::question::Question;
use crate::reason::Reason;

views! {
    /// A game, reviewed.
    pub struct ReviewView {
        pub game: String,
        pub end: Option<GameEnd>,
        /// From the first that was played, which need not be move 1.
        pub moves: Vec<GradedMove>,
        /// What each player can take from it, the loser first.
        pub players: Vec<PlayerReview>,
    }

    /// What stands out about a move.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Judgement {
        TurningPoint,
        /// Any other slip, but for theory.
        Slip,
        /// A slip in the opening, for no reason that can be seen.
        Theory,
        /// It was hard to find.
        Praised,
    }

    /// One move of a reviewed game.
    pub struct GradedMove {
        pub ply: u8,
        pub played: PlayedMove,
        /// What it did to the result, as a sentence.
        pub verdict: String,
        /// Who wins with best play after it.
        pub ahead: Option<Player>,
        /// Player 1's chances between people after it, in percent.
        pub chances: u8,
        pub judgement: Option<Judgement>,
        pub slip: Option<Slip>,
        /// The main one first. There may be none.
        pub reasons: Vec<Reason>,
    }

    /// A move that changed the result, or brought a loss much nearer.
    pub struct Slip {
        /// The position before it, to try again.
        pub question: Question,
        /// The better move to show.
        pub answer: u8,
        pub lesson: Option<Lesson>,
        /// None of its reasons shows the result, so [`deepen`] has more to say.
        pub is_shallow: bool,
    }

    /// The reasons for one move.
    pub struct Reasons {
        pub reasons: Vec<Reason>,
    }

    /// What one player can take from a game.
    pub struct PlayerReview {
        pub player: Player,
        pub tour: Tour,
        /// Whether there is anything to learn, and its lesson if the coach has one.
        pub has_lesson: bool,
        pub lesson: Option<Lesson>,
        /// If the tour is about a slip of the player's, the question that comes back among their puzzles.
        pub question: Option<Question>,
        /// The position of a win that the player spoiled or gave up, as digits.
        pub spoiled: Option<String>,
        /// If they lost: a position from which to play the winner's side.
        pub other_side: Option<String>,
    }
}

/// A game, and what its moves do not say.
#[derive(Clone, Debug)]
pub struct Played {
    /// All the moves, from the empty board.
    pub game: Game,
    /// How many of them were on the board before the players began.
    pub start: usize,
    /// For a game that ended away from the board.
    pub end: Option<GameEnd>,
}

impl Played {
    /// The coach's review of the moves that were played.
    pub fn review(&self, query: &Query, coach: &mut Coach) -> Result<Review, Stopped> {
        coach.review(query, &self.game, self.start, self.end)
    }

    /// The review for a program to read, with the reason for every slip searched at once.
    pub fn report(
        &self,
        query: &Query,
        coach: &mut Coach,
        language: Language,
    ) -> Result<GameReport, Stopped> {
        let mut review = self.review(query, coach)?;
        for (played, judged) in self.game.moves().skip(self.start).zip(&mut review.moves) {
            coach.complete(query, played, judged)?;
        }
        Ok(report::game(&self.game, &review, language))
    }
}

/// The review as its page first shows it.
pub fn review(
    query: &Query,
    coach: &mut Coach,
    played: &Played,
    language: Language,
) -> Result<ReviewView, Stopped> {
    let game = &played.game;
    let review = played.review(query, coach)?;
    let (end, narrator) = (review.end, Narrator { language });
    // The searches come before the words, since a slice may stop in them.
    let searched = review.moves.iter().map(|judged| Searched::of(query, coach, game, judged));
    let searched = searched.collect::<Result<Vec<_>, _>>()?;
    let tour = |player| TourMaker { query, game, review: &review, player, narrator }.tour();
    let tours = [tour(Player::One)?, tour(Player::Two)?];
    let grade = |(judged, searched)| graded(game, &review, judged, searched, language);
    let moves: Vec<_> = review.moves.iter().zip(searched).map(grade).collect();
    let of_player = |(player, tour): (Player, Tour)| {
        let practice = review.practise(player);
        let lesson = practice.and_then(|practice| practice.lesson);
        let own = moves.iter().find(|it| it.ply == tour.ply && tour.better.is_some());
        PlayerReview {
            player,
            lesson,
            has_lesson: practice.is_some(),
            question: own.and_then(|own| Some(own.slip.as_ref()?.question.clone())),
            spoiled: spoiled(game, &review, player).map(|ply| game.truncated(ply).to_string()),
            other_side: (end.and_then(GameEnd::winner) == Some(player.opponent()))
                .then(|| other_side(game, &review, player))
                .flatten()
                .map(|ply| game.truncated(ply).to_string()),
            tour,
        }
    };
    let mut players: Vec<_> = Player::ALL.into_iter().zip(tours).map(of_player).collect();
    if end.and_then(GameEnd::winner) == Some(Player::One) {
        players.reverse();
    }
    Ok(ReviewView { game: game.to_string(), end, moves, players })
}

/// The reasons for the last move of a game, with key lines, a plan or best play up to a reason if it is a
/// slip that has no proof.
pub fn deepen(
    query: &Query,
    coach: &mut Coach,
    game: &Game,
    language: Language,
) -> Result<Reasons, Stopped> {
    let Some(played) = game.moves().last() else { return Ok(Reasons { reasons: Vec::new() }) };
    let mut judged = samok_coach::review_move(query, played)?;
    let practised = judged.lesson();
    coach.complete(query, played, &mut judged)?;
    let searched = Searched::of(query, coach, game, &judged)?;
    let mut reasons = reasons(game, None, &judged, &searched, language);
    // The page has named this move's lesson already, as the one to practise.
    if let Some(first) = reasons.first_mut() {
        first.lesson = practised.or(first.lesson);
    }
    Ok(Reasons { reasons })
}

/// What a move's view needs searches for.
struct Searched {
    slip: Option<Slip>,
    /// Its findings, with plans in the place of those that a person could not use.
    findings: Vec<Finding>,
}

impl Searched {
    fn of(
        query: &Query,
        coach: &mut Coach,
        game: &Game,
        judged: &ReviewedMove,
    ) -> Result<Self, Stopped> {
        let before = game.truncated(judged.ply - 1).position();
        let findings = coach.simplify_all(query, before, Some(judged.cell), &judged.findings)?;
        Ok(Self { slip: slip(query, game, judged)?, findings })
    }
}

fn slip(query: &Query, game: &Game, judged: &ReviewedMove) -> Result<Option<Slip>, Stopped> {
    let before = game.truncated(judged.ply - 1);
    let better = judged.alternatives(query, before.position())?;
    let mut accepted: Vec<u8> = better.iter().map(|cell| cell.column().number()).collect();
    let Some(&answer) = accepted.first() else { return Ok(None) };
    tiny_sort::stable::sort(&mut accepted);
    let goal = Goal::of(judged.before);
    let question = Question { moves: before.to_string(), goal, accepted, puzzle: None };
    Ok(Some(Slip { question, answer, lesson: judged.lesson(), is_shallow: !judged.has_reason() }))
}

fn graded(
    game: &Game,
    review: &Review,
    judged: &ReviewedMove,
    searched: Searched,
    language: Language,
) -> GradedMove {
    let moment = review.story.iter().find(|moment| moment.ply == judged.ply);
    let judgement = match moment {
        _ if judged.is_theory() => Some(Judgement::Theory),
        Some(Moment { kind: MomentKind::TurningPoint, .. }) => Some(Judgement::TurningPoint),
        _ if judged.is_slip() => Some(Judgement::Slip),
        _ => judged.findings.iter().any(Finding::is_praise).then_some(Judgement::Praised),
    };
    let mut reasons = reasons(game, Some(review), judged, &searched, language);
    // The reason that the story or the praise speaks of comes first.
    let is_promised = |kind| match moment.map(|moment| moment.kind) {
        Some(MomentKind::Threat) => kind == FindingKind::BuildsLine,
        Some(_) => false,
        None => matches!(kind, FindingKind::OnlyWin | FindingKind::OnlyDraw | FindingKind::Trap),
    };
    if let Some(index) = reasons.iter().position(|reason| is_promised(reason.kind)) {
        reasons[..=index].rotate_right(1);
    }
    let ahead = match judged.after {
        Outcome::Win => Some(judged.player),
        Outcome::Draw => None,
        Outcome::Loss => Some(judged.player.opponent()),
    };
    let (cell, player) = (judged.cell, judged.player);
    GradedMove {
        ply: judged.ply as u8,
        played: PlayedMove { cell: cell.to_string(), column: cell.column().number(), player },
        verdict: say::reviewed_move(game, judged, language),
        ahead,
        chances: judged.chances.percent(),
        judgement,
        slip: searched.slip,
        reasons,
    }
}

fn reasons(
    game: &Game,
    review: Option<&Review>,
    judged: &ReviewedMove,
    Searched { slip, findings }: &Searched,
    language: Language,
) -> Vec<Reason> {
    let (before, after) = (game.truncated(judged.ply - 1), game.truncated(judged.ply));
    let setting = Setting::new(&before, language).of_move(judged, review);
    let mut reasons: Vec<Reason> = Vec::new();
    for finding in findings {
        let reason = Reason::of_last_move(&after, finding, setting);
        match (reason.kind, reasons.last_mut()) {
            // Best play up to a reason takes its place.
            (FindingKind::BestPlay, _) => {}
            (FindingKind::OverlookedLine, Some(overlooked)) => {
                overlooked.text = format!("{} {}", overlooked.text, reason.text);
                overlooked.board.scene.lines.extend(reason.board.scene.lines);
            }
            _ => reasons.push(reason),
        }
    }
    // A move has one lesson, which its main reason and its practice both lead to.
    if let Some(first) = reasons.first_mut() {
        first.lesson = judged.lesson();
    }
    let is_answer =
        |cell: &Cell| slip.as_ref().is_some_and(|slip| slip.answer == cell.column().number());
    if let Some(better) = before.position().playable().iter().find(is_answer) {
        reasons.iter_mut().for_each(|reason| reason.board.scene.better(better));
    }
    reasons
}
