import init from '#wasm/game';
import type { PuzzleSet } from '#wasm/puzzles';
import { startPage } from '../lib/start';
import type { Practice } from '../library/practice';
import { library } from '../library/store';
import { loadSet } from '../puzzles/loadSet';
import { PuzzlesPage } from '../puzzles/PuzzlesPage';

startPage<[PuzzleSet, Practice]>(
  'puzzles',
  init,
  ([set, practice]) => <PuzzlesPage set={set} opening={practice} />,
  (rules) => Promise.all([loadSet(), rules.then(() => library.practice())]),
);
