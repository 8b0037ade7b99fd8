import type { JSX } from 'preact';
import type { GradedMove, ReviewView } from '#wasm/game';
import { useStepKeys } from '../board/useStepKeys';
import { t } from '../lib/messages';
import { chancesText } from '../reason/Outlook';
import { moveName, standing } from './words';

interface Props {
  report: ReviewView;
  move: GradedMove;
  onGo(ply: number): void;
}

/** For each move a bar of chances, up for Player 1 and down for Player 2, over the exact result. */
function Graph({ report, move, onGo }: Props): JSX.Element {
  const count = report.moves.length;
  const last = report.game.length;
  const first = last - count + 1;
  const judged = move.judgement;
  const said = [moveName(move), judged && t(`review-judgement-${judged}`), standing(move)];

  function point(event: MouseEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onGo(Math.floor(((event.clientX - left) / width) * count) + first);
  }

  // Left and Right step from anywhere on the page.
  function slide(event: KeyboardEvent): void {
    const to = { ArrowDown: move.ply - 1, ArrowUp: move.ply + 1, Home: first, End: last }[
      event.key
    ];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onGo(to);
  }

  return (
    <div class="card graph">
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
        aria-valuemin={first}
        aria-valuemax={last}
        aria-valuenow={move.ply}
        aria-valuetext={`${said.filter(Boolean).join(', ')} ${chancesText(move.chances)}`}
        onClick={point}
        onKeyDown={slide}
        onPointerMove={(event) => event.buttons === 1 && point(event)}
      >
        {report.moves.map((each) => (
          <span
            key={each.ply}
            class={each === move ? 'graph-move current' : 'graph-move'}
            data-ahead={each.ahead ?? 0}
            data-favoured={each.chances < 50 ? 2 : 1}
            data-sign={each.judgement ?? undefined}
            style={{ '--size': Math.abs(each.chances - 50) / 50 }}
          >
            <span class="graph-exact" />
          </span>
        ))}
      </div>
    </div>
  );
}

/** The graph between the buttons that step through the game, and the keys that do. */
export function Stepper({ report, move, onGo }: Props): JSX.Element {
  const { ply } = move;
  const [first, last] = [report.moves[0]?.ply ?? 1, report.game.length];

  useStepKeys(
    (by) => onGo(ply + by),
    () => false,
  );

  const button = (name: string, to: number): JSX.Element => (
    <button
      type="button"
      class="button step-button"
      data-action={name}
      aria-label={t(`review-${name}`)}
      aria-disabled={to < first || to > last}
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
