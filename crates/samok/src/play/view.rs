//! The table as lines of text.

use crossterm::style::{Color, Stylize};
use samok_rules::{Cell, Column, Player, Row, Status};
use samok_text::Language;

use super::table::{Refusal, Table};
use crate::diagram::{self, stone};

pub(super) fn lines(table: &Table, language: Language) -> Vec<String> {
    let across = |draw: &dyn Fn(Column) -> String| Column::ALL.map(draw).concat();
    let mut lines = vec![title(table, language).bold().to_string(), String::new()];
    lines.push(format!(" {}", across(&|column| pointer(table, column))));
    for row in Row::ALL.into_iter().rev() {
        lines.push(format!("|{}|", across(&|column| cell(table, Cell::new(column, row)))));
    }
    lines.extend([
        format!(" {}", across(&|column| format!(" {column} "))),
        String::new(),
        status(table, language).bold().to_string(),
        notice(table, language),
        language.text("cli-play-keys"),
    ]);
    lines
}

fn title(table: &Table, language: Language) -> String {
    let Some(opponent) = table.opponent else {
        return language.text("cli-play-for-two");
    };
    let (level, seed) = (opponent.level.number().into(), opponent.seed.to_string().into());
    language.format("cli-play-against", &[("level", level), ("seed", seed)])
}

/// The person at the keys, if it is their turn.
fn chooser(table: &Table) -> Option<Player> {
    table.game.status().turn().filter(|_| table.thinker().is_none())
}

fn pointer(table: &Table, column: Column) -> String {
    match chooser(table).filter(|_| column == table.chosen) {
        Some(player) => format!(" {} ", stone(player)).with(colour(player)).bold().to_string(),
        None => "   ".to_owned(),
    }
}

fn cell(table: &Table, cell: Cell) -> String {
    let position = table.game.position();
    let text = diagram::cell(&table.game, cell);
    match (position.stone_at(cell), chooser(table)) {
        (Some(owner), _) => text.with(colour(owner)).bold().to_string(),
        (_, Some(player)) if position.landing(table.chosen) == Ok(cell) => {
            " _ ".with(colour(player)).to_string()
        }
        _ => text,
    }
}

fn colour(player: Player) -> Color {
    match player {
        Player::One => Color::Red,
        // The bright yellow cannot be read on a light background.
        Player::Two => Color::DarkYellow,
    }
}

fn status(table: &Table, language: Language) -> String {
    let (player, [for_two, person, computer]) = match table.game.status() {
        Status::Turn(player) => {
            (player, ["cli-show-turn", "cli-play-your-turn", "cli-play-thinking"])
        }
        Status::Won(player) => (player, ["cli-show-won", "cli-play-you-won", "cli-play-you-lost"]),
        Status::Draw => return language.text("cli-show-draw"),
    };
    let id = match table.opponent {
        None => for_two,
        Some(opponent) if opponent.side == player => computer,
        Some(_) => person,
    };
    diagram::about_player(id, &table.game, player, language)
}

fn notice(table: &Table, language: Language) -> String {
    match table.refusal {
        Some(Refusal::Full) => {
            language.format("board-full", &[("column", table.chosen.number().into())])
        }
        Some(Refusal::Repeat) => language.text("cli-play-repeat"),
        None if table.game.status().is_over() => {
            language.format("cli-play-review", &[("moves", table.game.to_string().into())])
        }
        None => String::new(),
    }
}
