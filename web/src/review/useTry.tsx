// "Try again": the reader plays another move in place of a slip.

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import { useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { returnToBoard } from '../lib/presses';
import { reviewOf } from './people';
import { moveAt } from './place';
import type { Reviewed, Screen } from './screen';
import { TryCard } from './TryCard';
import { heading } from './words';

const UNTRIED = { column: null as number | null, given: false };

export function useTry({ report, setup, place, jump, follow }: Reviewed): Screen | null {
  const { tour } = reviewOf(report, place.player);
  const { ply, played, slip } = moveAt(report, place.ply ?? tour.ply);
  const [{ column, given }, setTried] = useState(UNTRIED);
  useLayoutEffect(() => setTried(UNTRIED), [place]);
  const moves = report.game.slice(0, ply - 1) + (column ?? '');
  const plain = useMemo(() => view(moves), [moves]);
  const tried = useEngine('tryMove', place.isTrying && column !== null ? moves : null);
  if (!place.isTrying || !slip) return null;

  function attempt(column: number | null, given = false): void {
    setTried({ column, given });
    if (column === null || given) returnToBoard();
  }
  const title = heading(played.player, t('review-try-heading', { ply }));
  const card = (
    <TryCard
      player={played.player}
      slip={{ ...slip, answer: (ply === tour.ply && tour.better) || slip.answer }}
      game={report.game}
      setup={setup}
      column={column}
      given={given}
      tried={tried}
      onTry={attempt}
      onFollow={follow}
      onLeave={() => jump({ isTrying: false })}
    />
  );
  const board = { view: tried.value?.reason.board ?? plain, heading: title };
  return { board: { ...board, locked: column !== null, onPlay: attempt }, ply, card };
}
