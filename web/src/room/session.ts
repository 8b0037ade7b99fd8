import { library } from '../library/store';
import type { RoomState } from './api';
import { Live } from './live';
import { Outbox } from './outbox';
import { ask, type Failure, type Reply } from './requests';
import { Seating } from './seating';
import { type Request, SeatStore } from './seats';
import { recordOf, seatNotes } from './table';

/** How often a room that has vanished under an open page is looked for again. */
const MISSING_RETRY_MS = 10_000;

/** What the server last refused, until the room changes or the visitor tries again. */
export interface Refusal {
  error: Failure;
  takenBack: boolean;
}

/** Whether one change that the state shows leads from `before` to `after`. A new token shows none. */
function isExplained(before: RoomState | null, after: RoomState): boolean {
  const shown = ({ game, moves, status, host, guest }: RoomState): string =>
    [game, moves, status, host.rematch, guest?.rematch].join();
  return before?.version === after.version - 1 && shown(before) !== shown(after);
}

/** One visit to a room: its state, kept up to date, and all that the visitor can do there. */
export class Session {
  state: RoomState | null = null;
  /** Why the state could not be read when last tried. */
  trouble: Failure | null = null;
  refusal: Refusal | null = null;
  /** The server has gone back to an earlier state, as after a restore from a backup. */
  restored = false;
  joining = false;
  outbox: Outbox | null = null;
  onChange = (): void => undefined;

  readonly seats = new SeatStore().refresh();
  readonly seating: Seating;
  private readonly live: Live<RoomState>;
  private lookAgain: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly room: string,
    first: Reply<RoomState>,
  ) {
    this.seating = new Seating(room, this.seats);
    this.live = new Live(`rooms/${room}`, {
      token: () => this.seating.seat?.token,
      onState: (state) => this.receive(state),
      onDown: () => void this.poll(),
    });
    this.read(first);
    if (this.trouble !== 'room-not-found') this.wake();
  }

  /** Catches up at once, as when the network is back or the tab is shown again. */
  wake(): void {
    if (this.trouble === 'room-not-found') void this.poll();
    else this.live.wake();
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

  /** Returns why not, or null. */
  async revokePrivateLink(): Promise<Failure | null> {
    const error = await this.seating.replaceToken();
    this.changed();
    return error;
  }

  play(column: number): void {
    if (!this.state) return;
    this.outbox?.send({
      kind: 'move',
      game: this.state.game,
      ply: this.state.moves.length + 1,
      column,
    });
    this.refuse(null);
  }

  act(kind: Exclude<Request['kind'], 'move'>): void {
    if (!this.state) return;
    this.outbox?.send({ kind, game: this.state.game });
    this.refuse(null);
  }

  private refuse(error: Failure | null, takenBack = false): void {
    this.refusal = error ? { error, takenBack } : null;
    this.changed();
  }

  /** Says why the socket is down, and keeps the game going where sockets are blocked. */
  private async poll(): Promise<void> {
    const known = this.state?.version ?? 0;
    const reply = await ask<RoomState>('GET', `/${this.room}`);
    if ('error' in reply) return this.read(reply);
    // The question was asked after that version was seen, so a lower answer did not just come late.
    if (reply.value.version < known && reply.value.version < (this.state?.version ?? 0)) {
      this.state = null;
      this.receive(reply.value);
      this.restored = true;
      await this.confirmSeat();
    } else if (reply.value.version >= (this.state?.version ?? 0)) {
      this.read(reply);
    }
  }

  private read(reply: Reply<RoomState>): void {
    if ('value' in reply) {
      // Presence has no version, so the socket's word on it is not overruled by a slow reply.
      const isKnown = this.live.up && reply.value.version === this.state?.version;
      if (!isKnown) this.receive(reply.value);
    } else if (reply.error === 'room-not-found') {
      this.loseRoom();
    } else if (!this.live.up && this.trouble !== 'room-not-found') {
      this.trouble = reply.error;
    }
    clearTimeout(this.lookAgain);
    if (this.trouble === 'room-not-found' && this.state) {
      this.lookAgain = setTimeout(() => this.poll(), MISSING_RETRY_MS);
    }
    this.changed();
  }

  /** The tokens are kept, in case the server comes back with the room. */
  private loseRoom(): void {
    this.trouble = 'room-not-found';
    this.live.close();
    for (const { token } of this.seats.inRoom(this.room)) {
      this.seats.note(this.room, token, { standing: 'gone' });
    }
  }

  private receive(state: RoomState): void {
    const version = this.state?.version ?? -1;
    if (state.version < version) {
      // Either it came late or the server has gone back. Asking again tells which.
      void this.poll();
      return;
    }
    const wasMissing = this.trouble === 'room-not-found';
    if (state.version > version) this.restored = false;
    // With the connection, the word that there was none goes too.
    if (state.version > version || this.refusal?.error === 'offline') this.refusal = null;
    const mayBeReplaced = state.version > version && !isExplained(this.state, state);
    this.state = state;
    this.trouble = null;
    if (wasMissing) this.live.wake();
    this.outbox?.settle(state);
    this.outbox?.hurry();
    this.keep();
    this.changed();
    if (this.seating.seat?.side === 'guest' && !state.guest) void this.confirmSeat();
    else if (this.seating.seat && mayBeReplaced) void this.checkToken();
    else if (!this.joining) void this.verify();
  }

  /** A join can have worked only if the room is full. */
  private async verify(): Promise<void> {
    await this.seating.verify(Boolean(this.state?.guest) && !this.seating.seat);
    this.changed();
  }

  private async checkToken(): Promise<void> {
    await this.seating.verify(true);
    await this.confirmSeat();
    if (!this.seating.seat) this.refuse('no-seat');
  }

  private async confirmSeat(): Promise<void> {
    await this.seating.confirm();
    this.changed();
  }

  /** Notes how the room stands, and puts a finished game in the library, once. */
  private keep(): void {
    const { state, seating, seats } = this;
    if (!state || !seating.seat) return;
    const { token, side } = seating.seat;
    const record = recordOf(state, side);
    const kept = seats.refresh().withToken(token)?.kept ?? 0;
    if (record && kept !== state.game) library.keep({ games: [record] });
    // After a restore, a game that was kept may be under way again.
    const keptNow = state.ended_by ? state.game : Math.min(kept, state.game - 1);
    seats.note(state.id, token, { ...seatNotes(state, side), kept: keptNow });
  }

  private changed(): void {
    const { seat } = this.seating;
    if (!seat) this.outbox = null;
    else if (seat.token !== this.outbox?.token) this.sitDown(seat.token);
    this.onChange();
  }

  private sitDown(token: string): void {
    this.refusal = null;
    this.outbox = new Outbox(this.room, token, this.seats.withToken(token)?.unsent ?? [], {
      onUnsent: (unsent) => this.seats.note(this.room, token, { unsent }),
      onState: (value) => this.read({ value }),
      onDelay: () => this.changed(),
      onRefusal: async (error, { kind }) => {
        // Catching up first lets the reason stand beside the board that explains it.
        await this.poll();
        if (error === 'no-seat') await this.confirmSeat();
        if (!this.outbox?.has('move')) this.refuse(error, kind === 'move');
      },
    });
    this.keep();
    this.live.greet();
  }
}
