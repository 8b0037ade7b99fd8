import { useEffect, useRef, useState } from 'preact/hooks';
import { bestLine } from '../engine/client';
import { atPly, reaching, type Study } from './study';

const STEP_MS = 900;

interface BestLine {
  state: 'idle' | 'searching' | 'playing';
  start(moves: string): void;
  stop(): void;
}

/** Adds best play from a position to the study, and steps through it until it is stopped. */
export function useBestLine(
  change: (update: (study: Study) => Study) => void,
  onFailure: () => void,
): BestLine {
  const [state, setState] = useState<BestLine['state']>('idle');
  const run = useRef<AbortController | null>(null);

  function stop(): void {
    run.current?.abort();
    setState('idle');
  }

  async function play(moves: string, signal: AbortSignal): Promise<void> {
    const line = moves + (await bestLine(moves, { signal })).join('');
    for (let ply = moves.length + 1; ply <= line.length && !signal.aborted; ply += 1) {
      setState('playing');
      change((study) => atPly(reaching(study, line), ply));
      if (ply < line.length) await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    }
  }

  function start(moves: string): void {
    stop();
    run.current = new AbortController();
    const { signal } = run.current;
    setState('searching');
    void play(moves, signal)
      .catch(() => signal.aborted || onFailure())
      .then(() => signal.aborted || stop());
  }

  useEffect(() => () => run.current?.abort(), []);
  return { state, start, stop };
}
