//! `samok strategy`: Player 1's whole win, one entry a line.

use samok_learn::openings::{Entry, Repertoire};
use samok_rules::Player;
use samok_text::Language;
use samok_views::game::names;
use serde::Serialize;

use crate::failure::Failure;
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    moves: String,
    column: u8,
    plan: Option<ListedPlan>,
}

#[derive(Serialize)]
struct ListedPlan {
    take: Vec<String>,
    avoid: Vec<String>,
}

impl Listed {
    fn new(entry: &Entry) -> Self {
        let plan = entry.marks().map(|marks| ListedPlan {
            take: marks.take().map(|cell| cell.to_string()).collect(),
            avoid: names(marks.avoid()),
        });
        let column = entry.answer().cell.column().number();
        Self { moves: entry.question().to_string(), column, plan }
    }

    fn plain(&self, language: Language) -> String {
        let Self { moves, column, plan } = self;
        let mut parts = vec![language.format("cli-strategy-play", &[("column", (*column).into())])];
        if let Some(ListedPlan { take, avoid }) = plan {
            parts.push(language.text("cli-strategy-routine"));
            for (name, cells) in [("cli-strategy-take", take), ("cli-strategy-avoid", avoid)] {
                if !cells.is_empty() {
                    parts.push(language.format(name, &[("cells", cells.join(" ").into())]));
                }
            }
        }
        let moves = if moves.is_empty() { "start" } else { moves };
        format!("{moves} {}", parts.join(", "))
    }
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    Repertoire::shipped(Player::One).entries().iter().map(Listed::new).try_for_each(|listed| {
        let line = if options.json { terminal::json(&listed) } else { listed.plain(language) };
        terminal::print(&line, language)
    })
}
