import init from '#wasm/game';
import { startPage } from '../lib/start';
import { GamesPage } from '../library/GamesPage';
import { fileRecentTournaments } from '../tournament/filing';

startPage('games', init, () => {
  void fileRecentTournaments();
  return <GamesPage />;
});
