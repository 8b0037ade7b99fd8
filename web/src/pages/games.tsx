import { startPage } from '../lib/start';
import { GamesPage } from '../library/GamesPage';
import { LibraryStore } from '../library/store';

startPage('games', () => <GamesPage store={new LibraryStore().refresh()} />);
