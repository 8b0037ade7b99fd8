//! A game with each move graded, and a move that a learner tries in its place.

use samok_coach::{Finding, FindingKind, Lesson, Mark, MarkKind, Mistake, Review, ReviewedMove};
use samok_rules::{Game, GameEnd, Move, Player};
use samok_solver::{Query, Score, Stopped};
use samok_text::Language;
use samok_text::report::{self, FindingReport, GameReport, MoveReport};

use crate::analysis::{Outcome, explanation};
use crate::drill::{Goal, Question};
use crate::game::{End, GameStatus, GameView, PlayedMove, Side};

views! {
    /// A game, reviewed.
    pub struct ReviewView {
        pub game: String,
        pub status: GameStatus,
        pub end: Option<End>,
        /// How it ended and the move that decided it, in a sentence or two.
        pub summary: String,
        /// The ply of the last move that changed the result, if one did.
        pub decided_at: Option<u8>,
        pub moves: Vec<GradedMove>,
        /// What each player can take from it, the loser first.
        pub takeaways: Vec<Takeaway>,
    }

    /// How bad a move that changed the result was.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Judgement {
        /// The last mistake, by a player who went on to lose from it.
        Losing,
        /// The last mistake of a game that was drawn, is not over, or was won by its maker.
        Deciding,
        /// An earlier one.
        Mistake,
    }

    /// One move of a reviewed game.
    pub struct GradedMove {
        pub ply: u8,
        pub played: PlayedMove,
        /// What it did to the result, in a few words.
        pub verdict: String,
        /// Who wins with best play after it, and how soon: from 0 for a draw to 18.
        pub ahead: Option<Side>,
        pub margin: u8,
        /// None if it kept the result.
        pub slip: Option<Slip>,
        /// The main one first. There may be none.
        pub reasons: Vec<Reason>,
    }

    /// A move that changed the result.
    pub struct Slip {
        pub judgement: Judgement,
        /// The position before it, to try again.
        pub question: Question,
        /// A best move there.
        pub answer: u8,
        /// The most specific lesson behind it.
        pub lesson: Option<Lesson>,
    }

    /// A sentence or two, with the board that shows them.
    pub struct Reason {
        pub text: String,
        pub lesson: Option<Lesson>,
        pub board: GameView,
    }

    /// The one thing for a player to practise.
    pub struct Takeaway {
        pub player: Side,
        pub text: String,
        pub lesson: Option<Lesson>,
        /// The player made a mistake, so there is something to drill.
        pub erred: bool,
    }

    /// The judgement of a move that a learner tried.
    pub struct TriedMove {
        pub column: u8,
        pub outcome: Outcome,
        /// No other column has a better result.
        pub kept: bool,
        pub reason: Reason,
    }

    /// The common mistakes of one game, in the order that they were made.
    pub struct Mistakes {
        pub made: Vec<MadeMistake>,
    }

    /// One of them.
    pub struct MadeMistake {
        pub player: Side,
        pub mistake: Mistake,
    }
}

/// The coach's review, as types and in words. The two lists of moves run side by side.
pub fn reviewed(
    query: &Query,
    game: &Game,
    language: Language,
) -> Result<(Review, GameReport), Stopped> {
    let review = samok_coach::review(query, game)?;
    let report = report::game(game, &review, language);
    Ok((review, report))
}

/// The review as its page shows it. `end` is for a game that ended away from the board.
pub fn review(
    query: &Query,
    game: &Game,
    end: Option<GameEnd>,
    language: Language,
) -> Result<ReviewView, Stopped> {
    let end = GameEnd::on_board(game.position()).or(end);
    let winner = end.and_then(GameEnd::winner);
    let (review, report) = reviewed(query, game, language)?;
    let mut moves = Vec::new();
    for ((played, judged), words) in game.moves().zip(&review.moves).zip(report.moves) {
        let slip = match judgement(judged, review.decided_at, winner) {
            Some(judgement) => slip(query, game, judged, judgement)?,
            None => None,
        };
        moves.push(graded(game, played, judged, words, slip));
    }
    let takeaway = |(player, words): (Player, report::PlayerReport)| Takeaway {
        player: player.into(),
        text: words.practise.text,
        lesson: review.practise[player].and_then(|practice| practice.lesson),
        erred: review.practise[player].is_some(),
    };
    let mut takeaways: Vec<_> = Player::ALL.into_iter().zip(report.players).map(takeaway).collect();
    if winner == Some(Player::One) {
        takeaways.reverse();
    }
    Ok(ReviewView {
        game: report.game,
        status: end.map_or(game.status(), GameEnd::status).into(),
        end: end.map(End::from),
        summary: report::summary(end, &review, language),
        decided_at: report.decided_at,
        moves,
        takeaways,
    })
}

/// The mistakes that the guide has a lesson on.
pub fn mistakes(query: &Query, game: &Game) -> Result<Mistakes, Stopped> {
    let made = |judged: ReviewedMove| {
        let mistake = judged.mistake.filter(|&mistake| mistake != Mistake::Other)?;
        Some(MadeMistake { player: judged.player.into(), mistake })
    };
    let moves = samok_coach::review(query, game)?.moves;
    Ok(Mistakes { made: moves.into_iter().filter_map(made).collect() })
}

/// Judges the last move of a game, unless it has none.
pub fn try_move(
    query: &Query,
    game: &Game,
    language: Language,
) -> Result<Option<TriedMove>, Stopped> {
    let Some(played) = game.moves().last() else { return Ok(None) };
    let (explanation, report) = explanation(query, &game.truncated(played.ply - 1), language)?;
    let mut columns = explanation.columns.iter().zip(&report.columns);
    let (tried, words) =
        columns.find(|(it, _)| it.column == played.cell.column()).expect("the move was legal");
    let kept = explanation.score.map(Score::outcome) == Some(tried.score.outcome());
    let mut reason = reason(game, played, &tried.findings[..1], &words.findings[..1]);
    // Where the coach has no line to draw, the opponent's best answer is the refutation.
    let is_bare = tried.findings[0].marks(played.before).iter().all(|it| it.cell == played.cell);
    if !kept
        && is_bare
        && let Some(answer) = query.columns(played.after)?.best().next()
        && let Ok(cell) = played.after.landing(answer)
    {
        reason.board.scene.mark(Mark::new(cell, MarkKind::Ghost, game.status().turn()));
    }
    let outcome = tried.score.outcome().into();
    Ok(Some(TriedMove { column: words.column, outcome, kept, reason }))
}

fn judgement(
    judged: &ReviewedMove,
    decided_at: Option<usize>,
    winner: Option<Player>,
) -> Option<Judgement> {
    let lost = Outcome::Loss == judged.after.into() && winner == Some(judged.player.opponent());
    judged.mistake.map(|_| match (decided_at == Some(judged.ply), lost) {
        (true, true) => Judgement::Losing,
        (true, false) => Judgement::Deciding,
        (false, _) => Judgement::Mistake,
    })
}

fn slip(
    query: &Query,
    game: &Game,
    judged: &ReviewedMove,
    judgement: Judgement,
) -> Result<Option<Slip>, Stopped> {
    let before = game.truncated(judged.ply - 1);
    let goal = match judged.before.into() {
        Outcome::Win => Goal::Win,
        Outcome::Draw => Goal::Draw,
        Outcome::Loss => return Ok(None),
    };
    let question = Question {
        moves: before.to_string(),
        goal: Some(goal),
        accepted: judged.better.iter().map(|column| column.number()).collect(),
        puzzle: None,
    };
    let lesson = judged.findings.iter().rev().find_map(Finding::lesson);
    let answer = query.columns(before.position())?.best().next();
    Ok(answer.map(|answer| Slip { judgement, question, answer: answer.number(), lesson }))
}

fn graded(
    game: &Game,
    played: Move,
    judged: &ReviewedMove,
    words: MoveReport,
    slip: Option<Slip>,
) -> GradedMove {
    // The overlooked line belongs to the first finding. Every other finding stands by itself.
    let findings = &judged.findings;
    let has_line = findings.get(1).is_some_and(|it| it.typed_kind() == FindingKind::OverlookedLine);
    let first = findings.len().min(1 + usize::from(has_line));
    let parts = (first > 0).then_some(0..first).into_iter();
    let parts = parts.chain((first..findings.len()).map(|index| index..index + 1));
    let reason = |part: std::ops::Range<usize>| {
        reason(game, played, &findings[part.clone()], &words.findings[part])
    };
    let ahead = match judged.after.into() {
        Outcome::Win => Some(judged.player),
        Outcome::Draw => None,
        Outcome::Loss => Some(judged.player.opponent()),
    };
    GradedMove {
        ply: words.ply,
        played: played.into(),
        ahead: ahead.map(Side::from),
        margin: judged.score.value().unsigned_abs(),
        slip,
        reasons: parts.map(reason).collect(),
        verdict: words.verdict,
    }
}

/// Findings about a move of `game`, told and drawn together.
fn reason(game: &Game, played: Move, findings: &[Finding], words: &[FindingReport]) -> Reason {
    let mut marks: Vec<Mark> = Vec::new();
    for mark in findings.iter().flat_map(|finding| finding.marks(played.before)) {
        if marks.iter().all(|earlier| earlier.cell != mark.cell) {
            marks.push(mark);
        }
    }
    // What could have happened instead needs the board without the move.
    let board = if let [Finding::MissedChance(_), ..] = findings {
        GameView::marked(&game.truncated(played.ply - 1), marks)
    } else {
        let marks = marks.into_iter().map(|mark| after_move(mark, played));
        GameView::marked(&game.truncated(played.ply), marks)
    };
    Reason {
        text: words.iter().map(|words| words.text.as_str()).collect::<Vec<_>>().join(" "),
        lesson: findings.iter().rev().find_map(Finding::lesson),
        board,
    }
}

/// The coach marks the position before a move. This is the same mark once the stone is there.
fn after_move(mut mark: Mark, played: Move) -> Mark {
    if mark.cell == played.cell {
        (mark.kind, mark.player) = (MarkKind::Focus, None);
    } else if Some(mark.cell) == played.cell.above() && mark.kind == MarkKind::Waiting {
        mark.kind = MarkKind::Threat;
    }
    mark
}
