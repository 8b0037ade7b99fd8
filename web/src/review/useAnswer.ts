import { useEffect, useState } from 'preact/hooks';
import type { CallOptions } from '../engine/client';

export interface Answer<T> {
  value: T | null;
  failed: boolean;
  retry(): void;
}

/** The engine's answer about `moves`, and never one about an earlier position. Null asks nothing. */
export function useAnswer<T>(
  ask: (moves: string, options: CallOptions) => Promise<T>,
  moves: string | null,
): Answer<T> {
  const [last, setLast] = useState<{ moves: string; value: T | null } | null>(null);
  const settled = last?.moves === moves ? last : null;

  useEffect(() => {
    if (moves === null || settled) return;
    const controller = new AbortController();
    const settle = (value: T | null): void => {
      if (!controller.signal.aborted) setLast({ moves, value });
    };
    ask(moves, { signal: controller.signal }).then(settle, () => settle(null));
    return () => controller.abort();
  }, [ask, moves, settled]);

  return {
    value: settled?.value ?? null,
    failed: settled?.value === null,
    retry: () => setLast(null),
  };
}
