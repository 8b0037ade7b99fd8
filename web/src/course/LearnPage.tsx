import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { keepLearnt, milestone, usePractice } from '../library/learning';
import type { Practice } from '../library/practice';
import { outlineOf } from '../today/outline';
import { Contents } from './Contents';
import { Lesson } from './Lesson';
import { Test } from './Test';

/** `opening` is the learner's progress when the page was opened. */
export function LearnPage({ opening }: { opening: Practice }): JSX.Element {
  const { practice, problem } = usePractice(opening);
  const course = outlineOf(practice);
  const asked = new URLSearchParams(location.search).get('lesson')?.trim().toLowerCase();
  const units = course.stages.flatMap((stage) => stage.units);
  const place = units.findIndex(({ id }) => id === asked);
  const unit = units[place];
  const notice = problem && (
    <p class="table-notice" role="alert" data-storage={problem}>
      {t('course-unsaved')}
    </p>
  );
  if (!unit) return <Contents course={course} isLost={Boolean(asked)} notice={notice} />;

  const stage = course.stages.findIndex((each) => each.units.includes(unit)) + 1;
  const shared = {
    unit,
    isFirstPart: stage === 1,
    next: units[place + 1]?.id,
    notice,
    onDone: () => keepLearnt({ milestones: [milestone('lesson', unit.id)] }),
  };
  return unit.test ? <Test {...shared} test={unit.test} stage={stage} /> : <Lesson {...shared} />;
}
