//! Checks the turning point and the story of a review, whose moves have passed.

use anyhow::{Context, Result, ensure};
use samok_coach::{Finding, MomentKind, Review, ReviewedMove};
use samok_rules::{Game, Move};
use samok_solver::{Outcome, Solver};

use crate::claims::Subject;

pub(crate) fn check(solver: &Solver, game: &Game, review: &Review) -> Result<()> {
    let Some(winner) = game.status().winner() else {
        ensure!(review.turning_point.is_none() && review.story.is_empty());
        return Ok(());
    };
    let at = |ply: usize| -> Result<(Move, &ReviewedMove)> {
        game.moves()
            .zip(&review.moves)
            .find(|(played, _)| played.ply == ply)
            .context("no such move")
    };
    let is_slip = |judged: &ReviewedMove| judged.player != winner && judged.is_slip();
    ensure!(review.turning_point.is_some() == review.moves.iter().any(is_slip));
    if let Some(turn) = &review.turning_point {
        let (played, judged) = at(turn.ply)?;
        let subject = Subject::new(solver, played.before);
        let is_sound = |&cell: &_| subject.with_move(cell).is_ok_and(|other| !other.is_slip());
        let mut better = turn.better.clone();
        better.sort();
        ensure!(
            is_slip(judged)
                && subject.grid.moves().filter(is_sound).map(|it| it.column()).eq(better)
        );
    }

    ensure!(
        (2..=4).contains(&review.story.len()) && review.story.is_sorted_by(|a, b| a.ply < b.ply)
    );
    let told = review.story.iter().find(|moment| moment.kind == MomentKind::TurningPoint);
    ensure!(told.map(|moment| moment.ply) == review.turning_point.as_ref().map(|turn| turn.ply));
    for moment in &review.story {
        let (played, judged) = at(moment.ply)?;
        let has_won = |finding: &Finding| {
            let is_four = |line: &samok_rules::Line| {
                (line.cells() - game.position().stones(winner)).is_empty()
            };
            matches!(finding, Finding::BuildsLine { line, .. } if is_four(line))
        };
        let fits = match moment.kind {
            MomentKind::Threat => judged.findings.iter().any(has_won),
            MomentKind::Plan => {
                judged.player == winner && judged.after == Outcome::Win && judged.has_reason()
            }
            MomentKind::TurningPoint | MomentKind::LastChance => is_slip(judged),
            MomentKind::Finish => played.after.status().is_over(),
        };
        ensure!(fits, "{moment:?}");
    }
    Ok(())
}
