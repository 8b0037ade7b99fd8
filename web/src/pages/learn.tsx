import initCourse, { taughtIn } from '#wasm/course';
import init from '#wasm/game';
import { LearnPage } from '../course/LearnPage';
import { lessonLink, showInAddress } from '../lib/links';
import { startPage } from '../lib/start';
import { placedPractice } from '../library/learning';
import type { Practice } from '../library/practice';
import { WithLead } from '../today/WithLead';

/** A lesson that has only puzzles opens the one that it builds on. */
function redirect(): void {
  const asked = new URLSearchParams(location.search).get('lesson') ?? '';
  const taught = taughtIn(asked);
  if (taught && taught !== asked) showInAddress(lessonLink(taught), {});
}

startPage<Practice>(
  'learn',
  () => Promise.all([init(), initCourse().then(redirect)]),
  (practice) => (
    <WithLead>
      <LearnPage opening={practice} />
    </WithLead>
  ),
  (rules) => rules.then(placedPractice),
);
