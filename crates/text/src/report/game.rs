//! The report of a game.

use samok_coach::{Lesson, Mistake, Review, ReviewedMove};
use samok_rules::{Game, GameEnd, Move, Player, Status};

use super::{GameReport, MistakeCounts, MoveReport, PlayerReport, PractiseReport};
use crate::Language;
use crate::finding::{Phrase, Setting};

/// Words the review of `game`.
pub fn game(game: &Game, review: &Review, language: Language) -> GameReport {
    let moves = game.moves().zip(&review.moves);
    GameReport {
        game: game.to_string(),
        status: game.status().to_string(),
        summary: summary(GameEnd::on_board(game.position()), review, language),
        decided_at: review.decided_at.map(|ply| ply as u8),
        moves: moves.map(|(played, judged)| one_move(played, judged, language)).collect(),
        players: Player::ALL.map(|player| one_player(player, review, language)),
    }
}

/// How a reviewed game ended, if it has, and the move that decided it, in a sentence or two.
///
/// [`game`] knows only what the board shows. With `end` this also tells of a resignation.
pub fn summary(end: Option<GameEnd>, review: &Review, language: Language) -> String {
    let phrase = Phrase::new(language);
    let deciding = |state: &str| {
        let phrase = Phrase::new(language);
        match review.moves.iter().find(|judged| Some(judged.ply) == review.decided_at) {
            // Nothing changed the result after this move, so a finished game ended as it left it.
            Some(deciding) => phrase
                .about(deciding.player)
                .with("ply", deciding.ply)
                .cell("cell", deciding.cell)
                .say(&format!("game-{state}-after-{}", deciding.after.name())),
            // Without a mistake the first player wins.
            None => phrase.about(Player::One).say(&format!("game-{state}-flawless")),
        }
    };
    match end {
        None => phrase.with("standing", deciding("standing")).say("game-open"),
        Some(GameEnd::Four { .. } | GameEnd::FullBoard) => deciding("over"),
        Some(GameEnd::Resignation { winner }) => {
            phrase.about(winner).with("standing", deciding("standing")).say("game-resigned")
        }
        Some(end) => unreachable!("{} has no words", end.name()),
    }
}

fn one_move(played: Move, judged: &ReviewedMove, language: Language) -> MoveReport {
    let (before, after) = (judged.before.name(), judged.after.name());
    let kept = (before == after).then_some(judged.after);
    let verdict = match played.after.status() {
        Status::Won(_) => "move-wins".to_owned(),
        Status::Draw => "move-draws".to_owned(),
        Status::Turn(_) => format!("move-{before}-{after}"),
    };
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
        findings: Setting { language, board: played.before, kept }.report(&judged.findings),
    }
}

fn one_player(player: Player, review: &Review, language: Language) -> PlayerReport {
    let phrase = Phrase::new(language);
    let practice = review.practise[player];
    let lesson = practice.and_then(|practice| practice.lesson).map(Lesson::anchor);
    let text = match practice {
        Some(practice) => {
            let advice = phrase.say(&format!("practise-{}", lesson.unwrap_or("other")));
            phrase.with("advice", advice).with("ply", practice.ply).say("practise")
        }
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
    }
}
