//! The steps of the search, and which of them promise most.

use samok_coach::{Found, Marks, Planner};
use samok_rules::Game;
use samok_solver::{Query, Stopped};

use super::estimates::Estimates;
use super::graph::{Defence, Fact, Graph, Planning};
use crate::openings::entries::after;

/// The planner's budgets in turn, each with the share of its tries that find a plan.
const BUDGETS: [(u64, f64); 4] =
    [(3_000_000, 1.0), (20_000_000, 0.4), (120_000_000, 0.2), (700_000_000, 0.1)];

pub(super) struct Job {
    pub(super) defence: usize,
    game: Game,
    /// For a plan. Without one, the job is to list the replies.
    budget: Option<u64>,
}

/// How much a node matters.
#[derive(Clone, Copy, Default)]
struct Interest {
    /// How likely it is to be in the best strategy.
    chance: f64,
    /// The most entries that it could save.
    stake: f64,
}

impl Interest {
    fn raise(&mut self, other: Self) {
        if other.chance > self.chance {
            *self = other;
        }
    }
}

/// The jobs that promise most come last. When `is_closing`, only the best strategy is completed.
pub(super) fn promising(
    graph: &Graph,
    estimates: &Estimates,
    is_closing: bool,
    count: usize,
) -> Vec<Job> {
    let mut jobs = Vec::new();
    for (index, interest) in interests(graph, estimates, is_closing).into_iter().enumerate() {
        let defence = &graph.defences[index];
        if interest.chance == 0.0 || is_closing && defence.is_explored() {
            continue;
        }
        if let Some((budget, yields)) = next_step(graph, defence) {
            let gain = estimates.defences[index].entries.max(1.0).min(interest.stake);
            jobs.push((interest.chance * (gain.sqrt() * yields).sqrt(), index, budget));
        }
    }
    jobs.sort_by(|left, right| left.0.total_cmp(&right.0));
    let job = |(_, defence, budget): (f64, usize, _)| Job {
        defence,
        game: graph.defences[defence].game.clone(),
        budget,
    };
    jobs.drain(jobs.len().saturating_sub(count)..).map(job).collect()
}

/// Each defence's. A move matters as far as the errors of the estimates could make it the best.
fn interests(graph: &Graph, estimates: &Estimates, is_closing: bool) -> Vec<Interest> {
    let mut turns = vec![Interest::default(); graph.turns.len()];
    let mut defences = vec![Interest::default(); graph.defences.len()];
    turns[Graph::START] = Interest { chance: 1.0, stake: f64::MAX };
    for &turn in &estimates.order {
        let best = estimates.defences[estimates.best[turn]];
        for &defence in &graph.turns[turn].moves {
            let (mut interest, rival) = (turns[turn], estimates.defences[defence]);
            if defence != estimates.best[turn] && !estimates.is_used[defence] {
                let error = (rival.doubt() + best.doubt()).sqrt().max(f64::EPSILON);
                let chance = 1.8 / (1.0 + (1.7 * (rival.entries - best.entries) / error).exp());
                interest.chance *= if is_closing { 0.0 } else { chance };
                interest.stake = interest.stake.min(best.entries);
            }
            defences[defence].raise(interest);
            graph.defences[defence].needs().iter().for_each(|&next| turns[next].raise(interest));
        }
    }
    defences
}

/// The job's budget, and what it yields for its time.
fn next_step(graph: &Graph, defence: &Defence) -> Option<(Option<u64>, f64)> {
    match defence.plan {
        Planning::Found(_) => None,
        Planning::Open(0) => Some((Some(BUDGETS[0].0), 1.0)),
        Planning::Open(_) | Planning::Impossible if defence.turns.is_none() => Some((None, 1.0)),
        Planning::Impossible => None,
        Planning::Open(tried) => {
            // A plan would also be one after every reply, and those are far quicker to find.
            let has_plan = |&next: &usize| graph.defences[next].marks().is_some();
            let could_be =
                defence.needs().iter().all(|&it| graph.turns[it].moves.iter().any(has_plan));
            let &(budget, share) = BUDGETS.get(tried).filter(|_| could_be)?;
            Some((Some(budget), 2.0 * share * BUDGETS[0].0 as f64 / budget as f64))
        }
    }
}

impl Job {
    pub(super) fn run(&self, query: &Query, planner: &mut Planner) -> Result<Fact, Stopped> {
        let (moves, position) = (self.game.to_string(), self.game.position());
        if let Some(budget) = self.budget {
            return Ok(match planner.find_within(query, position, budget)? {
                Found::Plan(plan) => Fact::Plan(moves, plan.marks.to_string()),
                Found::Impossible => Fact::NoPlan(moves),
                Found::Unknown => Fact::OutOfBudget(moves),
            });
        }
        let mut replies = Vec::new();
        for game in position.legal_columns().map(|reply| after(&self.game, reply)) {
            if !bare_routine_wins(query, planner, &game)? {
                let scores = query.columns(game.position())?;
                let wins = scores.iter().filter(|(_, score)| score.value() > 0);
                let wins =
                    wins.map(|(it, score)| (char::from(b'1' + it.index() as u8), score.value()));
                replies.push((game.to_string(), wins.collect()));
            }
        }
        Ok(Fact::Replies(moves, replies))
    }
}

fn bare_routine_wins(query: &Query, planner: &mut Planner, game: &Game) -> Result<bool, Stopped> {
    for cell in Marks::NONE.choose(game).expect("Yellow cannot end a lost game").cells {
        if !planner.wins(query, after(game, cell.column()).position(), &Marks::NONE)? {
            return Ok(false);
        }
    }
    Ok(true)
}
