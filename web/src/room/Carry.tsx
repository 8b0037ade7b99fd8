import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { wholeLink } from './address';
import { Dialog } from './Dialog';
import { LinkBox } from './LinkBox';

/** The way to one's private link, which is not on the page until asked for. */
export function Carry({ room, token }: { room: string; token: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" data-action="carry" onClick={() => setOpen(true)}>
        {t('room-carry')}
      </button>
      {open && (
        <Dialog title={t('room-carry-title')} onClose={() => setOpen(false)}>
          <p class="room-warning">{t('room-carry-warning')}</p>
          <LinkBox link={wholeLink(room, token)} kind="carry" />
          <button type="submit" class="button" data-action="cancel">
            {t('room-close')}
          </button>
        </Dialog>
      )}
    </>
  );
}
