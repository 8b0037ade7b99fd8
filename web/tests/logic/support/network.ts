// A server, its sockets and a clock, all worked by hand.

import { vi } from 'vitest';
import type { RoomState } from '../../../src/room/api';
import { newBrowser } from './browser';

const API = '/api/v1/';

export const ROOM = 'r1';
export const [TOKEN, OTHER_TOKEN] = ['a'.repeat(32), 'b'.repeat(32)];

/** Lets this much time pass, and all that is due happen. */
export const pass = (ms = 0): Promise<unknown> => vi.advanceTimersByTimeAsync(ms);

/** A room with both seats taken and these moves played. Each move has raised its version. */
export function roomWith(moves: string, change: Partial<RoomState> = {}): RoomState {
  const sitter = { name: null, wins: 0, rematch: false, present: true };
  return {
    id: ROOM,
    version: 2 + moves.length,
    game: 1,
    moves,
    status: moves.length % 2 ? 'turn-2' : 'turn-1',
    ended_by: null,
    resigned: null,
    draws: 0,
    clock: null,
    paused: false,
    host: { ...sitter, player: 1 },
    guest: { ...sitter, player: 2 },
    ...change,
  };
}

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  readonly heard: unknown[] = [];
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;

  constructor() {
    sockets.push(this);
  }

  send(text: string): void {
    this.heard.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
    this.onclose?.();
  }

  /** The server sends a state, after opening the socket if need be. */
  say(state: object): void {
    if (this.readyState === 0) {
      this.readyState = FakeSocket.OPEN;
      this.onopen?.();
    }
    this.onmessage?.({ data: JSON.stringify(state) });
  }
}

interface Call {
  /** Such as `POST rooms/r1/moves`. */
  route: string;
  /** Such as `?after=2&wait=20`. */
  query: string;
  token: string | undefined;
  body: Record<string, unknown> | null;
  /** Null once it is answered or given up. */
  respond: ((response: object | null) => void) | null;
}

/** Every socket that was opened, and every request that was made, in order. */
export const sockets: FakeSocket[] = [];
export const calls: Call[] = [];

export const callsTo = (route: string): Call[] => calls.filter((call) => call.route === route);

/** The queries of the requests to a route that are still open. */
export const waiting = (route: string): string[] =>
  callsTo(route).flatMap(({ respond, query }) => (respond ? [query] : []));

export function socket(): FakeSocket {
  const latest = sockets.at(-1);
  if (!latest) throw new Error('No socket was opened');
  return latest;
}

function fakeFetch(url: URL, { method, headers, body, signal }: RequestInit): Promise<object> {
  return new Promise((resolve, reject) => {
    const call: Call = {
      route: `${method} ${url.pathname.slice(API.length)}`,
      query: url.search,
      token: new Headers(headers).get('authorization')?.replace('Bearer ', ''),
      body: JSON.parse(String(body)),
      respond(response) {
        call.respond = null;
        if (response) resolve(response);
        else reject(new TypeError('Failed to fetch'));
      },
    };
    signal?.addEventListener('abort', () => call.respond?.(null));
    calls.push(call);
  });
}

/** Ends the oldest open request to a route, and returns it. */
async function respond(route: string, response: object | null): Promise<Call> {
  await pass();
  const call = callsTo(route).find((each) => each.respond);
  if (!call?.respond) throw new Error(`Nothing waits for ${route}`);
  call.respond(response);
  await pass();
  return call;
}

export const answer = (route: string, value: object): Promise<Call> =>
  respond(route, { ok: true, json: async () => value });

export const refuse = (route: string, error: string, headers = {}): Promise<Call> =>
  respond(route, { ok: false, headers: new Headers(headers), json: async () => ({ error }) });

/** The request or its reply is lost, and a page cannot tell which. */
export const lose = (route: string): Promise<Call> => respond(route, null);

/** Closes the tab, with all that it was waiting for. Storage stays. */
export function newTab(): void {
  vi.clearAllTimers();
  sockets.length = 0;
  calls.length = 0;
  const history = {
    state: null,
    replaceState: (state: object) => Object.assign(history, { state }),
  };
  vi.stubGlobal('history', history);
}

/** A new browser on this network. Each wait between two attempts is as long as it can be. */
export function newNetwork(): void {
  newBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.spyOn(Math, 'random').mockReturnValue(1);
  vi.stubGlobal('location', { href: 'http://samok.test/' });
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', fakeFetch);
  document.documentElement.dataset.api = API;
  newTab();
}
