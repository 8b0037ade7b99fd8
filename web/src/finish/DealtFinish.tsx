// Finishing a position that the page has dealt, or that its address names.

import type { ComponentChildren, JSX } from 'preact';
import type { FinishTask, FinishView, Help } from '#wasm/engine';
import { colour } from '../board/words';
import { placeOf, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { nextLink, positionLink } from './address';
import { HELPS, keepEnd, keepSlip } from './attempt';
import { Finishing } from './Finishing';
import type { Assignment, Playing } from './useAttempt';

interface Props {
  task: FinishTask;
  setup: number;
  /** The grade that the learner has chosen. */
  grade: string | null;
  children: ComponentChildren;
}

/** After a slip it is the same again, and else a step less, while there is one. */
function nextHelp({ attempt: { hasSlipped, help, helped } }: Playing): Help | undefined {
  return hasSlipped ? help : HELPS[HELPS.indexOf(helped ?? 'none') + 1];
}

function wayOn(playing: Playing, next: string): ComponentChildren {
  const help = nextHelp(playing);
  return (
    <>
      {help && (
        <Button key="again" action="again" primary onPress={() => playing.restart(help)}>
          {t(`finish-again-${playing.attempt.hasSlipped ? 'same' : help}`)}
        </Button>
      )}
      <a key="next" class={help ? 'button' : 'button primary'} data-action="next" href={next}>
        {t('finish-next')}
      </a>
    </>
  );
}

export function DealtFinish({ task, setup, grade, children }: Props): JSX.Element {
  const { moves, help, returned } = task;
  const link = positionLink(moves, setup, grade);
  const assignment: Assignment = {
    moves,
    help,
    plan: null,
    onChange(attempt) {
      // Until the learner has done something, the position is all that there is to keep.
      const isBegun =
        attempt.helped !== null || attempt.help !== help || placeOf('attempt') !== null;
      if (isBegun) showInAddress(link, { attempt: JSON.stringify(attempt) });
      else if (!new URLSearchParams(location.search).has('pos')) showInAddress(link, {});
    },
    onSlip: (attempt, view) => keepSlip(task, attempt, view),
    onEnd: (attempt) => keepEnd(task, attempt),
  };

  function label({ learner, goal }: FinishView): string {
    const parts = [t('board-you-are', { who: colour(learner) }), t(`finish-goal-${goal}`)];
    return parts.concat(returned ? t('finish-returned') : []).join(' · ');
  }

  function ending(playing: Playing): [string, ComponentChildren] {
    const { hasSlipped, helped } = playing.attempt;
    const words = t(`finish-end-${hasSlipped ? 'slipped' : (helped ?? 'none')}`);
    return [words, wayOn(playing, nextLink(grade, moves))];
  }

  return (
    <Finishing assignment={assignment} setup={setup} label={label} ending={ending}>
      {children}
    </Finishing>
  );
}
