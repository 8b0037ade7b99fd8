// The routine's seven steps, and the sentences that point at one of them.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pointer } from '#wasm/course';
import { t } from '../lib/messages';
import { Button } from '../table/Table';

const STEPS = [1, 2, 3, 4, 5, 6, 7];

export function pointerText(kind: 'told' | 'aside' | 'missed', pointer: Pointer): string {
  const columns = pointer.columns
    .map((column) => t('routine-column', { column }))
    .reduce((most, last) => t(kind === 'aside' ? 'routine-and' : 'routine-or', { most, last }));
  return t(`routine-${kind}-${pointer.why}`, { columns });
}

/** A step by its number and its name. A move that no step gives has a name of its own. */
export function stepName({ step, why }: Pointer): string {
  return step ? t('routine-step', { step, name: t(`routine-${step}`) }) : t(`routine-name-${why}`);
}

export function RoutineButton(props: { isOpen: boolean; onToggle(): void }): JSX.Element {
  return (
    <Button action="routine" once onPress={props.onToggle}>
      {t(props.isOpen ? 'routine-hide' : 'routine-show')}
    </Button>
  );
}

/** The checklist, with the step that is being spoken of. If it `isAsked` for, it comes into view. */
export function Routine(props: { step: number | null; isAsked: boolean }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!props.isAsked) return;
    // The routine is read against the board, so that has the last word.
    for (const part of [card.current, document.querySelector('.board-frame')]) {
      part?.scrollIntoView({ block: 'nearest' });
    }
  }, []);
  return (
    <section class="card routine" aria-label={t('routine-title')} data-routine="" ref={card}>
      <ol>
        {STEPS.map((step) => (
          <li key={step} aria-current={step === props.step ? 'step' : undefined}>
            <b>{t(`routine-${step}`)}</b> {t(`routine-${step}-how`)}
          </li>
        ))}
      </ol>
      <p class="small-print">{t('routine-rule')}</p>
    </section>
  );
}
