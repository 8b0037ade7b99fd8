import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import type { Status } from './protocol';
import { useInstall } from './useInstall';
import { type Phase, useSaving } from './useSaving';

/** Only Safari on an iPhone or iPad has this property. It installs from its Share menu. */
const installsByHand = 'standalone' in navigator && !navigator.standalone && 'ontouchend' in window;

function label(phase: Phase, status: Status | null): string {
  if (phase === 'saving' || phase === 'saved') return t(`offline-button-${phase}`);
  if (!status) return t('offline-button-retry');
  const megabytes = Math.ceil((status.totalBytes - status.savedBytes) / 100_000) / 10;
  return t(phase === 'ready' ? 'offline-button-save' : 'offline-button-resume', { megabytes });
}

export function Control(): JSX.Element {
  const { phase, status, save } = useSaving();
  const install = useInstall();
  const canSave = !['checking', 'insecure', 'refused'].includes(phase);
  // The button stays, so that the keyboard's focus does.
  const isIdle = phase !== 'saving' && phase !== 'saved';

  return (
    <>
      <p role="status" data-offline={phase}>
        {t(`offline-${phase}`)}
      </p>
      {phase === 'saving' && status && (
        <progress
          aria-label={t('offline-progress')}
          value={status.savedBytes}
          max={status.totalBytes}
        />
      )}
      <div class="offline-actions">
        {canSave && (
          <Button action="save-offline" disabled={!isIdle} onPress={save}>
            {label(phase, status)}
          </Button>
        )}
        {install && (
          <Button action="install" onPress={install}>
            {t('offline-install')}
          </Button>
        )}
      </div>
      {canSave && installsByHand && <p>{t('offline-install-by-hand')}</p>}
    </>
  );
}
