import type { JSX } from 'preact';
import { hasPractice } from '../library/practice';
import { library, useLibrary } from '../library/store';

/** So many of the latest games against the computer count towards the run of days. */
const RUN_GAMES = 1000;

async function load(): Promise<JSX.Element | null> {
  const [practice, games] = await Promise.all([
    library.practice(),
    library.latest(RUN_GAMES, 'solo'),
  ]);
  if (!hasPractice(practice) && games.length === 0) return null;
  const { agendaOf, Strip } = await import('./Strip');
  return <Strip agenda={await agendaOf(practice, games)} isCompact />;
}

/** Today's strip, for a learner. A newcomer's page fetches none of it, and any page does without. */
export function useStrip(isWanted: boolean): JSX.Element | null {
  const strip = useLibrary(async () => (isWanted ? load().catch(() => null) : null), isWanted);
  return isWanted ? strip : null;
}
