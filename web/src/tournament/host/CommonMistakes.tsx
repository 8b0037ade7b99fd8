// The mistakes that decided most of the class's games. The host's own browser goes through them.

import type { JSX } from 'preact';
import { useAnswer } from '../../engine/useAnswer';
import { t } from '../../lib/messages';
import { HabitList, type Played, useHabits } from '../../library/habits';
import { Button } from '../../table/Table';
import type { TournamentGames } from '../api';
import { endIn } from '../games';
import { ask, failureText } from '../requests';
import type { TournamentSession } from '../session';

/** A review takes most of a second, and this many are a fair sample of a larger tournament. */
const MOST_GAMES = 200;

function Tally({ games, count }: { games: Played[]; count: number }): JSX.Element {
  const { shownIn, progress } = useHabits(games);
  const shown = games.flatMap((game) => shownIn(game) ?? []);
  return (
    <>
      <p class="hint">
        {shown.length > 0 && t('tournament-mistakes-hint')}{' '}
        {count > games.length && t('games-habits-recent', { count: games.length })}
      </p>
      {progress}
      {shown.length > 0 ? (
        <HabitList shown={shown} />
      ) : (
        games.every(shownIn) && <p>{t('tournament-mistakes-none')}</p>
      )}
    </>
  );
}

export function CommonMistakes({ session }: { session: TournamentSession }): JSX.Element {
  async function read(): Promise<Played[]> {
    const reply = await ask<TournamentGames>('GET', `/${session.code}/games`, {
      token: session.token,
    });
    if ('error' in reply) throw new Error(`The games did not load: ${reply.error}`);
    return reply.value.games.flatMap((game) => {
      const end = endIn(game);
      return end && game.moves ? [{ moves: game.moves, end }] : [];
    });
  }

  const { value: games, failed, retry } = useAnswer(read, `${session.state?.round}`);
  return (
    <section class="card habit stack" data-mistakes="">
      <h3>{t('tournament-mistakes')}</h3>
      {games && <Tally games={games.slice(-MOST_GAMES)} count={games.length} />}
      {failed && (
        <p role="alert">
          {failureText('offline')}{' '}
          <Button action="retry" quiet onPress={retry}>
            {t('games-retry')}
          </Button>
        </p>
      )}
    </section>
  );
}
