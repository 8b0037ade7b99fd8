// Dealing a puzzle, and keeping in the address what a reload needs to show it again.

import { type Dealt, type PuzzleSet, standing, type Wish } from '#wasm/puzzles';
import { placeOf, showInAddress } from '../lib/links';
import { learnerOf } from '../library/learning';
import type { Practice } from '../library/practice';
import { wishFromAddress, wishLink } from './address';

export interface Round {
  number: number;
  wish: Wish;
  dealt: Dealt;
  /** The puzzles just before it. In a streak, all that have been solved. */
  before: string[];
  /** The learner's day and rating when it was dealt. */
  day: number;
  ratingBefore: number;
}

/** A streak's place is the puzzles solved, and the one on the board until it has been tried. */
export function showStreak(wish: Wish, solved: string[], open = ''): void {
  showInAddress(wishLink({ mode: wish.mode }), { solved: solved.join(' '), open });
}

export function deal(
  set: PuzzleSet,
  practice: Practice,
  number: number,
  wish: Wish,
  before: string[],
): Round {
  const learner = learnerOf(practice);
  const dealt = set.deal(learner, wish, before, Math.floor(Math.random() * 2 ** 32));
  const id = 'drill' in dealt ? (dealt.drill.puzzle?.id ?? null) : null;
  if (wish.mode === 'streak' && id) showStreak(wish, before, id);
  else
    history.replaceState(
      null,
      '',
      wishLink('drill' in dealt && !wish.mode ? { theme: wish.theme, id } : wish),
    );
  return {
    number,
    wish,
    dealt,
    before,
    day: learner.today,
    ratingBefore: standing(learner).rating,
  };
}

export function dealFirst(set: PuzzleSet, practice: Practice): Round {
  const wish = wishFromAddress();
  if (wish.mode !== 'streak') return deal(set, practice, 0, wish, []);
  const solved = placeOf('solved')?.split(' ').filter(Boolean) ?? [];
  return deal(
    set,
    practice,
    0,
    { id: placeOf('open') || null, theme: null, mode: wish.mode },
    solved,
  );
}
