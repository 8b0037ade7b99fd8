// The page's side of the engine. The worker starts on first use, and again after a failure.

import type { ColumnScore, GameReport, PastGame, PositionReport, Reading } from '#wasm/engine';
import type { FromWorker, Task, Tasks, ToWorker, Turn } from './protocol';

export type { ColumnScore, GameReport, PastGame, PositionReport, Reading, Turn };
export type FindingReport = PositionReport['findings'][number];

/** An answer that comes sooner than this needs no sign of work. */
const WORKING_MS = 200;

export interface CallOptions {
  /** Rejects the call with an AbortError and stops its search. */
  signal?: AbortSignal | undefined;
  /** Called once if the answer is slow to come. */
  onWorking?: (() => void) | undefined;
}

/** The worker or its WebAssembly did not load, or broke down. Asking again starts a new one. */
class EngineError extends Error {
  override name = 'EngineError';
}

interface Call {
  resolve(answer: Tasks[Task]['answer']): void;
  reject(error: unknown): void;
}

const calls = new Map<number, Call>();
let worker: Worker | null = null;
let lastId = 0;

function fail(cause: string): void {
  worker?.terminate();
  worker = null;
  for (const call of calls.values()) call.reject(new EngineError(`The engine failed: ${cause}`));
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
    if (worker !== started) return;
    if ('failure' in data) fail(data.failure);
    else calls.get(data.id)?.resolve(data.answer);
  };
  started.onerror = (event): void => {
    if (worker === started) fail(event.message || 'its script did not load');
  };
  const { lang, dataset } = document.documentElement;
  const book = new URL(dataset.book ?? '', location.href).href;
  started.postMessage({ language: lang, book } satisfies ToWorker);
  return started;
}

/** Starts the worker ahead of the first question, on a page that is sure to ask one. */
export function startEngine(): void {
  try {
    worker ??= startWorker();
  } catch (error) {
    fail(String(error));
  }
}

async function ask<T extends Task>(
  task: T,
  input: Tasks[T]['input'],
  { signal, onWorking }: CallOptions = {},
): Promise<Tasks[T]['answer']> {
  signal?.throwIfAborted();
  const id = ++lastId;
  const abort = (): void => {
    worker?.postMessage({ abort: id } satisfies ToWorker);
    calls.get(id)?.reject(signal?.reason);
  };
  signal?.addEventListener('abort', abort);
  const timer = onWorking && setTimeout(onWorking, WORKING_MS);
  try {
    return await new Promise<Tasks[Task]['answer']>((resolve, reject) => {
      calls.set(id, { resolve, reject });
      startEngine();
      worker?.postMessage({ id, task, input } satisfies ToWorker);
    });
  } finally {
    calls.delete(id);
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** The result of each legal column, which is known sooner than its reasons. */
export function scores(moves: string, options?: CallOptions): Promise<ColumnScore[]> {
  return ask('scores', moves, options);
}

export function explain(moves: string, options?: CallOptions): Promise<PositionReport> {
  return ask('explain', moves, options);
}

export function review(moves: string, options?: CallOptions): Promise<GameReport> {
  return ask('review', moves, options);
}

/** The columns of best play from here to the end of the game. */
export function bestLine(moves: string, options?: CallOptions): Promise<number[]> {
  return ask('bestLine', moves, options);
}

/** The column that a level plays. A finished game has none. */
export function computerMove(turn: Turn, options?: CallOptions): Promise<number | null> {
  return ask('computerMove', turn, options);
}

/** The level that suits someone with these results, oldest first. */
export function suggestLevel(games: PastGame[], options?: CallOptions): Promise<number> {
  return ask('suggestLevel', games, options);
}

/** The game that a text in any notation holds, or the cause in words. */
export function readPosition(text: string, options?: CallOptions): Promise<Reading> {
  return ask('readText', text, options);
}

/** A game that ends with each player's stones on these cells, or the cause in words. */
export function readStones(one: string[], two: string[], options?: CallOptions): Promise<Reading> {
  return ask('readStones', [one, two], options);
}
