import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { PlayLink } from '../board/Links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { Backup } from './Backup';
import { GameList } from './GameList';
import { identity, type KeptGame, withGames } from './games';
import { HabitList } from './HabitList';
import type { LibraryStore } from './store';
import { saveText } from './transfer';

export function GamesPage({ store }: { store: LibraryStore }): JSX.Element {
  const redraw = useStorage(store);
  const [removed, setRemoved] = useState<KeptGame[]>([]);
  const library = store.value;
  const { listed, deleted } = useMemo(() => {
    const deleted = new Set(removed.map(identity));
    for (const game of library.games) deleted.delete(identity(game));
    return { listed: withGames(library, removed).games, deleted };
  }, [library, removed]);

  function toggle(game: KeptGame): void {
    if (deleted.has(identity(game))) store.add([game]);
    else if (store.remove(game)) setRemoved([...removed, game]);
    redraw();
  }

  return (
    <>
      <StorageNotice store={store} />
      {library.games.length > 0 && <HabitList games={library.games} />}
      <section class="games-list">
        <h2>
          {t('games-list')} <small>{t('games-count', { count: library.games.length })}</small>
        </h2>
        {listed.length > 0 ? (
          <GameList games={listed} deleted={deleted} onToggle={toggle} />
        ) : (
          <div class="card games-empty">
            <p>{t('games-empty')}</p>
            <PlayLink primary />
          </div>
        )}
      </section>
      <Backup store={store} onChange={redraw} />
    </>
  );
}

/** Stays for as long as there is stored text that could not be read, wherever it was found. */
function StorageNotice({ store }: { store: LibraryStore }): JSX.Element | null {
  const unread = store.unreadTexts();
  const problem = store.problem ?? (unread.length > 0 ? 'damaged' : null);
  if (!problem) return null;
  return (
    <div class="card games-notice" role="alert" data-storage={problem}>
      <p>{t(`games-storage-${problem}`)}</p>
      {unread.map((text, index) => (
        <button
          key={text}
          type="button"
          class="button"
          data-action="save-unread"
          onClick={() => saveText(`unread-${index + 1}`, text)}
        >
          {t('games-save-unread')} {unread.length > 1 && index + 1}
        </button>
      ))}
    </div>
  );
}
