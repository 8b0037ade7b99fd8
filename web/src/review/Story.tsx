import type { JSX } from 'preact';
import type { ReviewView } from '#wasm/game';
import { t } from '../lib/messages';

interface Props {
  report: ReviewView;
  ply: number;
  /** The footnote says not to mind opening theory, which is no advice for someone who learns it. */
  mindsTheory: boolean | undefined;
  onGo(ply: number): void;
}

/** How the game went, in a few moments that each lead to their move. */
export function Story({ report, ply, mindsTheory, onGo }: Props): JSX.Element {
  return (
    <section class="card story">
      <h2>{t('review-story')}</h2>
      <p data-summary={report.status}>{report.summary}</p>
      {report.story.length > 0 && (
        <ol>
          {report.story.map((moment) => (
            <li key={moment.ply}>
              <button
                type="button"
                data-moment={moment.kind}
                aria-current={moment.ply === ply ? 'step' : undefined}
                onClick={() => onGo(moment.ply)}
              >
                {moment.text}
              </button>
            </li>
          ))}
        </ol>
      )}
      {report.footnote && !mindsTheory && (
        <p class="small-print" data-footnote="">
          {report.footnote}
        </p>
      )}
    </section>
  );
}
