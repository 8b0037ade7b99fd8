import type { ColumnScore, GameReport, PositionReport, Reading } from '#wasm/engine';

/** What the worker can be asked, and what it answers. */
export interface Tasks {
  scores: { input: string; answer: ColumnScore[] };
  explain: { input: string; answer: PositionReport };
  review: { input: string; answer: GameReport };
  bestLine: { input: string; answer: number[] };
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
