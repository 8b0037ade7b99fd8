import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { positionFromAddress } from '../engine/address';
import { t } from '../lib/messages';
import { AnalysisPage } from './AnalysisPage';
import { useReading } from './useReading';

/** Reads the address before any board shows, so that none is analysed in its place. */
export function Opening(): JSX.Element {
  const [found, setFound] = useState<{ moves: string; note: string } | null>(null);
  const reader = useReading(
    (moves, note = '') => setFound({ moves, note }),
    (cause) => t('analysis-bad-link', { cause }),
  );
  useLayoutEffect(() => reader.read(positionFromAddress), []);

  if (!found && !reader.problem) return <p class="reason-working">{t('analysis-working')}</p>;
  return <AnalysisPage start={found?.moves ?? ''} startNotice={found?.note ?? reader.problem} />;
}
