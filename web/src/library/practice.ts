// Progress with puzzles, which is a section of the library.

import type { FirstTry, Question } from '#wasm/game';

/** The first try at a puzzle. The learner's rating is worked out from these. */
export interface Attempt extends FirstTry {
  at: string;
}

/** A question that comes back. */
export interface Card extends Question {
  /** When it was last missed or answered. */
  at: string;
  /** How often it has been answered on time since it was last missed. */
  streak: number;
}

export interface Practice {
  /** Oldest first, and one for each puzzle. */
  attempts: readonly Attempt[];
  /** One for each question. */
  cards: readonly Card[];
}

export const NO_PRACTICE: Practice = { attempts: [], cards: [] };

export const hasPractice = ({ attempts, cards }: Practice): boolean =>
  attempts.length + cards.length > 0;

export const questionKey = ({ puzzle, moves }: Question): string => puzzle ?? `game ${moves}`;

export function newCard({ moves, goal, accepted, puzzle }: Question, streak: number): Card {
  return { moves, goal, accepted, puzzle, at: new Date().toISOString(), streak };
}

const byTime = (a: { at: string }, b: { at: string }): number =>
  Number(a.at > b.at) - Number(a.at < b.at);

/**
 * Of two tries at a puzzle the earlier counts, and of two states of a card the later.
 * Cards that were `justMade` count as the later even if the device's clock has gone back.
 */
export function mergePractice(own: Practice, added: Practice, justMade = false): Practice {
  const attempts = new Map<string, Attempt>();
  for (const attempt of [...own.attempts, ...added.attempts].sort(byTime)) {
    if (!attempts.has(attempt.puzzle)) attempts.set(attempt.puzzle, attempt);
  }
  const all = [...[...added.cards, ...own.cards].sort(byTime), ...(justMade ? added.cards : [])];
  const cards = new Map(all.map((card) => [questionKey(card), card]));
  return { attempts: [...attempts.values()], cards: [...cards.values()].sort(byTime) };
}
