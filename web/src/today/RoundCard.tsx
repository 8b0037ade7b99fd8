// The day's round as a list to tick off, with one button that leads to its next part.

import type { JSX } from 'preact';
import type { DayRound, Part, Task, Today } from '#wasm/progress';
import { MATCH } from '../computer/match';
import { levelTitle } from '../computer/words';
import { unitTitle } from '../course/words';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { dailyResult } from '../library/learning';
import type { Practice } from '../library/practice';
import { wishLink } from '../puzzles/address';
import { hasGameOn, isDone, taskLink } from './round';

function titleOf(task: Task, isOpen: boolean): string {
  switch (task.kind) {
    case 'lesson':
      return t('today-part-lesson', { title: unitTitle(task.id) });
    case 'drill':
      return t('today-part-drill', {
        title: t(task.theme ? `puzzles-theme-${task.theme}` : 'puzzles-mode-mixed'),
      });
    case 'game':
      if (!isOpen) return t('today-part-game-over');
      return hasGameOn()
        ? t('today-part-game-on')
        : t('today-part-game', { title: levelTitle(task.level) });
    case 'due':
    case 'openings':
    case 'finish':
      return t(`today-part-${task.kind}`);
  }
}

function PartRow({ part, isNext }: { part: Part; isNext: boolean }): JSX.Element {
  const { task, done, count, mends } = part;
  const isOpen = !isDone(part);
  const Row = isOpen ? 'a' : 'div';
  return (
    <li>
      <Row
        {...(isOpen && { href: taskLink(task) })}
        class="round-part"
        data-today={task.kind}
        data-done={isOpen ? undefined : ''}
        aria-current={isNext ? 'step' : undefined}
      >
        <span>
          {titleOf(task, isOpen)} {mends && <small>{t('today-mends')}</small>}
        </span>{' '}
        {isOpen ? (
          count > 1 && <small>{t('today-count', { done, count })}</small>
        ) : (
          <small>{t('today-is-done')}</small>
        )}
      </Row>
    </li>
  );
}

interface Props {
  round: DayRound;
  practice: Practice;
  standing: Today;
}

export function RoundCard({ round: { day, parts }, practice, standing }: Props): JSX.Element {
  // The game's link depends on it, and another tab may start or end that game.
  useStored(MATCH);
  const { run, has_counted } = standing;
  const next = parts.find((part) => !isDone(part));
  const [extra, extraLink] =
    dailyResult(practice, day) === undefined
      ? ['daily', wishLink({ mode: 'daily' })]
      : ['play', pageLink('computer')];
  return (
    <section class="card round" data-round={next ? 'open' : 'over'}>
      <ol>
        {parts.map((part, place) => (
          <PartRow key={place} part={part} isNext={part === next} />
        ))}
      </ol>
      <div class="round-way stack">
        {next ? (
          <a class="button primary" data-action="go-on" href={taskLink(next.task)}>
            {t(parts.some(({ done }) => done > 0) ? 'today-go-on' : 'today-start')}
          </a>
        ) : (
          <>
            <p class="round-end">{t('today-end')}</p>
            <a class="button" data-action={extra} href={extraLink}>
              {t(`today-${extra}`)}
            </a>
          </>
        )}
        <p data-run={run} data-counted={has_counted ? '' : undefined}>
          {has_counted
            ? t('progress-counted', { count: run })
            : t('progress-not-counted', { count: run, next: run + 1 })}
        </p>
      </div>
    </section>
  );
}
