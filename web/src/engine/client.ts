// The page's side of the engine. The worker starts on first use, and again after a failure.

import type { FromWorker, Task, Tasks, ToWorker } from './protocol';

/** An answer that comes sooner than this needs no sign of work. */
const WORKING_MS = 200;
/** A question waits this long for the engine to load, and twice as long after each wait in vain. */
const FIRST_PATIENCE_MS = 10_000;

/** The window's event for an engine that has loaded after its questions were given up. */
export const ENGINE_CAME = 'samok-engine-came';

export interface CallOptions {
  /** Rejects the call and stops its search. */
  signal?: AbortSignal | undefined;
  /** Called once if the answer is slow to come. */
  onWorking?: (() => void) | undefined;
  /** Called when the answer starts or stops waiting for a part of the book that did not come. */
  onStall?: ((stalled: boolean) => void) | undefined;
}

/** The worker or its WebAssembly did not load, or broke down. Asking again starts a new one. */
class EngineError extends Error {
  override name = 'EngineError';
}

interface Call {
  resolve(answer: Tasks[Task]['answer']): void;
  reject(error: unknown): void;
  onStall: CallOptions['onStall'];
}

const calls = new Map<number, Call>();
let worker: Worker | null = null;
let state: 'loading' | 'overdue' | 'ready' = 'loading';
let patience = FIRST_PATIENCE_MS;
let lastId = 0;

function rejectAll(cause: string): void {
  for (const [id, call] of calls) {
    worker?.postMessage({ abort: id } satisfies ToWorker);
    call.reject(new EngineError(`The engine failed: ${cause}`));
  }
}

function fail(cause: string): void {
  worker?.terminate();
  worker = null;
  state = 'loading';
  rejectAll(cause);
}

/** The download goes on until the next question, since it may only be slow. */
function giveUpWaiting(): void {
  if (state !== 'loading') return;
  state = 'overdue';
  patience *= 2;
  rejectAll('it has not loaded');
}

function noteReady(): void {
  const wasOverdue = state === 'overdue';
  state = 'ready';
  if (wasOverdue) dispatchEvent(new Event(ENGINE_CAME));
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url));
  started.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
    if (worker !== started) return;
    if ('failure' in data) fail(data.failure);
    else if ('ready' in data) noteReady();
    else if ('stalled' in data) calls.get(data.id)?.onStall?.(data.stalled);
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

export async function ask<T extends Task>(
  task: T,
  input: Tasks[T]['input'],
  { signal, onWorking, onStall }: CallOptions = {},
): Promise<Tasks[T]['answer']> {
  const dropped = (): Error => new DOMException('The question was dropped', 'AbortError');
  if (signal?.aborted) throw dropped();
  if (state === 'overdue') fail('it is loaded afresh');
  const id = ++lastId;
  const abort = (): void => {
    worker?.postMessage({ abort: id } satisfies ToWorker);
    calls.get(id)?.reject(dropped());
  };
  signal?.addEventListener('abort', abort);
  const timer = onWorking && setTimeout(onWorking, WORKING_MS);
  const deadline = state === 'ready' ? undefined : setTimeout(giveUpWaiting, patience);
  try {
    return await new Promise<Tasks[Task]['answer']>((resolve, reject) => {
      calls.set(id, { resolve, reject, onStall });
      startEngine();
      worker?.postMessage({ id, task, input } satisfies ToWorker);
    });
  } finally {
    calls.delete(id);
    clearTimeout(timer);
    clearTimeout(deadline);
    signal?.removeEventListener('abort', abort);
  }
}
