import { startPage } from '../lib/start';
import { GamesPage } from '../library/GamesPage';

startPage('games', () => <GamesPage />);
