import type { JSX } from 'preact';
import type { Judgement, ReviewView } from '#wasm/game';
import { t } from '../lib/messages';
import { moveName } from './words';

interface Props {
  report: ReviewView;
  ply: number;
  note: string | null;
  onGo(ply: number): void;
}

const SIGNS: Record<Judgement, string> = { losing: '??', deciding: '??', mistake: '?' };

/** The whole game: its summary, and every move with its judgement. */
export function MoveSheet({ report, ply, note, onGo }: Props): JSX.Element {
  return (
    <section class="card sheet">
      <h2>{t('review-sheet')}</h2>
      <p data-summary={report.status}>{report.summary}</p>
      {note && <p>{note}</p>}
      <ol>
        {report.moves.map((move) => {
          const judged = move.slip?.judgement;
          return (
            <li key={move.ply}>
              <button
                type="button"
                data-move={move.ply}
                data-judged={judged ?? 'sound'}
                aria-current={move.ply === ply ? 'step' : undefined}
                title={move.verdict}
                onClick={() => onGo(move.ply)}
              >
                <span aria-hidden="true">
                  <small>{move.ply}</small>
                  <span class={`stone stone-${move.played.player}`} />
                  {move.played.cell}
                  {judged && SIGNS[judged]}
                </span>
                <span class="visually-hidden">
                  {moveName(move)},{' '}
                  {move.ply === report.decided_at && `${t(`review-judgement-${judged}`)}, `}
                  {move.verdict}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="sheet-key">{t('review-key')}</p>
    </section>
  );
}
