import type { JSX } from 'preact';
import type { Judgement, ReviewView } from '#wasm/game';
import { t } from '../lib/messages';
import { moveName } from './words';

interface Props {
  report: ReviewView;
  ply: number;
  onGo(ply: number): void;
}

const SIGNS: Record<Judgement, string> = {
  'turning-point': '??',
  slip: '?',
  theory: '',
  praised: '!',
};

/** Every move with its judgement. */
export function MoveSheet({ report, ply, onGo }: Props): JSX.Element {
  return (
    <section class="card sheet">
      <h2>{t('review-sheet')}</h2>
      <ol>
        {report.moves.map((move) => {
          const judged = move.judgement;
          return (
            <li key={move.ply}>
              <button
                type="button"
                data-move={move.ply}
                data-sign={judged ?? undefined}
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
                  {moveName(move)}, {judged && `${t(`review-judgement-${judged}`)}, `}
                  {move.verdict}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="small-print">{t('review-key')}</p>
    </section>
  );
}
