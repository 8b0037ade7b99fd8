import init from '#wasm/game';
import { startEngine } from '../engine/client';
import { FinishPage } from '../finish/FinishPage';
import { startPage } from '../lib/start';
import { WithLead } from '../today/WithLead';

startEngine();
startPage('finish', init, () => (
  <WithLead>
    <FinishPage />
  </WithLead>
));
