// The test at the end of a stage.

import type { JSX } from 'preact';
import type { StageTest } from '#wasm/course';
import { TestGame } from '../computer/TestGame';
import { t } from '../lib/messages';
import { NextLink, testTask } from './Contents';
import { ContentsLink, type UnitProps } from './Lesson';
import { unitTitle } from './words';

export function Test(props: UnitProps & { test: StageTest; stage: number }): JSX.Element {
  const { unit, test, stage, next, isFirstPart, notice, onDone } = props;
  const won = t(next ? 'course-test-won-text' : 'course-test-won-last', { number: stage });
  return (
    <TestGame
      name={unit.id}
      test={test}
      title={`${unitTitle(unit.id)} · ${testTask(test)}`}
      task={t(test.moves ? `course-test-${stage}-text` : 'course-test-beat-text')}
      won={[won, <NextLink key="next" next={next} />]}
      isFirst={isFirstPart}
      beside={<ContentsLink />}
      onWin={() => unit.done || onDone()}
    >
      {notice}
    </TestGame>
  );
}
