// Which of the guide's common mistakes each player makes, across their games.

import { type KeptGame, seatName } from './games';

/** Each is also the anchor of its lesson in the guide. */
export const MISTAKES = ['late-block', 'playing-under', 'missed-diagonal', 'missed-win'] as const;

type Mistake = (typeof MISTAKES)[number];

/** By a game's moves: for each player, their counts in the order of `MISTAKES`. */
export type Counts = Record<string, number[][]>;

export interface Habit {
  name: string;
  games: number;
  /** The mistakes that were made at all, the most frequent first. */
  mistakes: { mistake: Mistake; count: number }[];
}

/** People are told apart by name, and those without one by their seat. */
export function tally(games: readonly KeptGame[], counts: Counts): Habit[] {
  const rows = new Map<string, number[][]>();
  for (const game of games) {
    counts[game.moves]?.forEach((row, seat) => {
      if (game.seats[seat]?.kind !== 'person') return;
      const name = seatName(game, seat === 0 ? 1 : 2);
      if (!rows.get(name)?.push(row)) rows.set(name, [row]);
    });
  }
  const habits = [...rows].map(([name, own]) => ({
    name,
    games: own.length,
    mistakes: MISTAKES.map((mistake, index) => ({
      mistake,
      count: own.reduce((sum, row) => sum + (row[index] ?? 0), 0),
    }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count),
  }));
  return habits.sort((a, b) => b.games - a.games || b.mistakes.length - a.mistakes.length);
}
