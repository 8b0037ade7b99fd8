import type { JSX } from 'preact';
import { pageLink } from '../../lib/links';
import { t } from '../../lib/messages';
import { siteAddress } from '../../room/address';
import { Loopback } from '../../room/LinkBox';
import { Qr } from '../../room/Qr';
import { invitationLink } from '../address';
import type { TournamentState } from '../api';

/** The two ways in, to be read from the back of a room. */
export function Invitation({ state }: { state: TournamentState }): JSX.Element {
  const { code, open, vacancies } = state;
  const link = invitationLink(code);
  return (
    <div class="invitation stack">
      <Qr link={link} />
      <div>
        <p>{t('tournament-invitation')}</p>
        <p class="invitation-address">
          {siteAddress().replace(/^http:\/\//, '') + pageLink('class')}
        </p>
        <p class="invitation-code" data-code={code} translate={false}>
          {code}
        </p>
        {vacancies === 0 && <p class="form-problem">{t('tournament-is-full')}</p>}
        {!open && vacancies !== 0 && <p class="form-problem">{t('tournament-door-is-closed')}</p>}
        <Loopback link={link} />
      </div>
    </div>
  );
}
