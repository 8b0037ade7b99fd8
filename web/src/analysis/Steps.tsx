import type { JSX } from 'preact';
import { t } from '../lib/messages';
import type { Study } from './study';

const STEPS = [
  { name: 'first', by: -Infinity, icon: 'M17 6l-6 6 6 6M7 6v12' },
  { name: 'back', by: -1, icon: 'M15 6l-6 6 6 6' },
  { name: 'forward', by: 1, icon: 'M9 6l6 6-6 6' },
  { name: 'last', by: Infinity, icon: 'M7 6l6 6-6 6M17 6v12' },
];

interface Props {
  study: Study;
  onStep(by: number): void;
}

/** Back and forward, on either side of the status line, where no long sentence can move them. */
export function Steps({ study, onStep }: Props): JSX.Element {
  return (
    <div class="steps">
      {STEPS.map(({ name, by, icon }) => (
        <button
          key={name}
          type="button"
          class="button"
          data-action={name}
          title={t(`analysis-${name}`)}
          aria-label={t(`analysis-${name}`)}
          aria-disabled={study.ply === (by < 0 ? 0 : study.line.length)}
          onClick={() => onStep(by)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}
