import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Failure } from '../../online/requests';
import { hostLink } from '../address';
import type { HostLink, TournamentState } from '../api';
import type { TournamentSession } from '../session';
import { useLasting } from '../useLasting';

interface Made {
  link: string;
  minutes: number;
  /** A state up to this version may not know of the link yet. */
  version: number;
  /** How many later devices there were before it. */
  devices: number;
}

interface Offer {
  /** The link, for as long as it works. */
  live: Made | null;
  isSpent: boolean;
  /** A device has become a host by it. */
  isTaken: boolean;
  make(): Promise<Failure | null>;
  withdraw(): Promise<Failure | null>;
  /** The link is on its way to someone, so it outlasts the dialog. */
  noteCopy(): void;
}

/** A one-time link for another device. It is withdrawn when its dialog closes, unless it was copied. */
export function useHostLink(session: TournamentSession, state: TournamentState): Offer {
  const [made, setMade] = useState<Made | null>(null);
  const dialog = useRef({ isOpen: true, holdsLink: false }).current;
  const isOld = useLasting(made !== null, (made?.minutes ?? 0) * 60_000);
  const isSpent =
    made !== null && (isOld || (state.version > made.version && !state.hosting?.link));
  const devices = state.hosting?.later_devices ?? 0;
  const isTaken = isSpent && devices > made.devices;

  async function withdraw(): Promise<Failure | null> {
    const reply = await session.request('DELETE', '/host/link');
    return 'error' in reply ? reply.error : null;
  }

  async function make(): Promise<Failure | null> {
    setMade(null);
    dialog.holdsLink = true;
    const reply = await session.request<HostLink>('POST', '/host/link');
    if ('error' in reply) return reply.error;
    if (!dialog.isOpen) return withdraw();
    const { secret, minutes } = reply.value;
    setMade({
      link: hostLink(session.code, secret),
      minutes,
      version: session.state?.version ?? 0,
      devices,
    });
    return null;
  }

  useLayoutEffect(
    () => () => {
      dialog.isOpen = false;
      if (dialog.holdsLink && session.state) void withdraw();
    },
    [],
  );

  function noteCopy(): void {
    dialog.holdsLink = false;
  }

  return { live: isSpent ? null : made, isSpent, isTaken, make, withdraw, noteCopy };
}
