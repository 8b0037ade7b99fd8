import type { ComponentChildren, JSX } from 'preact';
import { TestGame } from '../computer/TestGame';
import { t } from '../lib/messages';
import { TOP_LEVEL } from '../lib/schema';
import { keepLearnt, milestone } from '../library/learning';

/** Beating the strongest level as Red, from the empty board and with no help. */
export function Summit({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <TestGame
      name="summit"
      test={{ level: TOP_LEVEL, moves: '' }}
      title={t('openings-summit')}
      task={t('openings-summit-task')}
      won={[t('openings-summit-won'), null]}
      onWin={() => keepLearnt({ milestones: [milestone('summit', 'unaided')] })}
    >
      {children}
    </TestGame>
  );
}
