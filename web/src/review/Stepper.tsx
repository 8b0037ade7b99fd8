import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameReport } from '../engine/client';
import { t } from '../lib/messages';
import { Graph } from './Graph';
import type { MoveReport } from './moves';

interface Props {
  report: GameReport;
  move: MoveReport;
  /** The arrows aim a move while the board has focus. */
  boardHasKeys: boolean;
  onGo(ply: number): void;
}

/** The graph between the buttons that step through the game, and the keys that do. */
export function Stepper({ report, move, boardHasKeys, onGo }: Props): JSX.Element {
  const { ply } = move;
  const last = report.moves.length;

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const within = (selector: string) => (event.target as Element).closest(selector);
      if (boardHasKeys && within('.board')) return;
      const steps: Record<string, number> = {
        ArrowLeft: ply - 1,
        ArrowRight: ply + 1,
        // Elsewhere these keys scroll the page.
        ...(within('[data-graph]') && { ArrowDown: ply - 1, ArrowUp: ply + 1, Home: 1, End: last }),
      };
      const to = steps[event.key];
      if (to === undefined) return;
      event.preventDefault();
      onGo(to);
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [ply, last, boardHasKeys, onGo]);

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
