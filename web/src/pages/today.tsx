import init from '#wasm/game';
import initProgress from '#wasm/progress';
import { startPage } from '../lib/start';
import { fetchSet } from '../puzzles/fetchSet';
import { TodayPage } from '../today/TodayPage';

startPage(
  'today',
  () => Promise.all([init(), initProgress()]),
  (set) => <TodayPage set={set} />,
  fetchSet,
);
