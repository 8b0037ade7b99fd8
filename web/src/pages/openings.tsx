import init, { isGame } from '#wasm/game';
import initOpenings from '#wasm/openings';
import { positionFromAddress } from '../engine/address';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { library } from '../library/store';
import { OpeningsPage } from '../openings/OpeningsPage';

startEngine();
startPage(
  'openings',
  () => Promise.all([init(), initOpenings()]),
  ([practice, reading]) => <OpeningsPage opening={practice} reading={reading} />,
  (rules) => rules.then(() => Promise.all([library.practice(), positionFromAddress(isGame)])),
);
