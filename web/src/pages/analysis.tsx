import init from '#wasm/study';
import { Opening } from '../analysis/AnalysisPage';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';

startEngine();
startPage('analysis', init, () => <Opening />);
