import initCourse from '#wasm/course';
import init from '#wasm/game';
import { LearnPage } from '../course/LearnPage';
import { startPage } from '../lib/start';
import type { Practice } from '../library/practice';
import { library } from '../library/store';

startPage<Practice>(
  'learn',
  () => Promise.all([init(), initCourse()]),
  (practice) => <LearnPage opening={practice} />,
  (rules) => rules.then(() => library.practice()),
);
