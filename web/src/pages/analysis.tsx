import { Opening } from '../analysis/Opening';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';

startEngine();
startPage('analysis', () => <Opening />);
