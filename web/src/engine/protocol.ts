import type { ColumnScore, GameReport, PastGame, PositionReport, Reading } from '#wasm/engine';

/** Everything that the computer's move depends on. The seed has 32 bits. */
export interface Turn {
  moves: string;
  level: number;
  seed: number;
}

/** What the worker can be asked, and what it answers. */
export interface Tasks {
  scores: { input: string; answer: ColumnScore[] };
  explain: { input: string; answer: PositionReport };
  review: { input: string; answer: GameReport };
  bestLine: { input: string; answer: number[] };
  computerMove: { input: Turn; answer: number | null };
  suggestLevel: { input: PastGame[]; answer: number };
  readText: { input: string; answer: Reading };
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

/** After a failure the worker is of no more use. */
export type FromWorker = { id: number; answer: Tasks[Task]['answer'] } | { failure: string };
