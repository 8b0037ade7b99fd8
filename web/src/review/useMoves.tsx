// A review move by move, with the graph and the list.

import { useMemo, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import { useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { Stepper } from './Graph';
import { MoveCard } from './MoveCard';
import { MoveSheet } from './MoveSheet';
import { moveAt } from './place';
import type { Reviewed, Screen } from './screen';
import { heading, moveName } from './words';

export function useMoves(reviewed: Reviewed): Screen | null {
  const { report, kept, setup, place, go, jump, follow, departure } = reviewed;
  const move = moveAt(report, place.ply ?? 0);
  const { ply, judgement, played, slip } = move;
  const moves = report.game.slice(0, ply);
  const plain = useMemo(() => view(moves), [moves]);
  const deep = useEngine('deepenMove', place.ply !== null && slip?.is_shallow ? moves : null);
  const [chosen, choose] = useState({ ply, shown: 0 });
  if (place.ply === null) return null;

  const reasons = deep.value ?? move.reasons;
  const shown = chosen.ply === ply ? chosen.shown : 0;
  const badge = judgement && (
    <span class="judgement" data-judgement={judgement}>
      {t(`review-judgement-${judgement}`)}
    </span>
  );
  const title = heading(played.player, moveName(move), badge);
  const card = (
    <>
      <Stepper report={report} move={move} onGo={(to) => go({ ply: moveAt(report, to).ply })} />
      <MoveCard
        report={report}
        move={move}
        kept={kept}
        setup={setup}
        reasons={reasons}
        deep={deep}
        shown={shown}
        onShow={(next) => choose({ ply, shown: next })}
        onTry={() => jump({ isTrying: true })}
        onFollow={follow}
      />
    </>
  );
  const more = (
    <>
      <Button action="tour" onPress={() => jump({ ply: null })}>
        {t('review-to-tour')}
      </Button>
      {departure?.matters && departure.card}
      <MoveSheet report={report} ply={ply} onGo={(to) => jump({ ply: to })} />
      {!departure?.matters && departure?.card}
    </>
  );
  return { board: { view: reasons[shown]?.board ?? plain, heading: title }, ply, card, more };
}
