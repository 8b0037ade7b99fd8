import init from '#wasm/game';
import { startPage } from '../lib/start';
import { GamesPage } from '../library/GamesPage';

startPage('games', init, () => <GamesPage />);
