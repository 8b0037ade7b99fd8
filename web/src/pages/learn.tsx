import initCourse from '#wasm/course';
import init from '#wasm/game';
import { LearnPage } from '../course/LearnPage';
import { startPage } from '../lib/start';
import { library } from '../library/store';

startPage(
  'learn',
  () => Promise.all([init(), initCourse()]),
  (practice) => <LearnPage opening={practice} />,
  (rules) => rules.then(() => library.practice()),
);
