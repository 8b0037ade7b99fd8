import init from '#wasm/game';
import { GamePage } from '../game/GamePage';
import { startPage } from '../lib/start';

startPage('game', init, () => <GamePage />);
