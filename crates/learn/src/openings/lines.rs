//! Walking a repertoire against likely replies: how often each entry is met, and by which line.

use samok_rules::{Column, Game, Player};

use super::chapters::Chapter;
use super::{Repertoire, Then, after};

/// Yellow meets each of the six wrong starts as often, in thousandths.
const WRONG_STARTS: [u16; 7] = [167, 167, 167, 0, 167, 167, 167];

/// An entry, and how games come to it.
#[derive(Clone, Debug)]
pub struct Reached {
    /// Its place among the entries.
    pub number: usize,
    /// The likeliest way to its position.
    pub game: Game,
    /// The share of all games that come to it.
    pub share: f64,
    /// Of those, the ones that come by that way, and the ones that come by known entries alone.
    by_game: f64,
    by_known: f64,
}

/// What a walk has met.
#[derive(Debug, Default)]
pub(super) struct Walk {
    /// Ply by ply.
    pub(super) reached: Vec<Reached>,
    /// The share of all games that it follows, and of those that known entries bring to a plan.
    pub(super) share: f64,
    covered: f64,
}

impl Walk {
    /// It is 100 only if every game is covered.
    pub(super) fn percent_covered(&self) -> u8 {
        let most = if self.covered < self.share { 99.0 } else { 100.0 };
        (100.0 * self.covered / self.share).round().min(most) as u8
    }
}

/// Each reply that is ever played, with its share, from the centre.
fn replies(game: &Game, shares: [u16; 7]) -> impl Iterator<Item = (Game, f64)> {
    let all = f64::from(shares.iter().sum::<u16>());
    let played = Column::CENTRE_FIRST.into_iter().filter(move |it| shares[it.index()] > 0);
    played.filter_map(move |it| Some((after(game, it)?, f64::from(shares[it.index()]) / all)))
}

impl Repertoire {
    /// Every entry that a game can come to, ply by ply.
    pub fn reached(&self) -> Vec<Reached> {
        self.walk(None, |_| false).reached
    }

    /// Follows all games, or those of one chapter.
    pub(super) fn walk(&self, chapter: Option<&Chapter>, is_known: impl Fn(usize) -> bool) -> Walk {
        let (mut walk, mut places) = (Walk::default(), vec![None; self.entries().len()]);
        let mut arrive = |walk: &mut Walk, game: Game, [share, by_game, by_known]: [f64; 3]| {
            if chapter.is_some_and(|chapter| !chapter.allows(&game)) {
                return;
            }
            let Some(number) = self.number(game.position()) else {
                walk.share += share;
                // Here Red's routine needs no marks, but Yellow is left alone.
                walk.covered += if self.side() == Player::One { by_known } else { 0.0 };
                return;
            };
            let place = *places[number].get_or_insert(walk.reached.len());
            let Some(met) = walk.reached.get_mut(place) else {
                return walk.reached.push(Reached { number, game, share, by_game, by_known });
            };
            (met.share, met.by_known) = (met.share + share, met.by_known + by_known);
            if by_game > met.by_game {
                (met.game, met.by_game) = (game, by_game);
            }
        };
        match self.side() {
            Player::One => arrive(&mut walk, Game::new(), [1.0; 3]),
            Player::Two => replies(&Game::new(), WRONG_STARTS)
                .for_each(|(game, share)| arrive(&mut walk, game, [share; 3])),
        }
        // Entries are met ply by ply, so all ways to one are in before it is left.
        let mut place = 0;
        while let Some(met) = walk.reached.get(place).cloned() {
            let by_known = if is_known(met.number) { met.by_known } else { 0.0 };
            match self.answered(&met.game) {
                Some((game, Then::Replies(shares))) => {
                    for (game, part) in replies(&game, shares) {
                        arrive(
                            &mut walk,
                            game,
                            [met.share, met.by_game, by_known].map(|it| it * part),
                        );
                    }
                }
                _ => (walk.share, walk.covered) = (walk.share + met.share, walk.covered + by_known),
            }
            place += 1;
        }
        walk
    }

    /// A game with its entry's move, and what follows that.
    pub(super) fn answered(&self, game: &Game) -> Option<(Game, Then)> {
        let entry = self.entry(game.position())?;
        Some((after(game, entry.answer().cell.column())?, entry.then))
    }

    /// Goes on from a position to a plan, by the replies in the chapter whose entries are listed
    /// first. Those that lead to a wanted entry come before all others.
    pub(super) fn line(
        &self,
        from: &Game,
        chapter: Option<&Chapter>,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Game> {
        let (game, then) = self.answered(from)?;
        let Then::Replies(shares) = then else { return Some(game) };
        let ranked = replies(&game, shares).filter_map(|(next, _)| {
            let number = self.number(next.position())?;
            let is_allowed = chapter.is_none_or(|chapter| chapter.allows(&next));
            is_allowed.then(|| ((!is_wanted(number), number), next))
        });
        self.line(&ranked.min_by_key(|&(rank, _)| rank)?.1, chapter, is_wanted)
    }
}
