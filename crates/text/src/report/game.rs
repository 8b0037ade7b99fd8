//! The report of a game.

use samok_coach::{Lesson, MistakeSort, Moment, MomentKind, Review, ReviewedMove, TurningPoint};
use samok_rules::{Game, Player};

use super::finding::findings;
use super::{
    GameReport, MistakeCounts, MomentReport, MoveReport, PlayerReport, PractiseReport,
    TurningPointReport,
};
use crate::Language;
use crate::say::{self, Setting};

/// Words the review of `game`.
pub fn game(game: &Game, review: &Review, language: Language) -> GameReport {
    // A move's findings, or those of them that a moment is about.
    let shown = |judged: &ReviewedMove, moment: Option<MomentKind>| {
        let before = game.truncated(judged.ply - 1);
        let about = judged.findings.iter().filter(|it| moment.is_none_or(|kind| kind.shows(it)));
        findings(about, Setting::new(&before, language).of_move(judged, Some(review)))
    };
    let one_move = |judged: &ReviewedMove| MoveReport {
        ply: judged.ply as u8,
        player: judged.player,
        column: judged.cell.column().number(),
        cell: judged.cell.to_string(),
        before: judged.before,
        after: judged.after,
        score: if judged.player == Player::One { judged.score } else { -judged.score }.value(),
        verdict: say::reviewed_move(game, judged, language),
        better: judged.better.iter().map(|column| column.number()).collect(),
        findings: shown(judged, None),
        chances: judged.chances,
    };
    let turning_point = |turn: &TurningPoint| {
        Some(TurningPointReport {
            ply: turn.ply as u8,
            better: turn.better.iter().map(|column| column.number()).collect(),
            findings: shown(review.at(turn.ply)?, Some(MomentKind::TurningPoint)),
        })
    };
    let moment = |&moment: &Moment| {
        Some(MomentReport {
            ply: moment.ply as u8,
            kind: moment.kind,
            text: say::moment(game, review, moment, language)?,
            findings: shown(review.at(moment.ply)?, Some(moment.kind)),
        })
    };
    GameReport {
        game: game.to_string(),
        status: game.status(),
        summary: say::summary(game.status(), review, language),
        decided_at: review.decided_at.map(|ply| ply as u8),
        moves: review.moves.iter().map(one_move).collect(),
        players: Player::ALL.map(|player| one_player(player, review, language)),
        turning_point: review.turning_point.as_ref().and_then(turning_point),
        story: review.story.iter().filter_map(moment).collect(),
        footnote: say::footnote(review, language),
    }
}

fn one_player(player: Player, review: &Review, language: Language) -> PlayerReport {
    let lesson = review.practise(player).and_then(|practice| practice.lesson).map(Lesson::anchor);
    let count = |sort| review.count(player, sort) as u8;
    PlayerReport {
        practise: PractiseReport { lesson, text: say::practice(review, player, language) },
        mistakes: MistakeCounts {
            late_block: count(MistakeSort::LateBlock),
            playing_under: count(MistakeSort::PlayingUnder),
            missed_diagonal: count(MistakeSort::MissedDiagonal),
            missed_win: count(MistakeSort::MissedWin),
            other: count(MistakeSort::Other),
        },
        accuracy: review.accuracy(player),
    }
}
