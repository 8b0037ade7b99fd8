import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { cleanName, NAME_LIMIT } from '../lib/names';

interface Props {
  initial: string;
  label?: string;
  required?: boolean;
}

export function NameField({ initial, label, required }: Props): JSX.Element {
  return (
    <label class="name-field">
      {label ?? t('friend-name')}
      <input
        class="field"
        type="text"
        name="name"
        defaultValue={initial}
        required={required}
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
