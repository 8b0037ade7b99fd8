// The page's side of the engine. The worker starts on first use, and again after a failure.

import type { FromWorker, Task, Tasks, ToWorker } from './protocol';

/** An answer that comes sooner than this needs no sign of work. */
const WORKING_MS = 200;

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
let lastId = 0;

function fail(cause: string): void {
  worker?.terminate();
  worker = null;
  for (const call of calls.values()) call.reject(new EngineError(`The engine failed: ${cause}`));
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url));
  started.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
    if (worker !== started) return;
    if ('failure' in data) fail(data.failure);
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
  const id = ++lastId;
  const abort = (): void => {
    worker?.postMessage({ abort: id } satisfies ToWorker);
    calls.get(id)?.reject(dropped());
  };
  signal?.addEventListener('abort', abort);
  const timer = onWorking && setTimeout(onWorking, WORKING_MS);
  try {
    return await new Promise<Tasks[Task]['answer']>((resolve, reject) => {
      calls.set(id, { resolve, reject, onStall });
      startEngine();
      worker?.postMessage({ id, task, input } satisfies ToWorker);
    });
  } finally {
    calls.delete(id);
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
