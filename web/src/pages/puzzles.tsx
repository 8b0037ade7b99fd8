import init from '#wasm/game';
import initPuzzles, { PuzzleSet } from '#wasm/puzzles';
import { startPage } from '../lib/start';
import { placedPractice } from '../library/learning';
import type { Practice } from '../library/practice';
import { fetchSet } from '../puzzles/fetchSet';
import { PuzzlesPage } from '../puzzles/PuzzlesPage';
import { WithLead } from '../today/WithLead';

async function loadSet(): Promise<PuzzleSet> {
  const [bytes] = await Promise.all([fetchSet(), initPuzzles()]);
  return new PuzzleSet(bytes);
}

startPage<[PuzzleSet, Practice]>(
  'puzzles',
  init,
  ([set, practice]) => (
    <WithLead>
      <PuzzlesPage set={set} opening={practice} />
    </WithLead>
  ),
  (rules) => Promise.all([loadSet(), rules.then(placedPractice)]),
);
