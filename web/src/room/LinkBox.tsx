import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { isLoopback } from './address';
import { Qr } from './Qr';

interface Props {
  link: string;
  kind: 'invite' | 'carry';
}

function select(field: HTMLInputElement | null): void {
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
}

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP and many in-app browsers have only the old way.
    select(field);
    return document.execCommand('copy');
  }
}

/** A link with every way to pass it on. */
export function LinkBox({ link, kind }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState<'copied' | 'copy-by-hand' | null>(null);

  async function copy(): Promise<void> {
    const copied = field.current && (await copyFrom(field.current).catch(() => false));
    say(copied ? 'copied' : 'copy-by-hand');
  }

  function share(): void {
    navigator.share({ url: link }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) void copy();
    });
  }

  return (
    <div class="link-box">
      <input
        ref={field}
        class="field"
        type="text"
        readOnly
        value={link}
        aria-label={t(`room-${kind}-link`)}
        data-link={kind}
        onClick={() => select(field.current)}
      />
      <div class="actions">
        <button type="button" class="button primary" data-action="copy" onClick={copy}>
          {t('room-copy')}
        </button>
        {kind === 'invite' && 'share' in navigator && (
          <button type="button" class="button" data-action="share" onClick={share}>
            {t('room-share')}
          </button>
        )}
      </div>
      <p class="link-said" role="status" data-notice={said ?? undefined}>
        {said && t(`room-${said}`)}
      </p>
      <Qr link={link} />
      {isLoopback(link) && (
        <details class="link-loopback" data-loopback="">
          <summary>{t('room-loopback')}</summary>
          <p>{t('room-loopback-remedy')}</p>
        </details>
      )}
    </div>
  );
}
