import init from '#wasm/game';
import initPuzzles, { PuzzleSet } from '#wasm/puzzles';
import { startPage } from '../lib/start';
import type { Practice } from '../library/practice';
import { library } from '../library/store';
import { fetchSet } from '../puzzles/fetchSet';
import { PuzzlesPage } from '../puzzles/PuzzlesPage';

async function loadSet(): Promise<PuzzleSet> {
  const [bytes] = await Promise.all([fetchSet(), initPuzzles()]);
  return new PuzzleSet(bytes);
}

startPage<[PuzzleSet, Practice]>(
  'puzzles',
  init,
  ([set, practice]) => <PuzzlesPage set={set} opening={practice} />,
  (rules) => Promise.all([loadSet(), rules.then(() => library.practice())]),
);
