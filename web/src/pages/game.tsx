import { GamePage } from '../game/GamePage';
import { startPage } from '../lib/start';

startPage('game', () => <GamePage />);
