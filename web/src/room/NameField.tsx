import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { cleanName, NAME_LIMIT } from '../lib/names';

export function NameField({ initial }: { initial: string }): JSX.Element {
  return (
    <label class="name-field">
      {t('friend-name')}
      <input
        class="field"
        type="text"
        name="name"
        defaultValue={initial}
        maxLength={NAME_LIMIT}
        autocomplete="nickname"
        spellcheck={false}
        enterKeyHint="go"
      />
    </label>
  );
}

export function nameIn(form: HTMLFormElement): string {
  return cleanName(String(new FormData(form).get('name'))).trim();
}
