import init from '#wasm/game';
import { ComputerPage } from '../computer/ComputerPage';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { WithLead } from '../today/WithLead';

startEngine();
startPage('computer', init, () => (
  <WithLead>
    <ComputerPage />
  </WithLead>
));
