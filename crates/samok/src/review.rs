//! `samok review`: a game, move by move.

use samok_rules::Player;
use samok_text::Language;
use samok_text::report::{GameReport, MoveReport};
use samok_views::review::Played;

use crate::answers::Answer;
use crate::diagram;
use crate::explain::{Options, Reported, bullets};
use crate::failure::Failure;
use crate::input::Given;

pub(crate) fn run(options: Options, language: Language) -> Result<(), Failure> {
    options.coach(language, move |given @ Given { game, setup }, query, coach| {
        if given.is_board() {
            return Err(language.text("cli-review-board").into());
        }
        let played = Played { game: game.clone(), start: *setup, end: None };
        Ok(played.report(query, coach, language)?)
    })
}

impl Answer for Reported<GameReport> {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        let GameReport { summary, moves, players, turning_point, story, footnote, .. } =
            &self.report;
        let mut lines = vec![diagram::with_key(&self.given, &[], language), summary.clone()];
        let heading = |id| format!("\n{}", language.text(id));
        if !story.is_empty() {
            lines.push(heading("cli-review-story"));
        }
        for moment in story {
            let before = usize::from(moment.ply) - 1;
            lines.push(moment.text.clone());
            if turning_point.as_ref().is_some_and(|turn| turn.ply == moment.ply) {
                let earlier = Given { game: self.given.game.truncated(before), ..self.given };
                lines.push(diagram::with_key(&earlier, &[], language));
            }
            lines.extend(bullets(&moment.findings, before));
        }
        lines.extend(footnote.iter().map(|footnote| format!("\n{footnote}")));
        if !moves.is_empty() {
            lines.push(heading("cli-review-moves"));
            lines.extend(moves.iter().flat_map(|played| annotated(played, language)));
            lines.push(heading("cli-review-practise"));
            for (player, said) in Player::ALL.into_iter().zip(players) {
                let accuracy =
                    language.format("cli-review-accuracy", &[("accuracy", said.accuracy.into())]);
                lines.push(format!(
                    "{}: {} {accuracy}",
                    colour(player, language),
                    said.practise.text
                ));
            }
        }
        lines.join("\n")
    }

    fn shows_moves(&self) -> bool {
        true
    }
}

fn annotated(played: &MoveReport, language: Language) -> Vec<String> {
    let MoveReport { ply, player, cell, verdict, better, findings, .. } = played;
    let mut lines = vec![format!("{ply:>2}. {} {cell}: {verdict}", colour(*player, language))];
    lines.extend(bullets(findings, usize::from(*ply) - 1).iter().map(|line| format!("  {line}")));
    if !better.is_empty() {
        let columns: Vec<_> = better.iter().map(u8::to_string).collect();
        let arguments = [("columns", columns.join(", ").into()), ("count", better.len().into())];
        lines.push(format!("    - {}", language.format("cli-review-better", &arguments)));
    }
    lines
}

fn colour(player: Player, language: Language) -> String {
    language.text(&format!("coach-colour-{player}"))
}
