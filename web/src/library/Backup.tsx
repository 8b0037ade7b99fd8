import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { hasPractice } from './practice';
import type { LibraryStore } from './store';
import { exportLibrary, importFile, LIMIT_MB, type Outcome } from './transfer';

export function Backup({
  store,
  onChange,
}: {
  store: LibraryStore;
  onChange(): void;
}): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(null);
    setOutcome(await importFile(store, file));
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
    onChange();
  }

  return (
    <section class="backup">
      <h2>{t('games-backup')}</h2>
      <p>{t('games-backup-text', { limit: LIMIT_MB })}</p>
      <div class="backup-actions">
        <button
          type="button"
          class="button"
          data-action="export"
          disabled={store.value.games.length === 0 && !hasPractice(store.value.practice)}
          onClick={() => exportLibrary(store.refresh().value)}
        >
          {t('games-export')}
        </button>
        <button
          type="button"
          class="button"
          data-action="import"
          onClick={() => picker.current?.click()}
        >
          {t('games-import')}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
      <p role="status" data-import={outcome ? (outcome.failed ? 'refused' : 'done') : undefined}>
        {outcome?.text}
      </p>
    </section>
  );
}
