//! The story of a game in words.

use samok_coach::{Finding, Lesson, Moment, MomentKind, Review, ReviewedMove};
use samok_rules::{Game, Line, Player, Status};
use samok_solver::Outcome;

use super::Phrase;
use super::tour::already_lost;
use crate::Language;

/// How a reviewed game ended, if it has, and the move that it turned on, in a sentence or two.
pub fn summary(status: Status, review: &Review, language: Language) -> String {
    let phrase = || Phrase::new(language);
    let of_move = |judged: &ReviewedMove| {
        phrase().about(judged.player).with("ply", judged.ply).cell("cell", judged.cell)
    };
    // Nothing changed the result after this move, so the game stands as it left it.
    let deciding = review.decided_at.and_then(|ply| review.at(ply));
    let standing = || match deciding {
        Some(it) => of_move(it).say(&format!("game-standing-after-{}", it.after.name())),
        None => phrase().say("game-standing-flawless"),
    };
    let turn = review.turning_point.as_ref().and_then(|turn| review.at(turn.ply));
    let turn = turn.map(|turn| match turn.before {
        _ if turn.is_theory() => of_move(turn).say("game-theory"),
        Outcome::Win | Outcome::Draw => of_move(turn).say("game-turn"),
        Outcome::Loss => {
            of_move(turn).with("lost", already_lost(review, turn, language)).say("game-turn-lost")
        }
    });
    match status {
        Status::Turn(_) => phrase().with("standing", standing()).say("game-open"),
        Status::Draw => match deciding {
            Some(deciding) => of_move(deciding).say("game-over-after-draw"),
            None => phrase().say("game-drawn-flawless"),
        },
        Status::Won(winner) => match turn {
            Some(turn) => phrase().about(winner).with("turn", turn).say("game-won"),
            None => phrase().about(winner).say("game-won-flawless"),
        },
    }
}

/// A sentence on the opening moves that changed the result only in theory, if any did.
pub fn footnote(review: &Review, language: Language) -> Option<String> {
    let is_told = |ply| review.story.iter().any(|moment| moment.ply == ply);
    let mistakes = review.moves.iter().filter(|judged| judged.mistake.is_some());
    let theory = mistakes.filter(|judged| judged.is_theory() && !is_told(judged.ply));
    let plies: Vec<_> = theory.map(|judged| judged.ply.to_string()).collect();
    let phrase = Phrase::new(language).with("plies", plies.join(", ")).with("count", plies.len());
    (!plies.is_empty()).then(|| phrase.say("footnote"))
}

/// What a player is told to [practise](Review::practise).
pub fn practice(review: &Review, player: Player, language: Language) -> String {
    let phrase = Phrase::new(language);
    let Some(practice) = review.practise(player) else {
        let has_erred = review.moves.iter().any(|it| it.player == player && it.mistake.is_some());
        return phrase.say(if has_erred { "practise-only-theory" } else { "practise-nothing" });
    };
    let advice =
        phrase.say(&format!("practise-{}", practice.lesson.map_or("other", Lesson::anchor)));
    let is_own = review.at(practice.ply).is_some_and(|judged| judged.player == player);
    let id = if is_own { "practise" } else { "practise-plan" };
    phrase.with("advice", advice).with("ply", practice.ply).say(id)
}

/// Why the story stops at a move, unless the moment is not of this review.
pub fn moment(game: &Game, review: &Review, moment: Moment, language: Language) -> Option<String> {
    let (kind, judged) = (moment.kind, review.at(moment.ply)?);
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
    })
}
