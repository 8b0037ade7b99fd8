import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { exportLibrary, importFile, LIMIT_MB, type Outcome } from './transfer';

export function Backup({ isEmpty }: { isEmpty: boolean }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome | 'working' | null>(null);
  const ended = outcome === 'working' ? null : outcome;
  const picker = useRef<HTMLInputElement>(null);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome('working');
    setOutcome(await importFile(file));
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
  }

  return (
    <section class="backup stack">
      <h2>{t('games-backup')}</h2>
      <p>{t('games-backup-text', { limit: LIMIT_MB })}</p>
      <p data-risk="">{t('games-backup-risk')}</p>
      <div class="actions">
        <button
          type="button"
          class="button"
          data-action="export"
          disabled={isEmpty}
          onClick={exportLibrary}
        >
          {t('games-export')}
        </button>
        <Button action="import" onPress={() => picker.current?.click()}>
          {t('games-import')}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
      <p role="status" data-import={ended ? (ended.failed ? 'refused' : 'done') : undefined}>
        {outcome === 'working' ? t('games-importing') : ended?.text}
      </p>
    </section>
  );
}
