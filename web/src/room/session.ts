import { LibraryStore } from '../library/store';
import type { RoomState } from './api';
import { Live } from './live';
import { Outbox } from './outbox';
import { record } from './record';
import { ask, type Failure, type Reply } from './requests';
import { Seating } from './seating';
import { SeatStore } from './seats';

/** What the server last refused, until the room changes or the visitor tries again. */
export interface Refusal {
  error: Failure;
  takenBack: boolean;
}

/** One visit to a room: its state, kept up to date, and all that the visitor can do there. */
export class Session {
  state: RoomState | null = null;
  /** Why the state could not be read when last tried. */
  trouble: Failure | null = null;
  refusal: Refusal | null = null;
  joining = false;
  /** The library has not taken the finished game. */
  unkept = false;
  outbox: Outbox | null = null;
  onChange = (): void => undefined;

  readonly seats = new SeatStore().refresh();
  readonly library = new LibraryStore();
  readonly seating: Seating;
  private readonly live: Live;

  constructor(
    readonly room: string,
    first: Reply<RoomState>,
  ) {
    this.seating = new Seating(room, this.seats);
    this.live = new Live(room, {
      token: () => this.seating.seat?.token,
      onState: (state) => this.receive(state),
      onDown: () => void this.poll(),
    });
    this.read(first);
    this.wake();
  }

  /** Catches up at once, as when the network is back or the tab is shown again. */
  wake(): void {
    if (this.trouble === 'room-not-found') return;
    this.live.wake();
    this.outbox?.hurry();
  }

  /** The device says that its network is gone, long before the socket would notice. */
  loseNetwork(): void {
    if (this.live.up) this.live.drop();
  }

  refresh(): void {
    this.seats.refresh();
    this.seating.recall();
    this.changed();
  }

  async openPrivateLink(token: string): Promise<void> {
    this.seating.offer(token);
    await this.verify();
  }

  async join(name: string): Promise<void> {
    if (this.joining) return;
    this.joining = true;
    this.refuse(null);
    this.seats.rememberName(name);
    const error = await this.seating.join(name);
    this.joining = false;
    this.refuse(this.seating.seat ? null : error);
    await this.poll();
  }

  play(column: number): void {
    if (!this.state || this.outbox?.move) return;
    this.outbox?.send({ game: this.state.game, ply: this.state.moves.length + 1, column });
    this.refuse(null);
  }

  async act(method: 'POST' | 'DELETE', action: 'resign' | 'rematch'): Promise<void> {
    const token = this.seating.seat?.token;
    if (!token || !this.state) return;
    this.refuse(null);
    const options = method === 'POST' ? { token, body: { game: this.state.game } } : { token };
    const reply = await ask<RoomState>(method, `/${this.room}/${action}`, options);
    if ('value' in reply) this.read(reply);
    else this.refuse(reply.error);
  }

  private refuse(error: Failure | null, takenBack = false): void {
    this.refusal = error ? { error, takenBack } : null;
    this.changed();
  }

  /** Says why the socket is down, and keeps the game going where sockets are blocked. */
  private async poll(): Promise<void> {
    this.read(await ask<RoomState>('GET', `/${this.room}`));
  }

  private read(reply: Reply<RoomState>): void {
    if ('value' in reply) {
      // Presence has no version, so the socket's word on it is not overruled by a slow reply.
      const isKnown = this.live.up && reply.value.version === this.state?.version;
      if (!isKnown) this.receive(reply.value);
    } else if (reply.error === 'room-not-found') {
      this.trouble = reply.error;
      this.live.close();
      // The token is kept, in case the server comes back with the room.
      for (const { token } of this.seats.inRoom(this.room)) {
        this.seats.note(this.room, token, { standing: 'gone' });
      }
    } else if (!this.live.up) {
      this.trouble = reply.error;
    }
    this.changed();
  }

  private receive(state: RoomState): void {
    const version = this.state?.version ?? -1;
    if (state.version < version) return;
    if (state.version > version) this.refusal = null;
    this.state = state;
    this.trouble = null;
    this.outbox?.settle(state);
    this.outbox?.hurry();
    this.keep();
    this.changed();
    if (!this.joining) void this.verify();
  }

  private async verify(): Promise<void> {
    await this.seating.verify(Boolean(this.state?.guest));
    this.changed();
  }

  private keep(): void {
    const { seat } = this.seating;
    if (seat && this.state) this.unkept = !record(this.state, seat, this.seats, this.library);
  }

  private changed(): void {
    const { seat } = this.seating;
    if (seat && seat.token !== this.outbox?.token) this.sitDown(seat.token);
    this.onChange();
  }

  private sitDown(token: string): void {
    this.refusal = null;
    this.outbox = new Outbox(this.room, token, this.seats, {
      onState: (value) => this.read({ value }),
      onDelay: () => this.changed(),
      onRefusal: async (error) => {
        // Catching up first lets the reason stand beside the board that explains it.
        await this.poll();
        if (!this.outbox?.move) this.refuse(error, true);
      },
    });
    this.keep();
    this.live.greet();
  }
}
