import init from '#wasm/game';
import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { ReviewPage } from '../review/ReviewPage';
import { WithLead } from '../today/WithLead';

startEngine();
startPage('review', init, () => (
  <WithLead>
    <ReviewPage />
  </WithLead>
));
