import type { JSX } from 'preact';
import type { ColumnScore, Scene } from '#wasm/game';
import { t } from '../lib/messages';

interface Props {
  scene: Scene;
  /** Null while the answers are hidden or yet to come. */
  scores: readonly ColumnScore[] | null;
  hidden: boolean;
  chosen: number | null;
  onChoose(column: number): void;
  onHover(column: number | null): void;
}

/** A result in two short lines: what, and how soon. */
export function resultLines({ outcome, in_moves }: ColumnScore): [string, string] {
  return [t(`analysis-${outcome}`), in_moves ? t('analysis-in', { moves: in_moves }) : ''];
}

/** The result of each column, in a row under the board. Choosing one asks for its reason. */
export function Scores({ scene, scores, hidden, chosen, onChoose, onHover }: Props): JSX.Element {
  return (
    <fieldset
      class="scores table-strip"
      aria-label={t('analysis-scores')}
      aria-busy={!scores && !hidden}
    >
      {scene.columns.map(({ column, full }) => {
        const score = scores?.find((known) => known.column === column);
        const blank = full ? t('analysis-full') : hidden ? '?' : '';
        const [result, when] = score ? resultLines(score) : [blank, ''];
        return (
          <label
            key={column}
            class="score"
            data-score={scores ? (score?.score ?? '-') : undefined}
            data-outcome={score?.outcome}
            data-best={score?.best ? '' : undefined}
            onPointerMove={(event) => event.pointerType === 'mouse' && onHover(column)}
            onPointerLeave={() => onHover(null)}
          >
            {/* Never disabled, or it would lose the focus at each step through the moves. */}
            <input
              type="radio"
              name="column"
              checked={chosen === column}
              onFocus={() => onChoose(column)}
              onChange={() => onChoose(column)}
            />
            <span class="visually-hidden">{t('board-column', { column })} </span>
            <span class="score-face" data-number={column}>
              <b>{result}</b> {when && <small>{when}</small>}
            </span>
            {score?.best && <span class="score-star" aria-hidden="true" />}
            {score?.best && <span class="visually-hidden"> {t('analysis-best')}</span>}
          </label>
        );
      })}
    </fieldset>
  );
}
