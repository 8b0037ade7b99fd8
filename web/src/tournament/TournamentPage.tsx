// A tournament's page: the door for a newcomer, and then a player's view or the host's.

import type { JSX } from 'preact';
import { useStorage } from '../lib/stored';
import { useWakeLock } from '../online/useWakeLock';
import { JoinForm, Outside } from './Door';
import { HostView } from './host/HostView';
import { PlayerView } from './player/PlayerView';
import { Sheet } from './Sheet';
import type { TournamentSession } from './session';

export function TournamentPage({ session }: { session: TournamentSession }): JSX.Element {
  useStorage(session);
  const { state, token, isOutside, trouble } = session;
  useWakeLock(state ? state.phase !== 'finished' : trouble === 'not-admitted');
  if (state?.me && token)
    return <PlayerView key={token} session={session} state={state} me={state.me} />;
  if (state) return <HostView session={session} state={state} />;
  return (
    <Sheet>{isOutside ? <JoinForm session={session} /> : <Outside session={session} />}</Sheet>
  );
}
