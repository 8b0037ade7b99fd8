// Asking the server about tournaments, and their addresses.

import { t } from '../lib/messages';
import { NAME_LIMIT } from '../lib/names';
import { askApi, errorText, type Failure, type Options, type Reply } from '../online/requests';

const EXPLAINED: readonly Failure[] = [
  'offline',
  'bad-name',
  'event-not-found',
  'no-seat',
  'removed',
  'door-closed',
  'event-full',
  'name-taken',
  'too-few-players',
  'wrong-phase',
  'stale',
];

export const ask = <T>(method: string, path: string, options?: Options): Promise<Reply<T>> =>
  askApi(method, `events${path}`, options);

export function failureText(code: Failure): string {
  return EXPLAINED.includes(code)
    ? t(`tournaments-error-${code}`, { limit: NAME_LIMIT })
    : errorText(code);
}

/** The same for the host, to whom a name that is taken means something else. */
export const hostFailureText = (code: Failure): string =>
  code === 'name-taken' ? t('tournament-namesake') : failureText(code);

/** A code as people type it: in any case and width, and with spaces or hyphens. */
export const cleanCode = (typed: string): string =>
  typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
