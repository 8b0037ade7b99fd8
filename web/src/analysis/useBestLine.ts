import { useEffect, useRef, useState } from 'preact/hooks';
import { type StudyView, studyAlong } from '#wasm/study';
import { ask } from '../engine/client';
import { t } from '../lib/messages';

const STEP_MS = 900;

interface BestLine {
  state: 'idle' | 'searching' | 'playing';
  start(moves: string): void;
  stop(): void;
}

/** Adds best play from a position to the study, and steps through it until it is stopped. */
export function useBestLine(
  change: (update: (study: StudyView) => StudyView) => void,
  onNotice: (text: string) => void,
): BestLine {
  const [state, setState] = useState<BestLine['state']>('idle');
  const run = useRef<AbortController | null>(null);

  function stop(): void {
    run.current?.abort();
    setState('idle');
  }

  async function play(moves: string, signal: AbortSignal): Promise<void> {
    const onStall = (stalled: boolean): void => onNotice(stalled ? t('board-book-stalled') : '');
    const line = moves + (await ask('bestLine', moves, { signal, onStall })).join('');
    onNotice('');
    for (let ply = moves.length + 1; ply <= line.length && !signal.aborted; ply += 1) {
      setState('playing');
      change((study) => studyAlong(study.lines, line, ply));
      if (ply < line.length) await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    }
  }

  function start(moves: string): void {
    stop();
    run.current = new AbortController();
    const { signal } = run.current;
    setState('searching');
    void play(moves, signal)
      .catch(() => signal.aborted || onNotice(t('analysis-engine-failed')))
      .then(() => signal.aborted || stop());
  }

  useEffect(() => () => run.current?.abort(), []);
  return { state, start, stop };
}
