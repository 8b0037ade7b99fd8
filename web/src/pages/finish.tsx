import init from '#wasm/game';
import { startEngine } from '../engine/client';
import { FinishPage } from '../finish/FinishPage';
import { startPage } from '../lib/start';

startEngine();
startPage('finish', init, () => <FinishPage />);
