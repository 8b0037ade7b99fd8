import init, { Worksheets } from '#wasm/progress';
import { startPage } from '../lib/start';
import { fetchSet } from '../puzzles/fetchSet';
import { WorksheetPage } from '../worksheet/WorksheetPage';

startPage<Worksheets>(
  'worksheet',
  init,
  (sheets) => <WorksheetPage sheets={sheets} />,
  (rules) => Promise.all([fetchSet(), rules]).then(([set]) => new Worksheets(set)),
);
