import { GamePage } from '../game/GamePage';
import { GameStore } from '../game/store';
import { startPage } from '../lib/start';

startPage('game', () => <GamePage store={new GameStore().refresh()} />);
