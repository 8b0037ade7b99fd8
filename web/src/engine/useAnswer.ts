import { useLayoutEffect, useState } from 'preact/hooks';
import { ask, type CallOptions, ENGINE_CAME } from './client';
import type { Task, Tasks } from './protocol';

export interface Answer<T> {
  value: T | null;
  failed: boolean;
  /** It has taken long enough to need a sign of work. */
  slow: boolean;
  /** It lacks a part of the opening book, which is being fetched again. */
  stalled: boolean;
  retry(): void;
}

type Outcome<T> = Omit<Answer<T>, 'retry'>;

const AWAITED = { value: null, failed: false, slow: false, stalled: false };

/** The answer to the question that `key` stands for, never an earlier one's. Null asks nothing. */
export function useAnswer<T>(
  question: (options: CallOptions) => Promise<T>,
  key: string | null,
): Answer<T> {
  const [tries, setTries] = useState(0);
  const asked = key === null ? null : `${tries} ${key}`;
  const [last, setLast] = useState<{ asked: string; outcome: Outcome<T> } | null>(null);
  const outcome = last?.asked === asked ? last.outcome : AWAITED;
  const retry = (): void => setTries((count) => count + 1);

  useLayoutEffect(() => {
    if (asked === null || outcome.value !== null) return;
    const controller = new AbortController();
    const { signal } = controller;
    let known: Outcome<T> = AWAITED;
    const note = (change: Partial<Outcome<T>>): void => {
      known = { ...known, ...change };
      if (!signal.aborted) setLast({ asked, outcome: known });
    };
    setLast(null);
    const onWorking = (): void => note({ slow: true });
    question({ signal, onWorking, onStall: (stalled) => note({ stalled }) }).then(
      (value) => note({ ...AWAITED, value }),
      () => note({ ...AWAITED, failed: true }),
    );
    return () => controller.abort();
  }, [asked]);

  useLayoutEffect(() => {
    if (!outcome.failed) return;
    const events = ['online', ENGINE_CAME];
    for (const event of events) addEventListener(event, retry);
    return () => {
      for (const event of events) removeEventListener(event, retry);
    };
  }, [outcome.failed]);

  return { ...outcome, retry };
}

/** The engine's answer to one of its tasks. A null input asks nothing. */
export function useEngine<T extends Task>(
  task: T,
  input: Tasks[T]['input'] | null,
): Answer<Tasks[T]['answer']> {
  const key = input === null ? null : JSON.stringify(input);
  return useAnswer((options) => ask(task, input as Tasks[T]['input'], options), key);
}

/** Someone who stays this long is looking, and not just stepping past. */
const LINGER_MS = 250;

/** Like `useEngine`, for a long search that should not hold up the answers to the next step. */
export function useEngineAtRest<T extends Task>(
  task: T,
  input: Tasks[T]['input'] | null,
): Answer<Tasks[T]['answer']> {
  async function question(options: CallOptions): Promise<Tasks[T]['answer']> {
    await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    return ask(task, input as Tasks[T]['input'], options);
  }
  return useAnswer(question, input === null ? null : JSON.stringify(input));
}
