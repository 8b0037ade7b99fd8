import init from '#wasm/game';
import { ComputerPage } from '../computer/ComputerPage';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';

startEngine();
startPage('computer', init, () => <ComputerPage />);
