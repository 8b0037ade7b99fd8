import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import type { TournamentSession } from './session';

/** A button for each other person who has a place on this device. */
export function People({ session }: { session: TournamentSession }): JSX.Element {
  return (
    <>
      {session.others.map(({ token, role, nickname }) => (
        <Button key={token} action="go-on-as" onPress={() => void session.switchTo(token)}>
          {role === 'host'
            ? t('tournament-go-on-as-host')
            : t('tournament-go-on-as', { name: nickname || t('tournaments-role-player') })}
        </Button>
      ))}
    </>
  );
}
