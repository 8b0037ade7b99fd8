// Deleting a kept game, and correcting one. Most pages do neither, so this is apart from the store.

import type { GameRecord } from '#wasm/game';
import type { Database } from './database';
import { EMPTY, readLibrary, writeLibrary } from './format';
import { type Entry, inbox } from './inbox';
import { type Card, questionKey } from './practice';
import { library } from './store';

/** The entry of a game that the database has not taken. */
function waitingEntry(game: GameRecord): Entry | undefined {
  const alone = writeLibrary({ ...EMPTY, games: [game] });
  return inbox().find(({ text }) => {
    const { library: read, refusal } = readLibrary(text);
    return !refusal && writeLibrary(read) === alone;
  });
}

async function removeFrom(database: Database, { id, moves }: GameRecord): Promise<Card[]> {
  const change = database.transaction(['games', 'mistakes', 'cards'], 'readwrite');
  const [games, cards] = [change.objectStore('games'), change.objectStore('cards')];

  async function removeAll(): Promise<Card[]> {
    await Promise.all([games.delete(id), change.objectStore('mistakes').delete(moves)]);
    const removed = [];
    for (const card of await cards.getAll()) {
      if (card.puzzle !== null || !moves.startsWith(card.moves)) continue;
      // No column is numbered 9, so this range holds each game that goes on from the position.
      const through = IDBKeyRange.bound(card.moves, `${card.moves}9`, true);
      if ((await games.index('moves').count(through)) > 0) continue;
      await cards.delete(questionKey(card));
      removed.push(card);
    }
    return removed;
  }

  return (await Promise.all([removeAll(), change.done]))[0];
}

async function replaceIn(database: Database, game: GameRecord): Promise<void> {
  const { store, done } = database.transaction('games', 'readwrite');
  const replace = async (): Promise<unknown> => (await store.getKey(game.id)) && store.put(game);
  await Promise.all([replace(), done]);
}

/** Removes a game, and the cards of its mistakes that no other game has. Returns those cards. */
export async function removeGame(game: GameRecord): Promise<Card[]> {
  const waiting = waitingEntry(game);
  waiting?.remove();
  return (await library.change((it) => removeFrom(it, game), Boolean(waiting))) ?? [];
}

/** Gives a kept game another result. A game that was deleted meanwhile stays deleted. */
export async function correctGame(
  game: GameRecord,
  { end, ruling }: Pick<GameRecord, 'end' | 'ruling'>,
): Promise<void> {
  if (game.end.by === end.by && game.end.winner === end.winner && game.ruling === ruling) return;
  const { ruling: _, ...rest } = game;
  const corrected = { ...rest, end, ...(ruling && { ruling }) };
  const waiting = waitingEntry(game);
  if (waiting) library.keep({ games: [corrected] });
  waiting?.remove();
  await library.change((it) => replaceIn(it, corrected), Boolean(waiting));
}
