import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameRecord } from '#wasm/game';
import { PlayLink } from '../board/Links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { Backup } from './Backup';
import { removeGame } from './changes';
import { GameList } from './GameList';
import { mergeGames } from './games';
import { HABIT_GAMES, PeoplesHabits } from './PeoplesHabits';
import { type Card, hasPractice, NO_PRACTICE } from './practice';
import { library, useLibrary } from './store';
import { saveText } from './transfer';

const PAGE = 30;

async function read(shown: number) {
  const [games, count, practice, unread] = await Promise.all([
    library.latest(Math.max(shown, HABIT_GAMES)),
    library.count(),
    library.practice(),
    library.unread(),
  ]);
  const problem = library.problem ?? unread.cause;
  return { games, count, hasPractice: hasPractice(practice), unread: unread.texts, problem };
}

export function GamesPage(): JSX.Element | null {
  const [shown, setShown] = useState(PAGE);
  const [removed, setRemoved] = useState<GameRecord[]>([]);
  /** By the id of a deleted game, the cards that went with it. */
  const removedCards = useRef(new Map<string, Promise<Card[]>>());
  const found = useLibrary(() => read(shown), shown);
  if (!found) return null;

  const { games, count, unread, problem } = found;
  const kept = new Set(games.map(({ id }) => id));
  const deleted = removed.filter(({ id }) => !kept.has(id));
  const listed = mergeGames(games, deleted).slice(-shown);

  async function toggle(game: GameRecord): Promise<void> {
    if (kept.has(game.id)) {
      setRemoved((others) => mergeGames(others, [game]));
      removedCards.current.set(game.id, removeGame(game));
    } else {
      const cards = (await removedCards.current.get(game.id)) ?? [];
      await library.add({ games: [game], practice: { ...NO_PRACTICE, cards } });
    }
  }

  return (
    <div class="games-columns stack">
      {problem && (
        <div class="card games-notice" role="alert" data-storage={problem}>
          <p>{t(`games-storage-${problem}`)}</p>
          {unread.map((text, index) => (
            <Button
              key={text}
              action="save-unread"
              onPress={() => saveText(`unread-${index + 1}`, text)}
            >
              {t('games-save-unread')} {unread.length > 1 && index + 1}
            </Button>
          ))}
        </div>
      )}
      <section class="games-list stack">
        <h2>
          {t('games-list')} <small>{t('games-count', { count })}</small>
        </h2>
        {listed.length > 0 ? (
          <GameList
            games={listed}
            kept={kept}
            left={count + deleted.length - listed.length}
            onToggle={toggle}
            onMore={() => setShown(shown + PAGE)}
          />
        ) : (
          <div class="card games-empty">
            <p>{t('games-empty')}</p>
            <PlayLink primary />
          </div>
        )}
      </section>
      {count > 0 && <PeoplesHabits games={games.slice(-HABIT_GAMES)} count={count} />}
      <Backup isEmpty={count === 0 && !found.hasPractice} />
    </div>
  );
}
