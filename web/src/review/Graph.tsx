import type { JSX } from 'preact';
import type { GradedMove, ReviewView } from '#wasm/game';
import { useStepKeys } from '../board/useStepKeys';
import { t } from '../lib/messages';
import { moveName, standing } from './words';

/** The score of the quickest win there is. */
const TOP_SCORE = 18;

interface Props {
  report: ReviewView;
  move: GradedMove;
  onGo(ply: number): void;
}

/** A bar for each move: up while Player 1 wins, down while Player 2 does, longer for sooner. */
function Graph({ report, move, onGo }: Props): JSX.Element {
  const count = report.moves.length;
  const judged = move.slip?.judgement;

  function point(event: MouseEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onGo(Math.floor(((event.clientX - left) / width) * count) + 1);
  }

  // Left and Right step from anywhere on the page.
  function slide(event: KeyboardEvent): void {
    const to = { ArrowDown: move.ply - 1, ArrowUp: move.ply + 1, Home: 1, End: count }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onGo(to);
  }

  return (
    <div class="graph">
      <span class="graph-sides" aria-hidden="true">
        <span class="stone stone-1" />
        <span class="stone stone-2" />
      </span>
      <div
        class="graph-bars"
        role="slider"
        tabIndex={0}
        data-graph=""
        aria-label={t('review-graph')}
        aria-valuemin={1}
        aria-valuemax={count}
        aria-valuenow={move.ply}
        aria-valuetext={[moveName(move), judged && t(`review-judgement-${judged}`), standing(move)]
          .filter(Boolean)
          .join(', ')}
        onClick={point}
        onKeyDown={slide}
        onPointerMove={(event) => event.buttons === 1 && point(event)}
      >
        {report.moves.map((each) => (
          <span
            key={each.ply}
            class={each === move ? 'graph-move current' : 'graph-move'}
            data-ahead={each.ahead ?? 0}
            data-turned={each.slip ? '' : undefined}
            style={{ '--size': each.margin / TOP_SCORE }}
          />
        ))}
      </div>
    </div>
  );
}

/**
 * The graph between the buttons that step through the game, and the keys that do.
 * If `boardHasKeys`, the arrows aim a move while the board has focus.
 */
export function Stepper({
  report,
  move,
  boardHasKeys,
  onGo,
}: Props & { boardHasKeys: boolean }): JSX.Element {
  const { ply } = move;
  const last = report.moves.length;

  useStepKeys(
    (by) => onGo(ply + by),
    (target) => boardHasKeys && target.matches('.board-frame *'),
  );

  const button = (name: string, to: number): JSX.Element => (
    <button
      type="button"
      class="button"
      data-action={name}
      aria-label={t(`review-${name}`)}
      aria-disabled={to < 1 || to > last}
      onClick={() => onGo(to)}
    />
  );

  return (
    <div class="stepper">
      {button('back', ply - 1)}
      <Graph report={report} move={move} onGo={onGo} />
      {button('forward', ply + 1)}
    </div>
  );
}
