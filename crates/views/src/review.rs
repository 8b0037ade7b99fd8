//! A game as a story, with each move graded.

use samok_coach::{Coach, Finding, FindingKind, Lesson, Moment, MomentKind, Review, ReviewedMove};
use samok_rules::{Cell, Game, GameEnd, Player, Status};
use samok_solver::{Query, Stopped};
use samok_text::Language;
use samok_text::report::{self, GameReport, MoveReport};

use crate::analysis::Outcome;
use crate::drill::{Goal, Question};
use crate::game::PlayedMove;
use crate::reason::Reason;

views! {
    /// A game, reviewed.
    pub struct ReviewView {
        pub game: String,
        pub status: Status,
        pub end: Option<GameEnd>,
        /// How it ended and the move that it turned on, in a sentence or two.
        pub summary: String,
        /// From the first that was played, which need not be move 1.
        pub moves: Vec<GradedMove>,
        pub story: Vec<StoryMoment>,
        pub footnote: Option<String>,
        /// What each player can take from it, the loser first.
        pub takeaways: Vec<Takeaway>,
    }

    /// A move that the story stops at.
    pub struct StoryMoment {
        pub ply: u8,
        pub kind: MomentKind,
        pub text: String,
    }

    /// What stands out about a move.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Judgement {
        TurningPoint,
        /// Any other slip, but for theory.
        Mistake,
        /// A slip in the opening, for no reason that can be seen.
        Theory,
        /// It was hard to find.
        Praised,
    }

    /// What a move did to the result with best play. Scripts read it as `data-judged`.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Soundness {
        /// It kept the result.
        Sound,
        /// It changed the result, and so did a later move.
        Mistake,
        /// The last change, unless it is `Losing`.
        Deciding,
        /// The last change, by a player who went on to lose from it.
        Losing,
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
        pub soundness: Soundness,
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
    pub struct Takeaway {
        pub player: Player,
        pub accuracy: u8,
        pub text: String,
        pub lesson: Option<Lesson>,
        /// The move to learn from, if there is one.
        pub ply: Option<u8>,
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
    pub(crate) fn review(&self, query: &Query, coach: &mut Coach) -> Result<Review, Stopped> {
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
    let end = GameEnd::on_board(game.position()).or(played.end);
    let review = played.review(query, coach)?;
    // The searches come before the words, since a slice may stop in them.
    let slips = review.moves.iter().map(|judged| slip(query, game, judged));
    let slips = slips.collect::<Result<Vec<_>, _>>()?;
    let report = report::game(game, &review, language);
    let moves = review.moves.iter().zip(report.moves).zip(slips);
    let winner = end.and_then(GameEnd::winner);
    let moves =
        moves.map(|((judged, words), slip)| graded(game, &review, winner, judged, words, slip));
    let story = review.story.iter().zip(report.story);
    let story = story.map(|(moment, words)| StoryMoment {
        ply: words.ply,
        kind: moment.kind,
        text: words.text,
    });
    let takeaway = |(player, words): (Player, report::PlayerReport)| Takeaway {
        player,
        accuracy: words.accuracy,
        text: words.practise.text,
        lesson: review.takeaway(player).and_then(|practice| practice.lesson),
        ply: review.takeaway(player).map(|practice| practice.ply as u8),
    };
    let mut takeaways: Vec<_> = Player::ALL.into_iter().zip(report.players).map(takeaway).collect();
    if winner == Some(Player::One) {
        takeaways.reverse();
    }
    Ok(ReviewView {
        game: report.game,
        status: end.map_or(game.status(), GameEnd::status),
        end,
        summary: report::summary(end, &review, language),
        moves: moves.collect(),
        story: story.collect(),
        footnote: report.footnote,
        takeaways,
    })
}

/// The reasons for the last move of a game, with key lines or best play up to a reason if it is a
/// slip that has no proof.
pub fn deepen(
    query: &Query,
    coach: &mut Coach,
    game: &Game,
    language: Language,
) -> Result<Reasons, Stopped> {
    let Some(played) = game.moves().last() else { return Ok(Reasons { reasons: Vec::new() }) };
    let mut judged = samok_coach::review_move(query, played)?;
    coach.complete(query, played, &mut judged)?;
    let (slip, words) =
        (slip(query, game, &judged)?, report::reviewed_move(game, &judged, language));
    Ok(Reasons { reasons: reasons(game, &judged, &words, slip.as_ref()) })
}

fn slip(query: &Query, game: &Game, judged: &ReviewedMove) -> Result<Option<Slip>, Stopped> {
    let before = game.truncated(judged.ply - 1);
    let better = judged.alternatives(query, before.position())?;
    let mut accepted: Vec<u8> = better.iter().map(|cell| cell.column().number()).collect();
    let Some(&answer) = accepted.first() else { return Ok(None) };
    tiny_sort::stable::sort(&mut accepted);
    let goal = match judged.before.into() {
        Outcome::Win => Some(Goal::Win),
        Outcome::Draw => Some(Goal::Draw),
        Outcome::Loss => None,
    };
    let question = Question { moves: before.to_string(), goal, accepted, puzzle: None };
    Ok(Some(Slip { question, answer, lesson: judged.lesson(), is_shallow: !judged.has_reason() }))
}

fn graded(
    game: &Game,
    review: &Review,
    winner: Option<Player>,
    judged: &ReviewedMove,
    words: MoveReport,
    slip: Option<Slip>,
) -> GradedMove {
    let moment = review.story.iter().find(|moment| moment.ply == judged.ply);
    let judgement = match moment {
        _ if judged.is_theory() => Some(Judgement::Theory),
        Some(Moment { kind: MomentKind::TurningPoint, .. }) => Some(Judgement::TurningPoint),
        _ if judged.is_slip() => Some(Judgement::Mistake),
        _ => judged.findings.iter().any(Finding::is_praise).then_some(Judgement::Praised),
    };
    let mut reasons = reasons(game, judged, &words, slip.as_ref());
    // What the story or the judgement promises comes first.
    let is_promised = |kind| match moment.map(|moment| moment.kind) {
        Some(MomentKind::Threat) => kind == FindingKind::BuildsLine,
        Some(_) => false,
        None => matches!(kind, FindingKind::OnlyWin | FindingKind::OnlyDraw | FindingKind::Trap),
    };
    if let Some(index) = reasons.iter().position(|reason| is_promised(reason.kind)) {
        reasons[..=index].rotate_right(1);
    }
    let ahead = match judged.after.into() {
        Outcome::Win => Some(judged.player),
        Outcome::Draw => None,
        Outcome::Loss => Some(judged.player.opponent()),
    };
    GradedMove {
        ply: words.ply,
        played: PlayedMove { cell: words.cell, column: words.column, player: judged.player },
        verdict: words.verdict,
        ahead,
        chances: judged.chances.percent(),
        judgement,
        soundness: soundness(review, winner, judged),
        slip,
        reasons,
    }
}

fn soundness(review: &Review, winner: Option<Player>, judged: &ReviewedMove) -> Soundness {
    let lost = Outcome::Loss == judged.after.into() && winner == Some(judged.player.opponent());
    match judged.mistake {
        None => Soundness::Sound,
        Some(_) if review.decided_at != Some(judged.ply) => Soundness::Mistake,
        Some(_) if lost => Soundness::Losing,
        Some(_) => Soundness::Deciding,
    }
}

fn reasons(
    game: &Game,
    judged: &ReviewedMove,
    words: &MoveReport,
    slip: Option<&Slip>,
) -> Vec<Reason> {
    let game = game.truncated(judged.ply);
    let mut reasons: Vec<Reason> = Vec::new();
    for (finding, words) in judged.findings.iter().zip(&words.findings) {
        let reason = Reason::of_last_move(&game, finding, words);
        match (reason.kind, reasons.last_mut()) {
            // Best play up to a reason takes its place.
            (FindingKind::BestPlay, _) => {}
            (FindingKind::OverlookedLine, Some(slip)) => {
                slip.text = format!("{} {}", slip.text, reason.text);
                slip.lesson = reason.lesson.or(slip.lesson);
                slip.board.scene.lines.extend(reason.board.scene.lines);
            }
            _ => reasons.push(reason),
        }
    }
    let playable = game.truncated(judged.ply - 1).position().playable();
    let is_answer = |cell: &Cell| slip.is_some_and(|slip| slip.answer == cell.column().number());
    if let Some(better) = playable.iter().find(is_answer) {
        reasons.iter_mut().for_each(|reason| reason.board.scene.better(better));
    }
    reasons
}
