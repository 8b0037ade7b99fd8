import type {
  Challenge,
  ChallengeView,
  ColumnScore,
  Finisher,
  Finishing,
  FinishTask,
  FinishView,
  FinishWish,
  GameEnd,
  Habits,
  HintView,
  Pasted,
  PositionView,
  Reading,
  Reason,
  ReviewView,
  TriedMove,
} from '#wasm/engine';

/** A game's digits, how many of them were there before the players began, and how it ended. */
export interface Played {
  moves: string;
  start: number;
  end: GameEnd | null;
}

/** What the worker can be asked, and what it answers. An input that is text is a game's digits. */
export interface Tasks {
  /** The result of each legal column, which is known sooner than its reasons. */
  scores: { input: string; answer: ColumnScore[] };
  explain: { input: string; answer: PositionView };
  /** The same, with the reason that takes a search: for a column, or else for the whole. */
  deepen: { input: { moves: string; column: number | null }; answer: PositionView };
  hint: { input: string; answer: HintView };
  review: { input: Played; answer: ReviewView };
  /** The reasons for the last move, with the one that takes a search. */
  deepenMove: { input: string; answer: Reason[] };
  habits: { input: Played; answer: Habits };
  /** A proof or a plan, played against the learner's columns. */
  challenge: { input: { challenge: Challenge; tries: number[] }; answer: ChallengeView };
  /** The judgement of the last move. */
  tryMove: { input: string; answer: TriedMove };
  finish: { input: Finishing; answer: FinishView };
  dealFinish: { input: { finisher: Finisher; wish: FinishWish }; answer: FinishTask };
  /** The column of a firm and varied defence. */
  defence: { input: { moves: string; seed: number }; answer: number };
  /** The columns of best play from here to the end of the game. */
  bestLine: { input: string; answer: number[] };
  /** The column that a level plays, unless the game is over. It depends on these three alone, and the seed has 32 bits. */
  computerMove: { input: { moves: string; level: number; seed: number }; answer: number | null };
  /** The game that a text in any notation holds. */
  readText: { input: string; answer: Pasted };
  /** A game that ends with each player's stones on these cells. */
  readStones: { input: [string[], string[]]; answer: Reading };
}

export type Task = keyof Tasks;

/** The first message that a worker gets. `book` is the address of the book's folder. */
export interface Setup {
  language: string;
  book: string;
}

export interface Question<T extends Task = Task> {
  id: number;
  task: T;
  input: Tasks[T]['input'];
}

export type ToWorker = Setup | Question | { abort: number };

/** A question is `stalled` while it lacks a part of the book. After a failure the worker is spent. */
export type FromWorker =
  | { ready: true }
  | { id: number; answer: Tasks[Task]['answer'] }
  | { id: number; stalled: boolean }
  | { failure: string };
