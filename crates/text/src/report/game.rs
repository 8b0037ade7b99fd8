//! The report of a game.

use samok_coach::{Lesson, Mistake, Review, ReviewedMove};
use samok_rules::{Game, GameEnd, Player, Status};

use super::{GameReport, MistakeCounts, MoveReport, PlayerReport, PractiseReport, story};
use crate::Language;
use crate::finding::{Phrase, Setting};

/// Words the review of `game`.
pub fn game(game: &Game, review: &Review, language: Language) -> GameReport {
    let worded = |judged: &ReviewedMove| {
        one_move(game, judged, judged.ply.checked_sub(2).and_then(|ply| review.at(ply)), language)
    };
    let moves: Vec<_> = review.moves.iter().map(worded).collect();
    GameReport {
        game: game.to_string(),
        status: game.status().to_string(),
        summary: summary(GameEnd::on_board(game.position()), review, language),
        decided_at: review.decided_at.map(|ply| ply as u8),
        players: Player::ALL.map(|player| one_player(player, review, language)),
        turning_point: story::turning_point(review, &moves),
        story: story::moments(game, review, &moves, language),
        footnote: story::footnote(review, language),
        moves,
    }
}

/// Words one move of `game` by itself.
pub fn reviewed_move(game: &Game, judged: &ReviewedMove, language: Language) -> MoveReport {
    one_move(game, judged, None, language)
}

/// How a reviewed game ended, if it has, and the move that it turned on, in a sentence or two.
///
/// [`game`] knows only what the board shows. With `end` this also tells of a resignation, a loss on time or a host's decision.
pub fn summary(end: Option<GameEnd>, review: &Review, language: Language) -> String {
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
    let id = if turn.is_some_and(ReviewedMove::is_theory) { "game-theory" } else { "game-turn" };
    let turn = turn.map(|turn| of_move(turn).say(id));
    let awarded = |winner, id| {
        phrase().about(winner).with("standing", turn.clone().unwrap_or_else(standing)).say(id)
    };
    match end {
        None => phrase().with("standing", standing()).say("game-open"),
        Some(GameEnd::FullBoard) => match deciding {
            Some(deciding) => of_move(deciding).say("game-over-after-draw"),
            None => phrase().say("game-drawn-flawless"),
        },
        Some(GameEnd::Four { winner }) => match turn.clone() {
            Some(turn) => phrase().about(winner).with("turn", turn).say("game-won"),
            None => phrase().about(winner).say("game-won-flawless"),
        },
        Some(GameEnd::Resignation { winner }) => awarded(winner, "game-resigned"),
        Some(GameEnd::Time { winner }) => awarded(winner, "game-timed-out"),
        Some(GameEnd::Decision { winner: Some(winner) }) => awarded(winner, "game-decided"),
        Some(GameEnd::Decision { winner: None }) => {
            phrase().with("standing", standing()).say("game-decided-draw")
        }
    }
}

/// `earlier` is the same player's move before.
fn one_move(
    game: &Game,
    judged: &ReviewedMove,
    earlier: Option<&ReviewedMove>,
    language: Language,
) -> MoveReport {
    let (before, after) = (judged.before.name(), judged.after.name());
    let verdict = match game.truncated(judged.ply).status() {
        Status::Won(_) => "move-wins".to_owned(),
        Status::Draw => "move-draws".to_owned(),
        Status::Turn(_) if before == after && judged.is_slip() => "move-hastens".to_owned(),
        Status::Turn(_) => format!("move-{before}-{after}"),
    };
    let game = &game.truncated(judged.ply - 1);
    let score = if judged.player == Player::One { judged.score } else { -judged.score };
    MoveReport {
        ply: judged.ply as u8,
        player: judged.player.number(),
        column: judged.cell.column().number(),
        cell: judged.cell.to_string(),
        before: before.to_owned(),
        after: after.to_owned(),
        score: score.value(),
        verdict: Phrase::new(language).say(&verdict),
        better: judged.better.iter().map(|column| column.number()).collect(),
        findings: Setting { language, game, judged: Some(judged), earlier }
            .report(&judged.findings),
        chances: judged.chances.into(),
    }
}

fn one_player(player: Player, review: &Review, language: Language) -> PlayerReport {
    let phrase = Phrase::new(language);
    let practice = review.takeaway(player);
    let lesson = practice.and_then(|practice| practice.lesson).map(Lesson::anchor);
    let text = match practice {
        Some(practice) => {
            let advice = phrase.say(&format!("practise-{}", lesson.unwrap_or("other")));
            let is_own = review.at(practice.ply).is_some_and(|judged| judged.player == player);
            let id = if is_own { "practise" } else { "practise-plan" };
            phrase.with("advice", advice).with("ply", practice.ply).say(id)
        }
        None if review.practise[player].is_some() => phrase.say("practise-only-theory"),
        None => phrase.say("practise-nothing"),
    };
    let count = |mistake| review.count(player, mistake) as u8;
    PlayerReport {
        practise: PractiseReport { lesson: lesson.map(str::to_owned), text },
        mistakes: MistakeCounts {
            late_block: count(Mistake::LateBlock),
            playing_under: count(Mistake::PlayingUnder),
            missed_diagonal: count(Mistake::MissedDiagonal),
            missed_win: count(Mistake::MissedWin),
            other: count(Mistake::Other),
        },
        accuracy: review.accuracy(player),
    }
}
