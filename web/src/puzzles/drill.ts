// Which puzzle comes next, and what its first try does to the learner's progress.

import {
  dueDay,
  Learner,
  type PuzzleSet,
  type PuzzleView,
  type StepView,
  themes,
} from '#wasm/puzzles';
import { t } from '../lib/messages';
import { type Card, cardFor, type Practice, type Question, withCard } from '../library/practice';
import type { Wish } from './address';

export interface Drill {
  question: Question;
  steps: StepView[];
  /** Absent for a position that is not in the set. */
  puzzle: PuzzleView | undefined;
  /** The theme that the learner knows beforehand. */
  theme: string | undefined;
  /** It was missed before, and its time has come. */
  returned: boolean;
}

const MS_PER_DAY = 86_400_000;
const MODES = ['daily', 'due'];
const QUOTED_LENGTH = 40;

function asLearner<T>({ attempts }: Practice, use: (learner: Learner) => T): T {
  const learner = new Learner();
  for (const { rating, solved } of attempts) learner.tried(rating, solved);
  const result = use(learner);
  learner.free();
  return result;
}

export const ratingOf = (practice: Practice): number =>
  asLearner(practice, (learner) => learner.rating());

/** Days since 1970 by the learner's calendar. */
function dayOf(time: Date): number {
  return Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / MS_PER_DAY;
}

/** The day on which a card comes back; never, once it is learnt. */
const dueOn = ({ at, streak }: Card): number =>
  dueDay(dayOf(new Date(at)), streak) ?? Number.POSITIVE_INFINITY;

const isDue = (card: Card | undefined): card is Card => !!card && dueOn(card) <= dayOf(new Date());

/** The longest overdue first. */
export function dueCards({ cards }: Practice): Card[] {
  return cards.filter(isDue).sort((a, b) => dueOn(a) - dueOn(b));
}

export function waitingCount({ cards }: Practice): number {
  return cards.filter((card) => Number.isFinite(dueOn(card))).length;
}

function unknown(what: keyof Wish, text: string): string {
  const letters = [...text.replace(/\p{C}/gu, '\ufffd')];
  const name = letters.slice(0, QUOTED_LENGTH).join('');
  return t(`puzzles-unknown-${what}`, { name: letters.length > QUOTED_LENGTH ? `${name}…` : name });
}

/** The drill that a wish asks for, or the cause in words. `last` is a puzzle not to repeat. */
export function deal(set: PuzzleSet, practice: Practice, wish: Wish, last = ''): Drill | string {
  const { id, theme, mode } = wish;
  if (theme && !themes().includes(theme)) return unknown('theme', theme);
  if (mode && !MODES.includes(mode)) return unknown('mode', mode);

  const ofPuzzle = (puzzle: PuzzleView): Drill => {
    const { moves, steps } = puzzle;
    const accepted = steps.map(({ column }) => column);
    const question = { moves, goal: null, accepted, puzzle: puzzle.id };
    const told = puzzle.theme === theme ? theme : undefined;
    return { question, steps, puzzle, theme: told, returned: isDue(cardFor(practice, question)) };
  };
  const ofCard = (card: Card): Drill => {
    const puzzle = card.puzzle === null ? undefined : set.find(card.puzzle);
    if (puzzle) return ofPuzzle(puzzle);
    const steps = card.accepted.map((column) => ({ column, reply: null, next: [] }));
    return { question: card, steps, puzzle, theme: undefined, returned: true };
  };

  if (id) {
    const puzzle = set.find(id);
    return puzzle ? ofPuzzle(puzzle) : unknown('id', id);
  }
  const offer = (puzzle: PuzzleView | undefined): Drill | string =>
    puzzle ? ofPuzzle(puzzle) : t('puzzles-none');
  if (mode === 'daily') return offer(set.daily(dayOf(new Date())));
  for (const card of dueCards(practice)) {
    const drill = ofCard(card);
    if (drill.theme === theme) return drill;
  }
  if (mode === 'due') return t('puzzles-none-due');
  const seen = [...practice.attempts.map(({ puzzle }) => puzzle), last];
  const seed = Math.floor(Math.random() * 2 ** 32);
  return offer(asLearner(practice, (learner) => set.choose(theme, learner, seen, seed)));
}

/** Only a first try is rated. A miss starts the card over, and an answer on time moves it on. */
export function withTry(
  practice: Practice,
  { question, puzzle }: Drill,
  solved: boolean,
): Practice {
  let { attempts } = practice;
  if (puzzle && !attempts.some((attempt) => attempt.puzzle === puzzle.id)) {
    const at = new Date().toISOString();
    attempts = [...attempts, { puzzle: puzzle.id, at, solved, rating: puzzle.rating }];
  }
  const rated = { ...practice, attempts };
  const card = cardFor(practice, question);
  if (!solved) return withCard(rated, question, 0);
  return isDue(card) ? withCard(rated, question, card.streak + 1) : rated;
}
