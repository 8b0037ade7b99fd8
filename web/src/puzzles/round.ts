// Dealing a puzzle, and keeping in the address what a reload needs to show it again.

import { type Dealt, type PuzzleSet, standing, type Wish } from '#wasm/puzzles';
import { placeOf, showInAddress } from '../lib/links';
import { learnerOf } from '../library/learning';
import { type Practice, questionKey } from '../library/practice';
import { wishFromAddress, wishLink } from './address';

export interface Round {
  wish: Wish;
  dealt: Dealt;
  /** The puzzles just before it. In a streak, all that have been solved. */
  before: string[];
  /** The learner's day and rating when it was dealt. */
  day: number;
  ratingBefore: number;
  /** How many streaks had ended by then. */
  ended: number;
  /** Its moves and hints so far, as `retrace` reads them. A puzzle that is over has none. */
  steps: string;
  /** How its first try went, once it has had one on this page. */
  isSolved: boolean | null;
}

export function deal(
  set: PuzzleSet,
  practice: Practice,
  wish: Wish,
  before: string[],
  ended: number,
): Round {
  const learner = learnerOf(practice);
  return {
    wish,
    dealt: set.deal(learner, wish, before, Math.floor(Math.random() * 2 ** 32)),
    before,
    day: learner.today,
    ratingBefore: standing(learner).rating,
    ended,
    steps: '',
    isSolved: null,
  };
}

/** A streak's place is the puzzles solved, and the one on the board until it has been tried. */
function placeInStreak({ before, ended, isSolved }: Round, id: string): Record<string, string> {
  if (isSolved === false) return {};
  const solved = isSolved ? [...before, id] : before;
  return { solved: solved.join(' '), open: isSolved ? '' : id, ended: `${ended}` };
}

export function showRound(round: Round): void {
  const { wish, dealt, steps } = round;
  if ('refused' in dealt) {
    showInAddress(wishLink(wish), {});
    return;
  }
  const { question, returned } = dealt.drill;
  const id = question.puzzle;
  const begun: Record<string, string> = steps
    ? { [returned ? 'returned' : 'begun']: questionKey(question), steps }
    : {};
  if (wish.mode === 'streak')
    showInAddress(wishLink({ mode: wish.mode }), { ...begun, ...placeInStreak(round, id ?? '') });
  else showInAddress(wishLink(wish.mode ? wish : { theme: wish.theme, id }), begun);
}

function dealFromAddress(set: PuzzleSet, practice: Practice, ended: number): Round {
  const wish = wishFromAddress();
  if (wish.mode === 'streak') {
    const isAlive = Number(placeOf('ended')) >= ended;
    const [solved, open] = isAlive ? [placeOf('solved'), placeOf('open')] : [];
    const again = { id: open || null, theme: null, mode: wish.mode };
    return deal(set, practice, again, solved?.split(' ').filter(Boolean) ?? [], ended);
  }
  // A hint or a miss puts off a question that came back, which must still stay on the board.
  const card = practice.cards.find((each) => questionKey(each) === placeOf('returned'));
  const round = deal(set, practice, wish, [], ended);
  if (!card) return round;
  const overdue = { ...practice, cards: [{ ...card, at: new Date(0).toJSON(), streak: 0 }] };
  return { ...round, dealt: deal(set, overdue, wish, [], ended).dealt };
}

/** The round that the address asks for, as far as it had come. */
export function dealFirst(set: PuzzleSet, practice: Practice, ended: number): Round {
  const round = dealFromAddress(set, practice, ended);
  const key = placeOf('begun') ?? placeOf('returned');
  const isSame = 'drill' in round.dealt && questionKey(round.dealt.drill.question) === key;
  return isSame ? { ...round, steps: placeOf('steps') ?? '' } : round;
}
