import type { JSX } from 'preact';
import { pageLink } from '../../lib/links';
import { t } from '../../lib/messages';
import { siteAddress } from '../../room/address';
import { Loopback } from '../../room/LinkBox';
import { Qr } from '../../room/Qr';
import type { EventState } from '../api';
import { wholeEventLink } from '../requests';

/** The two ways in, to be read from the back of a room. */
export function Invitation({ state: { code, open } }: { state: EventState }): JSX.Element {
  const link = wholeEventLink(code);
  return (
    <div class="invitation">
      <Qr link={link} />
      <div>
        <p>{t('event-invitation')}</p>
        <p class="invitation-address">
          {siteAddress().replace(/^http:\/\//, '') + pageLink('class')}
        </p>
        <p class="invitation-code" data-code={code} translate={false}>
          {code}
        </p>
        {!open && <p class="form-problem">{t('event-door-is-closed')}</p>}
        <Loopback link={link} />
      </div>
    </div>
  );
}
