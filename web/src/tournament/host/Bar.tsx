// The top of the host's page: how the tournament stands, and the next step.

import type { JSX } from 'preact';
import { t } from '../../lib/messages';
import { Button } from '../../table/Table';
import { useRequest } from '../useRequest';
import { type PartProps, saveTable } from './parts';
import { codeText, progressText, rulesText } from './words';

export function Bar({ session, state, open }: PartProps): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const { phase, round, standings, running } = state;
  const knocking = state.waiting?.length ?? 0;
  const isStopped = state.paused_games === running;
  const start = (): void => run(() => session.command('POST', '/rounds', { round: round + 1 }));
  const pause = (): void => run(() => session.command('PATCH', '', { paused: !isStopped }));
  return (
    <>
      <div class="host-bar">
        <div>
          <h2>
            <bdi>{state.name ?? t('tournaments-heading')}</bdi>
          </h2>
          <p class="hint">{rulesText(state)}</p>
        </div>
        <p class="host-progress" role="status">
          {progressText(state)}
        </p>
        <div class="host-buttons">
          {/* Only a count, since the page may be on a projector. */}
          <span class="host-knocking" role="status">
            {knocking > 0 && (
              <Button action="knocking" onPress={() => open('knocking')}>
                {t('tournament-knocking', { count: knocking })}
              </Button>
            )}
          </span>
          {phase === 'playing' && (
            <Button action="pause-round" primary={isStopped} once onPress={pause}>
              {t(isStopped ? 'tournament-resume-round' : 'tournament-pause-round')}
            </Button>
          )}
          {(phase === 'playing' || phase === 'paused') && (
            <Button action="invitation" onPress={() => open('invitation')}>
              {codeText(state)}
            </Button>
          )}
          <Button action="menu" onPress={() => open('menu')}>
            {t('tournament-menu')}
          </Button>
          {(phase === 'paused' || (phase === 'lobby' && standings.length > 1)) && (
            <Button action="start-round" primary disabled={isBusy} onPress={start}>
              {t('tournament-start', { round: round + 1 })}
            </Button>
          )}
          {phase === 'finished' && (
            <>
              <Button action="print" onPress={() => print()}>
                {t('tournament-print')}
              </Button>
              <Button action="csv" primary once onPress={() => run(() => saveTable(session))}>
                {t('tournament-csv')}
              </Button>
            </>
          )}
        </div>
      </div>
      {problem}
    </>
  );
}
