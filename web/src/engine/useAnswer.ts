import { useLayoutEffect, useState } from 'preact/hooks';
import type { CallOptions } from './client';

export interface Answer<T> {
  value: T | null;
  failed: boolean;
  /** It has taken long enough to need a sign of work. */
  slow: boolean;
  retry(): void;
}

/** The engine's answer about `moves`, and never one about an earlier position. Null asks nothing. */
export function useAnswer<T>(
  ask: (moves: string, options: CallOptions) => Promise<T>,
  moves: string | null,
): Answer<T> {
  const [last, setLast] = useState<{ moves: string; value: T | null } | null>(null);
  const [slowAt, setSlowAt] = useState<string | null>(null);
  const settled = last?.moves === moves ? last : null;

  useLayoutEffect(() => {
    if (moves === null || settled) return;
    const controller = new AbortController();
    const settle = (value: T | null): void => {
      if (!controller.signal.aborted) setLast({ moves, value });
    };
    const options = { signal: controller.signal, onWorking: () => setSlowAt(moves) };
    setSlowAt(null);
    ask(moves, options).then(settle, () => settle(null));
    return () => controller.abort();
  }, [ask, moves, settled]);

  return {
    value: settled?.value ?? null,
    failed: settled?.value === null,
    slow: moves !== null && slowAt === moves,
    retry: () => setLast(null),
  };
}
