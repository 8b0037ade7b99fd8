// The end of a line: its plan is played until the game is over.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GivenPlan } from '#wasm/openings';
import { Finishing } from '../finish/Finishing';
import type { Assignment } from '../finish/useAttempt';
import { placeOf } from '../lib/links';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { keepLearnt, milestone } from '../library/learning';
import { Button } from '../table/Table';
import { wishLink } from './address';
import type { Trained } from './Trainer';
import { labelOf } from './words';

interface Props extends Trained {
  plan: GivenPlan;
  onAttempt(attempt: string): void;
}

export function LineFinish(props: Props): JSX.Element {
  const { training, view, plan, act, change, next, onAttempt, children } = props;
  const { kind, line, played, is_told } = training;
  const isSummit = kind === 'summit';
  // A game that was over when the page opened has counted, and must not count again on a later day.
  const [reopened] = useState(() => placeOf('attempt'));
  useLayoutEffect(focusTable, []);

  const assignment: Assignment = {
    moves: played,
    plan,
    help: view.help,
    meetsTopLevel: isSummit,
    onChange(attempt) {
      onAttempt(JSON.stringify(attempt));
      if (!is_told && (attempt.hasSlipped || attempt.help !== 'none')) act('forget');
    },
    onEnd(attempt) {
      if (JSON.stringify(attempt) === reopened) return;
      if (isSummit) keepLearnt({ milestones: [milestone('summit', 'guided')] });
      else act('finish');
    },
  };

  function ending(): [words: string, buttons: ComponentChildren] {
    const start = kind === 'review' ? line.slice(0, -1) : '';
    const again = (
      <Button
        key="repeat"
        action="repeat"
        primary={is_told && !isSummit}
        onPress={() => change({ played: start, is_told: false })}
      >
        {t(isSummit ? 'finish-again-same' : 'openings-repeat')}
      </Button>
    );
    if (isSummit) {
      const unaided = (
        <a
          key="next"
          class="button primary"
          data-action="next"
          href={wishLink({ side: 1, summit: 'unaided' })}
        >
          {t('openings-summit-unaided')}
        </a>
      );
      return [t('openings-end-summit'), [again, unaided]];
    }
    const onward = (
      <Button key="next" action="next" primary={!is_told} onPress={next}>
        {t('openings-next')}
      </Button>
    );
    return [t(is_told ? 'openings-end-told' : 'openings-end-recalled'), [again, onward]];
  }

  return (
    <Finishing
      assignment={assignment}
      setup={0}
      label={() => labelOf(training, view)}
      ending={ending}
    >
      {children}
    </Finishing>
  );
}
