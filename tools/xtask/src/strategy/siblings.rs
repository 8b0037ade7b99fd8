//! Giving the replies to one move the same plan where it serves, so that it is learnt once.

use anyhow::Result;
use samok_coach::{Marks, Planner};
use samok_learn::openings::{Entry, Repertoire, Then};
use samok_rules::Position;
use samok_solver::Query;

/// The entries, with a sibling's marks wherever those hold and are as few. No entry gains a mark.
pub(super) fn share_plans(query: &Query, strategy: &Repertoire) -> Result<Vec<Entry>> {
    let (mut planner, mut entries) = (Planner::new(Marks::MOST), strategy.entries().to_vec());
    let (mut is_settled, mut shared) = (vec![false; entries.len()], 0);
    // An entry with two parents keeps what suits the likelier.
    let mut parents = strategy.reached();
    parents.sort_by(|left, right| right.share.total_cmp(&left.share));
    for parent in parents {
        let parent = &strategy.entries()[parent.number];
        let mut siblings: Vec<(usize, Entry)> = Vec::new();
        for (_, position) in parent.game.position().children().filter(|_| parent.marks().is_none())
        {
            if let Some((number, entry)) = strategy.number(position).zip(strategy.entry(position))
                && entry.marks().is_some_and(|marks| !marks.is_empty())
                && !std::mem::replace(&mut is_settled[number], true)
            {
                siblings.push((number, entry));
            }
        }
        while !siblings.is_empty() {
            let mut most = Vec::new();
            for marks in siblings.iter().filter_map(|(_, entry)| entry.marks()) {
                let mut served = Vec::new();
                for (number, entry) in &siblings {
                    if serves(query, &mut planner, entry, marks)? {
                        served.push((*number, Entry { then: Then::Plan(marks), ..entry.clone() }));
                    }
                }
                most = if served.len() > most.len() { served } else { most };
            }
            shared += most.len() - 1;
            for (number, entry) in most {
                siblings.retain(|(other, _)| *other != number);
                entries[number] = entry;
            }
        }
    }
    println!("{shared} plans are the same as a sibling's");
    Ok(entries)
}

fn serves(query: &Query, planner: &mut Planner, entry: &Entry, marks: Marks) -> Result<bool> {
    let (own, position): (_, Position) = (entry.marks(), entry.game.position());
    let fits = own.is_some_and(|own| own.len() >= marks.len())
        && (marks.cells() & position.occupied()).is_empty();
    Ok(own == Some(marks) || fits && planner.wins(query, position, &marks)?)
}
