// What the trainer says on each turn of a line.

import type { ComponentChildren } from 'preact';
import type { Training, TrainingView } from '#wasm/openings';
import { LessonLink } from '../board/Links';
import { otherPlayer } from '../board/types';
import { colour } from '../board/words';
import { Legend } from '../finish/words';
import { t } from '../lib/messages';

export function labelOf({ kind }: Training, { learner, chapter }: TrainingView): string {
  const about = chapter ? `chapter-${chapter}` : kind;
  return `${t('board-you-are', { who: colour(learner) })} · ${t(`openings-${about}`)}`;
}

function reasonOf({ reason, goal, learner }: TrainingView): ComponentChildren {
  const other = colour(otherPlayer(learner));
  return (
    reason && (
      <span data-reason={reason.purpose}>
        {t(`openings-why-${reason.purpose}`, { other, goal, lines: reason.lines })}
      </span>
    )
  );
}

function planOf({ has_marks, goal, help, board }: TrainingView): ComponentChildren {
  const said = !has_marks ? 'bare' : help === 'none' ? 'hidden' : 'marks';
  return (
    <>
      <strong>{t(help === 'none' ? 'openings-right' : 'openings-line-ends')}</strong>{' '}
      <span data-ending={said}>{t(`openings-plan-${said}`, { goal })}</span>{' '}
      {help === 'told' && <LessonLink lesson="routine" />} <Legend board={board} />
    </>
  );
}

export function wordsOf(
  training: Training,
  view: TrainingView,
  isSaving: boolean,
): ComponentChildren {
  const { kind, played } = training;
  const { phase, learner, column } = view;
  const reply = { other: colour(otherPlayer(learner)), column: Number(played.slice(-1)) };
  const start = kind === 'summit' ? kind : phase === 'ask' ? phase : 'teach';
  const news = played ? t('openings-replied', reply) : t(`openings-start-${start}`);
  const replied = kind !== 'review' && <span class="talk-aside">{news}</span>;
  const said = (name: string): string => t(`openings-${name}`, { column: column ?? 0 });
  switch (phase) {
    case 'teach':
      return (
        <>
          {replied} <b class="finish-step">{said('teach')}</b> {reasonOf(view)}
        </>
      );
    case 'ask':
      return (
        <>
          {replied} {said('ask')}
        </>
      );
    case 'replying':
      return '';
    case 'other':
      return said(column ? 'other' : 'other-untold');
    case 'wrong':
      return `${said('wrong')} ${isSaving && kind !== 'summit' ? said('comes-back') : ''}`;
    case 'plan':
      return planOf(view);
    case 'done':
      return (
        <>
          <strong>{said('right')}</strong> {reasonOf(view)}
        </>
      );
  }
}
