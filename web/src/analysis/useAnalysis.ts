import { type ColumnScore, explain, type PositionReport, scores } from '../engine/client';
import { type Answer, useAnswer } from '../engine/useAnswer';

export interface Analysis extends Answer<PositionReport> {
  /** Known sooner than the reasons. */
  columns: ColumnScore[] | undefined;
}

/** Asks for a position's scores and then for its reasons, or with null for nothing. */
export function useAnalysis(moves: string | null): Analysis {
  const columns = useAnswer(scores, moves);
  const report = useAnswer(explain, columns.value ? moves : null);
  return {
    ...(columns.value ? report : { ...columns, value: null }),
    slow: columns.slow || report.slow,
    columns: columns.value ?? undefined,
  };
}
