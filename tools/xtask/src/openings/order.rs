//! The order in which entries are listed and taught: a line at a time, and always the line that
//! brings the most games to a plan for each new entry.

use anyhow::{Context, Result, ensure};
use samok_learn::openings::{Entry, Reached, Repertoire, Then};
use samok_rules::Player;

use super::entries::after;

/// An entry as the count of games sees it.
struct Node {
    entry: Entry,
    /// The entries on the likeliest way to it, and itself.
    line: Vec<usize>,
    /// The share of its games that need no further entry, and where the others go.
    settled: f64,
    next: Vec<(usize, f64)>,
}

/// The entries in that order, each by its likeliest moves.
pub(super) fn likeliest_first(repertoire: &Repertoire) -> Result<Vec<Entry>> {
    let reached = repertoire.reached();
    ensure!(reached.len() == repertoire.entries().len(), "no game reaches some entries");
    let nodes = reached.iter().map(|met| node(repertoire, met)).collect::<Option<Vec<_>>>();
    let nodes = nodes.context("a line leaves the entries")?;
    // What each entry brings to a plan. It is worked out from the last ply back.
    let mut values = vec![0.0; nodes.len()];
    let mut covered = |is_known: &[bool]| {
        let mut total = 0.0;
        for (node, met) in nodes.iter().zip(&reached).rev().filter(|(_, met)| is_known[met.number])
        {
            let known = node.next.iter().filter(|&&(next, _)| is_known[next]);
            values[met.number] =
                node.settled + known.map(|&(next, part)| part * values[next]).sum::<f64>();
            total += if node.line.len() == 1 { met.share * values[met.number] } else { 0.0 };
        }
        total
    };
    let (mut order, mut is_known) = (Vec::new(), vec![false; nodes.len()]);
    loop {
        let before = covered(&is_known);
        let gain = |node: &Node| {
            let (mut with, mut new) = (is_known.clone(), node.line.clone());
            new.retain(|&number| !std::mem::replace(&mut with[number], true));
            (!new.is_empty()).then(|| ((covered(&with) - before) / new.len() as f64, new))
        };
        let best = nodes.iter().filter_map(gain).max_by(|left, right| left.0.total_cmp(&right.0));
        let Some((_, new)) = best else { break };
        new.iter().for_each(|&number| is_known[number] = true);
        order.extend(new);
    }
    let mut listed: Vec<_> = nodes.into_iter().zip(&reached).collect();
    listed.sort_by_cached_key(|(_, met)| order.iter().position(|&number| number == met.number));
    Ok(listed.into_iter().map(|(node, _)| node.entry).collect())
}

fn node(repertoire: &Repertoire, met: &Reached) -> Option<Node> {
    let entry = repertoire.entry(met.game.position())?;
    let entry = Entry { game: after(&met.game, entry.answer().cell.column()), ..entry };
    let own = entry.game.moves().filter(|played| played.player == repertoire.side());
    let line = own.map(|played| repertoire.number(played.before)).collect::<Option<_>>()?;
    let Then::Replies(shares) = entry.then else {
        return Some(Node { entry, line, settled: 1.0, next: Vec::new() });
    };
    let (mut settled, mut next) = (0.0, Vec::new());
    for (column, position) in entry.game.position().children() {
        let part = f64::from(shares[column.index()]) / 1000.0;
        match repertoire.number(position) {
            Some(number) => next.push((number, part)),
            None if repertoire.side() == Player::One => settled += part,
            None => {}
        }
    }
    Some(Node { entry, line, settled, next })
}
