import init from '#wasm/game';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { ReviewPage } from '../review/ReviewPage';

startEngine();
startPage('review', init, () => <ReviewPage />);
