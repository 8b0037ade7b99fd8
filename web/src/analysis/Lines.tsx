import type { JSX } from 'preact';
import { view } from '#wasm/game';
import { moveText } from '../board/words';
import { Memo } from '../lib/Memo';
import { t } from '../lib/messages';
import { type Study, variations } from './study';

const MOVES_NAMED = 3;

interface Props {
  study: Study;
  /** Must do the same from one render to the next. */
  onGo(line: string, ply: number): void;
}

function variationText(line: string, ply: number): string {
  const rest = view(line).history.slice(ply - 1);
  const cells = rest.slice(0, MOVES_NAMED).map(({ cell }) => cell);
  if (rest.length > MOVES_NAMED) cells.push('…');
  return t('analysis-variation', { ply, cells: cells.join(' ') });
}

function lists({ study, onGo }: Props): JSX.Element {
  const others = variations(study);
  return (
    <section class="lines">
      <h2>{t('analysis-moves')}</h2>
      {study.line === '' && <p>{t('analysis-no-moves')}</p>}
      <ol>
        {view(study.line).history.map((move, index) => (
          <li key={move.cell}>
            <button
              type="button"
              data-ply={index + 1}
              aria-label={`${index + 1}. ${moveText(move)}`}
              aria-current={index + 1 === study.ply ? 'step' : undefined}
              onClick={() => onGo(study.line, index + 1)}
            >
              <span class={`stone stone-${move.player}`} />
              {move.cell}
            </button>
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <>
          <h2>{t('analysis-variations')}</h2>
          <ul>
            {others.map(({ line, ply }) => (
              <li key={line}>
                <button type="button" data-variation={line} onClick={() => onGo(line, ply)}>
                  {variationText(line, ply)}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      {study.line !== '' && <p class="lines-keys">{t('analysis-keys')}</p>}
    </section>
  );
}

/** The moves of the line on the board, and the other lines that have been tried. */
export function Lines(props: Props): JSX.Element {
  return <Memo on={props.study} draw={() => lists(props)} />;
}
