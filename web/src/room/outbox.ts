import type { RoomState } from './api';
import { backoff } from './backoff';
import { ask, type Failure } from './requests';
import type { Move, SeatStore } from './seats';

/** Answers that say nothing against the move itself. */
const PASSING: readonly Failure[] = ['offline', 'request-timeout', 'rate-limited', 'server-full'];

interface Listener {
  onState(state: RoomState): void;
  onDelay(): void;
  onRefusal(error: Failure): void;
}

/** One seat's move, saved and sent again and again until the server takes or refuses it. */
export class Outbox {
  move: Move | null;
  /** Why the last attempt did not arrive. */
  delay: Failure | null = null;

  private resume: (() => void) | null = null;

  constructor(
    private readonly room: string,
    readonly token: string,
    private readonly store: SeatStore,
    private readonly listener: Listener,
  ) {
    this.move = store.withToken(token)?.unsent ?? null;
    if (this.move) void this.deliver(this.move);
  }

  send(move: Move): void {
    this.hold(move);
    void this.deliver(move);
  }

  /** Ends the wait before the next attempt. */
  hurry(): void {
    if (this.delay === 'offline') this.resume?.();
  }

  /** A state that shows the move acknowledges it as well as a reply does. */
  settle({ game, moves }: RoomState): void {
    const { move } = this;
    if (!move || game < move.game) return;
    if (game > move.game || moves[move.ply - 1] === `${move.column}`) this.hold(null);
  }

  private hold(move: Move | null): void {
    this.move = move;
    this.delay = null;
    this.store.note(this.room, this.token, { unsent: move });
  }

  private async deliver(move: Move): Promise<void> {
    for (let failures = 0; this.move === move; failures++) {
      const options = { token: this.token, body: move };
      const reply = await ask<RoomState>('POST', `/${this.room}/moves`, options);
      if (this.move !== move) return;
      if ('value' in reply) {
        this.hold(null);
        return this.listener.onState(reply.value);
      }
      if (!PASSING.includes(reply.error)) {
        this.hold(null);
        return this.listener.onRefusal(reply.error);
      }
      this.delay = reply.error;
      this.listener.onDelay();
      await new Promise<void>((resolve) => {
        this.resume = resolve;
        setTimeout(resolve, Math.max(reply.waitMs, backoff(failures)));
      });
    }
  }
}
