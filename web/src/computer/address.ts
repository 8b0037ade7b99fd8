// A link that asks to play on from a position: `?pos=4444&level=7`.

import { useLayoutEffect, useState } from 'preact/hooks';
import { isGame, view } from '#wasm/game';
import { positionFromAddress } from '../engine/address';
import { useAnswer } from '../engine/useAnswer';
import { pageLink, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import type { Stored } from '../lib/stored';
import { LEVELS, type Match, momentOf, playOn } from './match';

/** Starts the game that the address asks for. It says why it could not. */
export function useAddress(store: Stored<Match>): { isReading: boolean; remark: string | null } {
  const [query] = useState(() => new URLSearchParams(location.search));
  const [said, say] = useState<{ text: string | null; moment: string } | null>(null);
  const isAsked = query.has('pos') || query.has('level');
  const reading = useAnswer((options) => positionFromAddress(isGame, options), isAsked ? '' : null);

  function follow(): string | null {
    const [found, typed] = [reading.value, query.get('level')];
    const level = LEVELS.find((each) => each === Number(typed)) ?? null;
    if (!found) return t('computer-link-failed');
    if ('error' in found) return t('computer-bad-link', { cause: found.error });
    if (view(found.moves).end) return t('computer-link-over');
    if (typed !== null && level === null) return t('computer-bad-level');
    playOn(store, found, level);
    // The game is stored now, so a reload must go on with it and not start it again.
    showInAddress(pageLink('computer'), {});
    return null;
  }

  const isRead = reading.value !== null || reading.failed;
  useLayoutEffect(() => {
    if (isRead && !said) say({ text: follow(), moment: momentOf(store.value) });
  }, [isRead]);

  const remark = said?.moment === momentOf(store.value) ? said.text : null;
  return { isReading: isAsked && !said, remark };
}
