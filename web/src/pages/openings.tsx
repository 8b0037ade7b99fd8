import init from '#wasm/game';
import initOpenings from '#wasm/openings';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { type Opened, OpeningsPage, open } from '../openings/OpeningsPage';
import { WithLead } from '../today/WithLead';

startEngine();
startPage<Opened>(
  'openings',
  () => Promise.all([init(), initOpenings()]),
  (opened) => (
    <WithLead>
      <OpeningsPage {...opened} />
    </WithLead>
  ),
  (rules) => rules.then(open),
);
