import type { GameView } from '#wasm/game';
import type { Mark } from '../board/types';
import type { FindingReport, PositionReport } from '../engine/client';
import { t } from '../lib/messages';

/** What the coach has to say about one column, or about the whole position. */
export interface Advice {
  heading: string;
  /** The reason first. */
  findings: FindingReport[];
  column: number | null;
}

export function adviceOn(report: PositionReport, column: number | null): Advice {
  const asked = report.columns.find((known) => known.column === column);
  if (!asked) {
    // The summary says how best play ends, and its whole line would bury the board unasked.
    const findings = report.findings.filter(({ kind }) => kind !== 'best-play');
    return { heading: report.summary, findings, column: null };
  }
  const heading = t('analysis-column-verdict', { column: asked.column, verdict: asked.verdict });
  return { heading, findings: asked.findings, column };
}

/** A finding's marks, with the stone that the column would drop if they leave its cell bare. */
export function marksOf(
  view: GameView,
  advice: Advice,
  finding: FindingReport | undefined,
): Mark[] {
  const marks = finding?.marks ?? [];
  const landing = view.columns.find(({ column }) => column === advice.column)?.landing;
  if (!landing || marks.some(({ cell }) => cell === landing)) return marks;
  return [...marks, { cell: landing, kind: 'ghost', player: view.turn }];
}
