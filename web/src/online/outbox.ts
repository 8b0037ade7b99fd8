import type { RoomState } from '../room/api';
import { ask, backoff, type Failure } from './requests';
import type { Request, UnsentStore } from './tokens';

/** Answers that say nothing against the request itself. */
const PASSING: readonly Failure[] = ['offline', 'request-timeout', 'rate-limited', 'server-full'];

const ROUTES: Record<Request['kind'], [method: string, path: string]> = {
  move: ['POST', 'moves'],
  resign: ['POST', 'resign'],
  rematch: ['POST', 'rematch'],
  decline: ['DELETE', 'rematch'],
};

interface Listener {
  onState(state: RoomState): void;
  onChange(): void;
  onRefusal(error: Failure, request: Request): void;
}

/** Whether a state shows that a request has been carried out, or has no game left to apply to. */
function isSettled(request: Request, { game, moves, ended_by }: RoomState): boolean {
  if (game !== request.game) return game > request.game;
  if (request.kind === 'move') return moves[request.ply - 1] === `${request.column}`;
  return request.kind === 'resign' && ended_by !== null;
}

/**
 * What one seat has asked for, stored and sent in order until the server takes or refuses each.
 * A request names its game and its ply, so the server plays a move once however often it comes.
 */
export class Outbox {
  requests: readonly Request[] = [];
  /** Why the last attempt did not arrive. */
  delay: Failure | null = null;

  private isDelivering = false;
  private resume: (() => void) | null = null;

  constructor(
    private readonly room: string,
    private readonly token: string,
    private readonly store: UnsentStore,
    private readonly listener: Listener,
  ) {}

  has(kind: Request['kind']): boolean {
    return this.requests.some((request) => request.kind === kind);
  }

  send(request: Request): void {
    if (this.has(request.kind)) return;
    this.hold([...this.requests, request]);
    void this.deliver();
  }

  /** Takes up what an earlier visit or another tab has left unsent, and tries at once. */
  recall(state: RoomState | null): void {
    if (this.requests.length === 0) this.requests = this.store.unsentIn(this.room, this.token);
    if (state) this.settle(state);
    this.hurry();
    void this.deliver();
    this.listener.onChange();
  }

  /** A state acknowledges a request as well as a reply does, and shows that the network is back. */
  settle(state: RoomState): void {
    const left = this.requests.filter((request) => !isSettled(request, state));
    if (left.length < this.requests.length) {
      this.hold(left);
      this.resume?.();
    }
    this.hurry();
  }

  /** Stops trying. What is unsent stays stored. */
  close(): void {
    this.requests = [];
  }

  /** Ends the wait before the next attempt, unless the server has asked for that wait. */
  private hurry(): void {
    if (this.delay === 'offline') this.resume?.();
  }

  private hold(requests: Request[]): void {
    this.requests = requests;
    if (requests.length === 0) this.delay = null;
    this.store.keepUnsent(this.room, this.token, requests);
  }

  private async deliver(): Promise<void> {
    if (this.isDelivering) return;
    this.isDelivering = true;
    for (let failures = 0; this.requests[0]; ) {
      const wait = await this.attempt(this.requests[0]);
      failures = wait === null ? 0 : failures + 1;
      if (wait === null) continue;
      await new Promise<void>((resolve) => {
        this.resume = resolve;
        setTimeout(resolve, Math.max(wait, backoff(failures - 1)));
      });
    }
    this.isDelivering = false;
  }

  /** Sends a request once. Returns null if it is done with, or else the wait that the server asks. */
  private async attempt(request: Request): Promise<number | null> {
    const { kind, ...body } = request;
    const [method, path] = ROUTES[kind];
    const sent = ask<RoomState>(method, `/${this.room}/${path}`, { token: this.token, body });
    // A reply that is lost must not hold up the next request, once a state has settled this one.
    const settled = new Promise<null>((resolve) => {
      this.resume = () => this.requests.includes(request) || resolve(null);
    });
    const reply = await Promise.race([sent, settled]);
    if (!reply || !this.requests.includes(request)) return null;
    if ('error' in reply && PASSING.includes(reply.error)) {
      this.delay = reply.error;
      this.listener.onChange();
      return reply.waitMs;
    }
    this.delay = null;
    this.hold(this.requests.filter((other) => other !== request));
    if ('error' in reply) {
      this.listener.onRefusal(reply.error, request);
    } else {
      this.listener.onState(reply.value);
      this.listener.onChange();
    }
    return null;
  }
}
