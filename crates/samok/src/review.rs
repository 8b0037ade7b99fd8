//! `samok review`: a game, move by move.

use samok_text::Language;
use samok_text::report::{GameReport, MoveReport};

use crate::answers::Answer;
use crate::diagram;
use crate::explain::{Options, Reported, bullets};
use crate::failure::Failure;

pub(crate) fn run(options: Options, language: Language) -> Result<(), Failure> {
    options.engine.for_each(options.inputs, language, |game, query| {
        let (_, report) = samok_views::review::reviewed(query, game, language)?;
        Ok(Reported { report, game: game.clone() })
    })
}

impl Answer for Reported<GameReport> {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        let GameReport { summary, decided_at, moves, players, .. } = &self.report;
        let mut lines = vec![diagram::with_key(&self.game, language), summary.clone()];
        let heading = |id| format!("\n{}", language.text(id));
        if let Some(deciding) = moves.iter().find(|played| Some(played.ply) == *decided_at) {
            let before = self.game.truncated(usize::from(deciding.ply) - 1);
            lines.extend([heading("cli-review-deciding"), diagram::with_key(&before, language)]);
            lines.extend(annotated(deciding, language));
        }
        if !moves.is_empty() {
            lines.push(heading("cli-review-moves"));
            lines.extend(moves.iter().flat_map(|played| annotated(played, language)));
            lines.push(heading("cli-review-practise"));
            for (number, player) in (1..).zip(players) {
                lines.push(format!("{}: {}", colour(number, language), player.practise.text));
            }
        }
        lines.join("\n")
    }
}

fn annotated(played: &MoveReport, language: Language) -> Vec<String> {
    let MoveReport { ply, player, cell, verdict, better, findings, .. } = played;
    let mut lines = vec![format!("{ply:>2}. {} {cell}: {verdict}", colour(*player, language))];
    lines.extend(bullets(findings).iter().map(|line| format!("  {line}")));
    if !better.is_empty() {
        let columns: Vec<_> = better.iter().map(u8::to_string).collect();
        let arguments = [("columns", columns.join(", ").into()), ("count", better.len().into())];
        lines.push(format!("    - {}", language.format("cli-review-better", &arguments)));
    }
    lines
}

fn colour(player: u8, language: Language) -> String {
    language.text(&format!("coach-colour-{player}"))
}
