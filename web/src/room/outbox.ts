import type { RoomState } from './api';
import { ask, backoff, type Failure } from './requests';
import type { Request } from './seats';

/** Answers that say nothing against the request itself. */
const PASSING: readonly Failure[] = ['offline', 'request-timeout', 'rate-limited', 'server-full'];

const ROUTES: Record<Request['kind'], [method: string, path: string]> = {
  move: ['POST', 'moves'],
  resign: ['POST', 'resign'],
  rematch: ['POST', 'rematch'],
  decline: ['DELETE', 'rematch'],
};

interface Listener {
  /** Called with all that is still to be sent, whenever that changes. */
  onUnsent(requests: Request[]): void;
  onState(state: RoomState): void;
  onDelay(): void;
  onRefusal(error: Failure, request: Request): void;
}

/** Whether a state shows that a request has been carried out, or has no game left to apply to. */
function isSettled(request: Request, { game, moves, ended_by }: RoomState): boolean {
  if (game !== request.game) return game > request.game;
  if (request.kind === 'move') return moves[request.ply - 1] === `${request.column}`;
  return request.kind === 'resign' && ended_by !== null;
}

/** What one seat has asked for, sent in order until the server takes or refuses each. */
export class Outbox {
  /** Why the last attempt did not arrive. */
  delay: Failure | null = null;

  private isDelivering = false;
  private resume: (() => void) | null = null;

  constructor(
    private readonly room: string,
    readonly token: string,
    public requests: readonly Request[],
    private readonly listener: Listener,
  ) {
    void this.deliver();
  }

  has(kind: Request['kind']): boolean {
    return this.requests.some((request) => request.kind === kind);
  }

  send(request: Request): void {
    if (this.has(request.kind)) return;
    this.hold([...this.requests, request]);
    void this.deliver();
  }

  /** Stops trying, for a game that is over. */
  close(): void {
    this.hold([]);
  }

  /** Ends the wait before the next attempt. */
  hurry(): void {
    if (this.delay === 'offline') this.resume?.();
  }

  /** A state acknowledges a request as well as a reply does. */
  settle(state: RoomState): void {
    const left = this.requests.filter((request) => !isSettled(request, state));
    if (left.length === this.requests.length) return;
    this.hold(left);
    this.resume?.();
  }

  private hold(requests: Request[]): void {
    this.requests = requests;
    if (requests.length === 0) this.delay = null;
    this.listener.onUnsent(requests);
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
      this.listener.onDelay();
      return reply.waitMs;
    }
    this.delay = null;
    this.hold(this.requests.filter((other) => other !== request));
    if ('value' in reply) this.listener.onState(reply.value);
    else this.listener.onRefusal(reply.error, request);
    return null;
  }
}
