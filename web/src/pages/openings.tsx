import init, { isGame, type Reading } from '#wasm/game';
import initOpenings from '#wasm/openings';
import { positionFromAddress } from '../engine/address';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import type { Practice } from '../library/practice';
import { library } from '../library/store';
import { OpeningsPage } from '../openings/OpeningsPage';

startEngine();
startPage<[Practice, Reading]>(
  'openings',
  () => Promise.all([init(), initOpenings()]),
  ([practice, reading]) => <OpeningsPage opening={practice} reading={reading} />,
  (rules) => rules.then(() => Promise.all([library.practice(), positionFromAddress(isGame)])),
);
