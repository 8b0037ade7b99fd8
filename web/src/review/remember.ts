import type { GameReport } from '../engine/client';
import { seatOf } from '../library/games';
import { cardFor, type Question, withCard } from '../library/practice';
import { LibraryStore } from '../library/store';

/** If a person on this device made the deciding mistake, it comes back among the puzzles. */
export function rememberMistake({ game, decided_at, moves }: GameReport): void {
  const move = moves.find(({ ply }) => ply === decided_at);
  if (!move || move.before === 'loss') return;
  const question: Question = {
    moves: game.slice(0, move.ply - 1),
    goal: move.before,
    accepted: move.better,
    puzzle: null,
  };
  const store = new LibraryStore().refresh();
  const { games, practice } = store.value;
  const own = games.filter(
    (kept) => kept.moves === game && seatOf(kept, move.player).kind === 'person',
  );
  // Looking at the same game again changes nothing, but the same mistake in a later one does.
  const known = cardFor(practice, question);
  if (own.some(({ ended }) => !known || ended > known.at)) {
    store.practise((now) => withCard(now, question, 0));
  }
}
