import { Opening } from '../analysis/Opening';
import { startPage } from '../lib/start';

startPage('analysis', () => <Opening />);
