// The clocks that a host can choose from.

import type { JSX } from 'preact';
import { t } from '../lib/messages';
import type { ClockSetting } from './api';

const CHOICES = new Map<string, ClockSetting>([
  ['quick', { initial: 60, increment: 3 }],
  ['normal', { initial: 120, increment: 3 }],
  ['calm', { initial: 300, increment: 5 }],
]);

export function settingText({ initial, increment }: ClockSetting): string {
  const time =
    initial % 60
      ? t('clock-seconds', { count: initial })
      : t('clock-minutes', { count: initial / 60 });
  return increment ? t('clock-setting', { time, increment }) : time;
}

export function ClockField(): JSX.Element {
  return (
    <label class="name-field">
      {t('clock-label')}
      <select class="field" name="clock">
        <option value="">{t('clock-none')}</option>
        {[...CHOICES].map(([name, setting]) => (
          <option key={name} value={name}>
            {t(`clock-${name}`, { setting: settingText(setting) })}
          </option>
        ))}
      </select>
    </label>
  );
}

export function clockIn(form: HTMLFormElement): ClockSetting | null {
  return CHOICES.get(String(new FormData(form).get('clock'))) ?? null;
}
