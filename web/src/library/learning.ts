// Keeping what a learner does, and handing it to the modules that decide what comes next.

import type { GameRecord } from '#wasm/game';
import type { Studied, Studies } from '#wasm/openings';
import type { Learner } from '#wasm/puzzles';
import { seatOf } from './games';
import { type Milestone, NO_PRACTICE, type Opening, type Practice } from './practice';
import { library, useLibrary } from './store';

const MS_PER_DAY = 86_400_000;

type Kind =
  'lesson' | 'exercise' | 'day' | 'daily' | 'streak' | 'finish' | 'finish-day' | 'summit' | 'level';

/** Days since 1970 by the learner's calendar. */
export function dayOf(time: Date): number {
  return Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / MS_PER_DAY;
}

/** A day as a milestone names it, such as `2026-03-01`, and back. */
export const dayName = (day: number): string => new Date(day * MS_PER_DAY).toJSON().slice(0, 10);
export const dayNamed = (name: string): number => Date.parse(name) / MS_PER_DAY;

export function milestone(kind: Kind, name: string): Milestone {
  return { kind, name, at: new Date().toISOString() };
}

export function milestonesOf({ milestones }: Practice, wanted: Kind): Milestone[] {
  return milestones.filter(({ kind }) => kind === wanted);
}

export const namesOf = (practice: Practice, kind: Kind): string[] =>
  milestonesOf(practice, kind).map(({ name }) => name);

export const dailyResult = (practice: Practice, day: number): string | undefined =>
  milestonesOf(practice, 'daily').find(({ name }) => name === dayName(day))?.result;

export const bestStreak = (practice: Practice): number =>
  Math.max(0, ...namesOf(practice, 'streak').map((name) => Number(name) || 0));

/** What a game against the computer has earned, and must outlast it: its day, and a level's mark. */
export function earnedIn(game: GameRecord): Milestone[] {
  const { kind, ended: at, start, end } = game;
  if (kind !== 'solo') return [];
  const day = { kind: 'day', name: dayName(dayOf(new Date(at))), at };
  const loser = end.winner && seatOf(game, end.winner === 1 ? 2 : 1);
  if (start || loser?.kind !== 'computer') return [day];
  return [day, { kind: 'level', name: String(loser.level), at }];
}

/** The levels that were beaten in games that are deleted now. */
export const markedLevels = (practice: Practice): number[] =>
  namesOf(practice, 'level')
    .filter((name) => /^[1-7]$/.test(name))
    .map(Number);

/** So many of the latest games against the computer are searched for wins. */
const PLACING_GAMES = 500;
/** The levels beaten in kept games, once the page has looked. Only a deleted game leaves a mark. */
let wonLevels: number[] = [];

/** The learner's progress, for a page that goes by the levels that they have beaten too. */
export async function placedPractice(): Promise<Practice> {
  const [practice, games] = await Promise.all([
    library.practice(),
    library.latest(PLACING_GAMES, 'solo'),
  ]);
  wonLevels = markedLevels({ ...NO_PRACTICE, milestones: games.flatMap(earnedIn) });
  return practice;
}

/** The strongest level that was beaten, or 0. */
export const bestBeaten = (practice: Practice): number =>
  Math.max(0, ...wonLevels, ...markedLevels(practice));

/** The learner's progress, which is `opening` until the library has been read, and any trouble with it. */
export function usePractice(opening: Practice): {
  practice: Practice;
  problem: typeof library.problem;
} {
  const read = async () => ({ practice: await library.practice(), problem: library.problem });
  return useLibrary(read) ?? { practice: opening, problem: null };
}

/** Keeps what has just been learnt or tried, and counts today in the run of days. */
export function keepLearnt(learnt: Partial<Practice>): void {
  const milestones = [...(learnt.milestones ?? []), milestone('day', dayName(dayOf(new Date())))];
  library.keep({ practice: { ...NO_PRACTICE, ...learnt, milestones } });
}

export function learnerOf(practice: Practice): Learner {
  const { attempts, cards } = practice;
  const returning = cards.map((card) => {
    return { question: card, day: dayOf(new Date(card.at)), streak: card.streak };
  });
  const beaten = bestBeaten(practice);
  return { tries: [...attempts], returning, today: dayOf(new Date()), beaten };
}

export function studiesOf({ openings }: Practice): Studies {
  const positions = openings.map(({ moves, at, streak, column = null, stage = null }) => {
    return { moves, day: dayOf(new Date(at)), streak, column, stage };
  });
  return { positions, today: dayOf(new Date()) };
}

/** The record of a position that has been studied just now. */
export function openingOf({ moves, streak, column, stage }: Studied): Opening {
  return { moves, at: new Date().toISOString(), streak, ...(column && stage && { column, stage }) };
}
