import * as v from 'valibot';
import { t } from '../lib/messages';
import { NAME_LIMIT } from '../lib/names';
import type { ErrorCode } from '../room/api';

/** The server's code, or `offline` if it gave no answer: then it may have acted. */
export type Failure = ErrorCode | 'offline';

const TIMEOUT_MS = 10_000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;

/** Later versions may add codes, so any text will do. */
const Refusal = v.object({ error: v.string() });

const EXPLAINED: readonly Failure[] = [
  'offline',
  'request-timeout',
  'bad-name',
  'rate-limited',
  'storage-unavailable',
  'storage-full',
  'server-full',
  'room-full',
  'room-not-found',
  'no-seat',
  'out-of-turn',
  'stale',
  'wrong-phase',
  'illegal-move',
];

export interface Refused {
  error: Failure;
  /** How long the server asks to be left alone. */
  waitMs: number;
}

export type Reply<T> = { value: T } | Refused;

export interface Options {
  token?: string | null;
  body?: object;
  /** The answer is a `Blob`, byte for byte. */
  asFile?: boolean;
  /** The seconds for which the server may hold its answer back. */
  wait?: number;
  /** Gives the request up. */
  signal?: AbortSignal;
}

export function apiUrl(path: string): URL {
  return new URL(`${document.documentElement.dataset.api}${path}`, location.href);
}

/** Asks the server about rooms. */
export const ask = <T>(method: string, path: string, options?: Options): Promise<Reply<T>> =>
  askApi(method, `rooms${path}`, options);

/** Asks the server. It never throws. */
export async function askApi<T>(
  method: string,
  path: string,
  options: Options = {},
): Promise<Reply<T>> {
  const { token, body, asFile, wait = 0, signal } = options;
  const headers = new Headers();
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (body) headers.set('content-type', 'application/json');
  // Older in-app browsers lack AbortSignal.timeout.
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, TIMEOUT_MS + 1000 * wait);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(apiUrl(path), {
      method,
      headers,
      body: body ? JSON.stringify(body) : null,
      cache: 'no-store',
      signal: controller.signal,
    });
    if (response.ok && (asFile || response.status === 204))
      return { value: (await response.blob()) as T };
    const value: unknown = await response.json();
    if (response.ok) return { value: value as T };
    const { error } = v.parse(Refusal, value);
    const waitMs = 1000 * (Number(response.headers.get('retry-after')) || 0);
    return { error: error as ErrorCode, waitMs };
  } catch {
    // A proxy's own error page ends here too.
    return { error: 'offline', waitMs: 0 };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** From half of a wait to all of it, so that pages do not all return at once. */
export const scattered = (ms: number): number => ms * (0.5 + Math.random() / 2);

/** The wait after this many failures in a row. */
export function backoff(failures: number): number {
  return scattered(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures));
}

export function errorText(code: Failure): string {
  return t(`friend-error-${EXPLAINED.includes(code) ? code : 'other'}`, {
    code,
    limit: NAME_LIMIT,
  });
}
