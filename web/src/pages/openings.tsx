import init from '#wasm/game';
import initOpenings from '#wasm/openings';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { type Opened, OpeningsPage, open } from '../openings/OpeningsPage';

startEngine();
startPage<Opened>(
  'openings',
  () => Promise.all([init(), initOpenings()]),
  (opened) => <OpeningsPage {...opened} />,
  (rules) => rules.then(open),
);
