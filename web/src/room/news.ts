// What a friend's room and a tournament's game both say of an outage, a refusal or a pause.

import { useRef } from 'preact/hooks';
import { t } from '../lib/messages';
import { errorText } from '../online/requests';
import type { Visit } from '../online/visit';
import type { RoomState } from './api';

export type Said = readonly [kind: string, text: string];

/** Whether a clock may run that the page cannot follow. It may have started during the outage. */
export function areClocksStopped({ state, outage }: Visit): boolean {
  return outage !== null && Boolean(state?.clock && state.guest && !state.ended_by);
}

/** A page cannot tell a server that is down, and counts no time, from one that it cannot reach. */
function offlineText(visit: Visit): string {
  const [last] = visit.outbox?.requests.slice(-1) ?? [];
  if (!areClocksStopped(visit) || last?.kind === 'resign') {
    return t(last ? `room-offline-${last.kind}` : 'room-offline');
  }
  return t(last ? 'room-offline-timed-move' : 'room-offline-timed');
}

/** What has gone wrong between a seat and the server, if anything. */
export function troubleOf(visit: Visit): Said | null {
  const { trouble, outage, outbox, refusal, restored } = visit;
  if ((trouble ?? outbox?.delay) === 'offline') return ['offline', offlineText(visit)];
  if (refusal?.takenBack) {
    // Only a pause refuses a move in this way.
    const isPause = refusal.error === 'wrong-phase';
    const reason = isPause ? t('room-paused-first') : errorText(refusal.error);
    return ['taken-back', t('room-taken-back', { reason })];
  }
  if (outbox?.delay) return ['delayed', `${errorText(outbox.delay)} ${t('room-sending')}`];
  if (trouble && areClocksStopped(visit)) {
    return ['refused', `${errorText(trouble)} ${t('room-time-may-run')}`];
  }
  const error = refusal?.error ?? trouble;
  if (error) return ['refused', errorText(error)];
  if (outage) return ['stalled', t('room-stalled')];
  return restored ? ['restored', t('room-restored')] : null;
}

/** Tells of a pause, and then of its end until the next move. */
export function usePauseNews(state: RoomState | null): Said | null {
  const pausedAt = useRef<string | null>(null);
  if (!state || state.ended_by) return null;
  if (state.paused) pausedAt.current = state.moves;
  if (pausedAt.current !== state.moves) return null;
  return state.paused ? ['paused', t('room-paused')] : ['resumed', t('room-resumed')];
}
