// Progress with puzzles, which is a section of the library.

/** The first try at a puzzle. The learner's rating is worked out from these. */
export interface Attempt {
  puzzle: string;
  at: string;
  solved: boolean;
  /** The puzzle's rating at the time. */
  rating: number;
}

/** A position, and the columns that keep its result. */
export interface Question {
  moves: string;
  /** That result, if the learner is told it. */
  goal: 'win' | 'draw' | null;
  accepted: number[];
  /** The puzzle's id, or null for a mistake from one of the learner's games. */
  puzzle: string | null;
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

const questionKey = ({ puzzle, moves }: Question): string => puzzle ?? `game ${moves}`;

export function cardFor({ cards }: Practice, question: Question): Card | undefined {
  return cards.find((card) => questionKey(card) === questionKey(question));
}

const byTime = (a: { at: string }, b: { at: string }): number =>
  Number(a.at > b.at) - Number(a.at < b.at);

/** Of two tries at a puzzle the earlier counts, and of two states of a card the later. */
export function mergePractice(own: Practice, added: Practice): Practice {
  const attempts = new Map<string, Attempt>();
  for (const attempt of [...own.attempts, ...added.attempts].sort(byTime)) {
    if (!attempts.has(attempt.puzzle)) attempts.set(attempt.puzzle, attempt);
  }
  const all = [...added.cards, ...own.cards].sort(byTime);
  const cards = new Map(all.map((card) => [questionKey(card), card]));
  return { attempts: [...attempts.values()], cards: [...cards.values()] };
}

/** Sets a card afresh, even if the device's clock has gone back since the last time. */
export function withCard(practice: Practice, question: Question, streak: number): Practice {
  const { moves, goal, accepted, puzzle } = question;
  const card = { moves, goal, accepted, puzzle, at: new Date().toISOString(), streak };
  const others = practice.cards.filter((other) => questionKey(other) !== questionKey(card));
  return { ...practice, cards: [...others, card] };
}
