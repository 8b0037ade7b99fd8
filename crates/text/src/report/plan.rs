//! The report of a position's plan.

use samok_coach::{Finding, Found, Planned};
use samok_rules::{Column, Game};

use super::{FoundPlan, PlanReport};
use crate::Language;
use crate::say::{self, Setting, names};

/// Words what a planner found for the position that `game` has reached.
pub fn plan(game: &Game, found: Found, language: Language) -> PlanReport {
    let text = match found {
        Found::Plan(plan) => {
            let finding = Finding::Planned(Planned { plan, played: None, is_missed: false });
            say::finding(&finding, Setting::new(game, language))
        }
        _ if game.status().is_over() => say::position(game.position(), None, language),
        Found::Impossible => language.text("coach-plan-impossible"),
        Found::Unknown => language.text("coach-plan-unknown"),
    };
    let plan = found.plan().map(|plan| FoundPlan {
        player: plan.player,
        goal: plan.goal,
        first: plan.first.map(Column::number),
        take: names(plan.marks.take()),
        avoid: names(plan.marks.avoid()),
    });
    PlanReport { moves: game.to_string(), status: game.status(), plan, text }
}
