import { useLayoutEffect, useState } from 'preact/hooks';
import { computerMove } from '../engine/client';
import { type Match, momentOf } from './match';

/** The person's stone stands alone this long, so that the eye sees two moves and not one. */
const BEAT_MS = 150;

export interface Reply {
  failed: boolean;
  retry(): void;
}

/** Asks for the computer's move in `due`, unless that is null, and hands it to `onMove`. */
export function useReply(
  due: Match | null,
  onMove: (meantFor: Match, column: number) => void,
): Reply {
  const [failedAt, setFailedAt] = useState<string | null>(null);
  const moment = due && momentOf(due);
  const failed = moment !== null && failedAt === moment;

  useLayoutEffect(() => {
    if (!due || failed) return;
    const controller = new AbortController();
    const { signal } = controller;
    const { moves, level, seed } = due;
    const beat = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
    Promise.all([computerMove({ moves, level, seed }, { signal }), beat]).then(
      ([column]) => signal.aborted || column === null || onMove(due, column),
      () => signal.aborted || setFailedAt(moment),
    );
    return () => controller.abort();
  }, [moment, failed]);

  return { failed, retry: () => setFailedAt(null) };
}
