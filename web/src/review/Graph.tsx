import type { JSX } from 'preact';
import type { GameReport } from '../engine/client';
import { t } from '../lib/messages';
import { isMistake, judgement, type MoveReport, moveName, standing } from './moves';

/** The score of the quickest win there is. */
const TOP_SCORE = 18;

interface Props {
  report: GameReport;
  move: MoveReport;
  onGo(ply: number): void;
}

/** A bar for each move: up while Player 1 wins, down while Player 2 does, longer for sooner. */
export function Graph({ report, move, onGo }: Props): JSX.Element {
  const count = report.moves.length;
  const judged = judgement(move, report);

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
        aria-valuetext={[
          moveName(move),
          judged && t(`review-judgement-${judged}`),
          standing(move.score),
        ]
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
            data-ahead={each.score === 0 ? 0 : each.score > 0 ? 1 : 2}
            data-turned={isMistake(each) ? '' : undefined}
            style={{ '--size': Math.abs(each.score) / TOP_SCORE }}
          />
        ))}
      </div>
    </div>
  );
}
