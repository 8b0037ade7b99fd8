import { useLayoutEffect, useState } from 'preact/hooks';
import { type ColumnScore, explain, type PositionReport, scores } from '../engine/client';

/** What is known so far about one position. */
export interface Answer {
  columns?: ColumnScore[];
  report?: PositionReport;
  working?: boolean;
  failed?: boolean;
}

/** Asks about a position, or with null about nothing. Gives the answer and a way to ask again. */
export function useAnalysis(moves: string | null): [Answer, () => void] {
  const [known, setKnown] = useState<{ moves: string; answer: Answer } | null>(null);
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    if (moves === null) return;
    const leaving = new AbortController();
    let answer: Answer = {};
    const learn = (news: Answer): void => {
      answer = { ...answer, ...news };
      if (!leaving.signal.aborted) setKnown({ moves, answer });
    };
    const options = { signal: leaving.signal, onWorking: () => learn({ working: true }) };
    const ask = async (): Promise<void> => {
      learn({ columns: await scores(moves, options) });
      learn({ report: await explain(moves, options), working: false });
    };
    ask().catch(() => learn({ failed: true, working: false }));
    return () => {
      leaving.abort();
      setKnown(null);
    };
  }, [moves, attempt]);

  // The position changes a render before the effect hears of it.
  return [known?.moves === moves ? known.answer : {}, () => setAttempt((count) => count + 1)];
}
