import { ComputerPage } from '../computer/ComputerPage';
import { MatchStore } from '../computer/store';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';

startEngine();
startPage('computer', () => <ComputerPage store={new MatchStore().refresh()} />);
