import init from '#wasm/game';
import { startPage } from '../lib/start';
import { loadSet } from '../puzzles/loadSet';
import { TodayPage } from '../today/TodayPage';

startPage('today', init, (set) => <TodayPage set={set} />, loadSet);
