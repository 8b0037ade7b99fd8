import init from '#wasm/game';
import initPuzzles, { PuzzleSet } from '#wasm/puzzles';
import { startPage } from '../lib/start';
import type { Practice } from '../library/practice';
import { library } from '../library/store';
import { PuzzlesPage } from '../puzzles/PuzzlesPage';

async function loadSet(): Promise<PuzzleSet> {
  const address = document.getElementById('puzzle-set')?.getAttribute('href') ?? '';
  const [response] = await Promise.all([fetch(address), initPuzzles()]);
  if (!response.ok) throw new Error(`The puzzles did not load: ${response.status}`);
  return new PuzzleSet(new Uint8Array(await response.arrayBuffer()));
}

startPage<[PuzzleSet, Practice]>(
  'puzzles',
  init,
  ([set, practice]) => <PuzzlesPage set={set} opening={practice} />,
  (rules) => Promise.all([loadSet(), rules.then(() => library.practice())]),
);
