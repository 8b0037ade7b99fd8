//! The story of a game in words.

use samok_coach::{Finding, Moment, MomentKind, Review, ReviewedMove};
use samok_rules::{Game, Line};
use samok_solver::Outcome;

use super::{FindingReport, MomentReport, MoveReport, TurningPointReport};
use crate::Language;
use crate::finding::Phrase;

/// `moves` are the review's, in words.
pub(super) fn turning_point(review: &Review, moves: &[MoveReport]) -> Option<TurningPointReport> {
    let turn = review.turning_point.as_ref()?;
    Some(TurningPointReport {
        ply: turn.ply as u8,
        better: turn.better.iter().map(|column| column.number()).collect(),
        findings: shown(MomentKind::TurningPoint, review.at(turn.ply)?, moves),
    })
}

pub(super) fn moments(
    game: &Game,
    review: &Review,
    moves: &[MoveReport],
    language: Language,
) -> Vec<MomentReport> {
    let report = |&Moment { ply, kind, .. }: &Moment| {
        let judged = review.at(ply)?;
        Some(MomentReport {
            ply: ply as u8,
            kind: kind.name().to_owned(),
            text: sentence(game, review, kind, judged, language)?,
            findings: shown(kind, judged, moves),
        })
    };
    review.story.iter().filter_map(report).collect()
}

pub(super) fn footnote(review: &Review, language: Language) -> Option<String> {
    let is_told = |ply| review.story.iter().any(|moment| moment.ply == ply);
    let mistakes = review.moves.iter().filter(|judged| judged.mistake.is_some());
    let theory = mistakes.filter(|judged| judged.is_theory() && !is_told(judged.ply));
    let plies: Vec<_> = theory.map(|judged| judged.ply.to_string()).collect();
    let phrase = Phrase::new(language).with("plies", plies.join(", ")).with("count", plies.len());
    (!plies.is_empty()).then(|| phrase.say("footnote"))
}

fn shown(kind: MomentKind, judged: &ReviewedMove, moves: &[MoveReport]) -> Vec<FindingReport> {
    let words = moves.iter().filter(|words| usize::from(words.ply) == judged.ply);
    let worded = judged.findings.iter().zip(words.flat_map(|words| &words.findings));
    worded.filter(|(finding, _)| kind.shows(finding)).map(|(_, words)| words.clone()).collect()
}

fn sentence(
    game: &Game,
    review: &Review,
    kind: MomentKind,
    judged: &ReviewedMove,
    language: Language,
) -> Option<String> {
    let ReviewedMove { ply, player, cell, .. } = *judged;
    let phrase = Phrase::new(language).about(player).with("ply", ply).cell("cell", cell);
    let id = format!("moment-{}", kind.name());
    Some(match kind {
        MomentKind::TurningPoint => {
            let best = *review.turning_point.as_ref()?.better.first()?;
            let better = game.truncated(ply - 1).position().landing(best).ok()?;
            let id = if judged.is_theory() { "moment-theory" } else { &id };
            phrase.cell("better", better).say(id)
        }
        MomentKind::LastChance
            if review.decided_at != Some(ply) || judged.after != Outcome::Loss =>
        {
            phrase.say("moment-another-chance")
        }
        MomentKind::Threat => {
            let line = judged
                .findings
                .iter()
                .filter(|it| kind.shows(it))
                .flat_map(Finding::lines)
                .next()?;
            phrase.direction(line.direction()).say(&id)
        }
        MomentKind::Finish => {
            // Of two fours, this is the one whose building the story told.
            let built = review.moves.iter().flat_map(|earlier| &earlier.findings);
            let built = built.filter(|it| MomentKind::Threat.shows(it)).flat_map(Finding::lines);
            let line = built.chain(Line::within(game.position().stones(player))).next()?;
            phrase.direction(line.direction()).say(&id)
        }
        MomentKind::Plan if review.turning_point.is_none() => phrase.say("moment-plan-flawless"),
        MomentKind::Plan | MomentKind::LastChance => phrase.say(&id),
        _ => unreachable!("{} has no words", kind.name()),
    })
}
