// What a room says in words, beside the board's own status line.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { who } from '../board/words';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import type { RoomState } from './api';
import { type Said, troubleOf, usePauseNews } from './news';
import type { Session } from './session';
import { namesOf, opponentOf, ownSitter } from './table';

interface Props {
  session: Session;
  state: RoomState;
}

function badLinkOf({ seating }: Session): Said | null {
  return seating.badLink && !seating.seat ? ['bad-link', t('room-carry-invalid')] : null;
}

/** The one most urgent thing. The element is always there, so that a screen reader hears it fill. */
export function Note({ session, state }: Props): JSX.Element {
  const side = session.seating.seat?.side;
  const opponent = opponentOf(state, side);
  const askedIn = useRef(0);
  const pause = usePauseNews(state);

  function rematch(): Said | null {
    const asked = ownSitter(state, side)?.rematch;
    if (asked || opponent?.rematch) askedIn.current = state.game;
    if (asked) return ['rematch-asked', t('room-rematch-asked')];
    if (!opponent?.rematch) {
      return askedIn.current === state.game ? ['rematch-off', t('room-rematch-off')] : null;
    }
    const name = who(opponent.player, namesOf(state));
    return ['rematch-offered', t('room-rematch-offered', { who: name })];
  }

  const trouble = troubleOf(session) ?? badLinkOf(session);
  const [kind, text] = trouble ?? pause ?? rematch() ?? [];
  return (
    <p class={trouble ? 'note trouble' : 'note'} aria-live="polite" data-note={kind}>
      {text && <span>{text}</span>}
      {(kind === 'rematch-asked' || kind === 'rematch-offered') && (
        <Button action="decline" onPress={() => session.act('decline')}>
          {t(kind === 'rematch-offered' ? 'room-rematch-decline' : 'room-rematch-withdraw')}
        </Button>
      )}
    </p>
  );
}

/** Tells a screen reader who comes and goes. */
export function Arrivals({ session, state }: Props): JSX.Element {
  const [text, setText] = useState('');
  const last = useRef(state);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = state;
    for (const side of ['host', 'guest'] as const) {
      const [was, is] = [before[side], state[side]];
      if (!is || side === session.seating.seat?.side || was?.present === is.present) continue;
      const change = is.present ? 'back' : 'away';
      const name = who(is.player, namesOf(state));
      setText(t(`room-said-${was ? change : 'joined'}`, { who: name }));
    }
  }, [session, state]);

  return (
    <p class="visually-hidden" aria-live="polite" data-arrivals="">
      {text}
    </p>
  );
}
