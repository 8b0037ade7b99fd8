//! The repertoires, played against every defence by the referee's routine. No solver takes part.

use std::collections::BTreeSet;

use samok_coach::{Goal, Marks, Plan};
use samok_learn::openings::{Entry, Repertoire, Then, after};
use samok_referee::refute;
use samok_rules::{Game, Player};

fn plan(player: Player, goal: Goal, marks: Marks) -> Plan {
    Plan { player, goal, first: None, marks }
}

/// A game that Red does not win by the strategy from here. `met` gathers the entries on the way.
fn escape(strategy: &Repertoire, game: &Game, met: &mut BTreeSet<usize>) -> Option<Game> {
    let Some(entry) = strategy.entry(game.position()) else {
        return refute(game, &plan(Player::One, Goal::Win, Marks::NONE));
    };
    if !met.insert(strategy.number(game.position()).unwrap()) {
        return None;
    }
    let answered = after(game, entry.answer().cell.column()).unwrap();
    match entry.marks() {
        Some(marks) => refute(&answered, &plan(Player::One, Goal::Win, marks)),
        None => (answered.position().legal_columns())
            .find_map(|reply| escape(strategy, &after(&answered, reply).unwrap(), met)),
    }
}

#[test]
fn every_defence_loses_to_the_strategy_and_it_needs_every_entry() {
    let (strategy, mut met) = (Repertoire::shipped(Player::One), BTreeSet::new());
    assert_eq!(escape(&strategy, &Game::new(), &mut met), None);
    assert_eq!(met.len(), strategy.entries().len());

    let marks: Vec<_> =
        strategy.entries().iter().filter_map(Entry::marks).map(|it| it.len()).collect();
    assert!(strategy.entries().len() <= 1200 && marks.iter().sum::<usize>() <= 4500);
    assert!(marks.iter().all(|&count| count <= 8));
}

#[test]
fn a_lost_entry_or_a_lost_mark_lets_a_defence_through() {
    let entries = Repertoire::shipped(Player::One).entries().to_vec();
    let has_marks = |entry: &Entry| entry.marks().is_some_and(|marks| !marks.is_empty());
    let number = entries.iter().position(has_marks).unwrap();
    let (question, marks) = (entries[number].question(), entries[number].marks().unwrap());

    let (mut shorter, mut lighter) = (entries.clone(), entries);
    shorter.remove(number);
    lighter[number].then = Then::Plan(marks.without(marks.cells().first().unwrap().into()));
    for damaged in [shorter, lighter] {
        assert!(
            escape(&Repertoire::new(damaged).unwrap(), &question, &mut BTreeSet::new()).is_some()
        );
    }
}

#[test]
fn each_of_yellows_plans_reaches_its_goal() {
    let yellow = Repertoire::shipped(Player::Two);
    let plans: Vec<_> = yellow.entries().iter().filter_map(|it| Some((it, it.marks()?))).collect();
    assert!(plans.len() >= 30);
    for (entry, marks) in plans {
        assert_eq!(refute(&entry.game, &plan(Player::Two, entry.goal, marks)), None, "{entry}");
    }
}
