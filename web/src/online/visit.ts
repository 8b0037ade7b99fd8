import type { RoomState } from '../room/api';
import { Follower } from './follower';
import { Outbox } from './outbox';
import type { Failure } from './requests';
import type { Request, UnsentStore } from './tokens';

/** How often a room that has vanished under an open page is looked for again. */
const MISSING_RETRY_MS = 10_000;
/** A running clock that reads the same after this long has stopped on the server. */
const STALL_MS = 1500;

/** What a running clock reads, to the millisecond. */
const readingOf = ({ version, clock }: RoomState): string | null =>
  clock?.running ? [version, ...clock.left].join() : null;

/** A visit to a room, a friend's or a tournament's: its follower, with the outbox of one's seat. */
export class Visit extends Follower<RoomState> {
  /** Null for someone who watches. */
  outbox: Outbox | null = null;
  /** What the server last refused, until the room changes or the visitor tries again. */
  refusal: { error: Failure; takenBack: boolean } | null = null;

  private lookAgain: ReturnType<typeof setTimeout> | undefined;
  /** The running clock's last reading, and when that first came. */
  private reading: { text: string | null; since: number } = { text: null, since: 0 };
  private isStalled = false;

  constructor(readonly room: string) {
    super(`rooms/${room}`, { pulse: true });
  }

  get isMissing(): boolean {
    return this.trouble === 'room-not-found';
  }

  /** Why the game cannot be followed. A server that cannot save still sends states, but counts no time. */
  get outage(): Failure | null {
    return this.trouble ?? (this.isStalled ? 'storage-unavailable' : null);
  }

  /** Takes the seat that a token holds, and sends what it has left unsent in this room. */
  sitDown(token: string, store: UnsentStore): void {
    this.standUp();
    this.token = token;
    this.refusal = null;
    this.outbox = new Outbox(this.room, token, store, {
      // A reply of a version that has come another way is no news, and its clock is behind.
      onState: (value) => value.version === this.state?.version || this.read({ value }),
      onChange: () => this.onChange(),
      onRefusal: async (error, { kind }) => {
        await this.catchUpAfter(error);
        if (!this.outbox?.has('move')) this.refuse(error, kind === 'move');
      },
    });
    this.outbox.recall(this.state);
    this.greet();
  }

  play(column: number): void {
    if (!this.state) return;
    const { game, moves } = this.state;
    this.send({ kind: 'move', game, ply: moves.length + 1, column });
  }

  act(kind: Exclude<Request['kind'], 'move'>): void {
    // A tournament's room has one game, which can be resigned before its state has come.
    this.send({ kind, game: this.state?.game ?? 1 });
  }

  override wake(): void {
    if (this.isMissing) void this.poll();
    else super.wake();
    this.outbox?.recall(this.state);
  }

  override close(): void {
    super.close();
    clearTimeout(this.lookAgain);
    this.standUp();
  }

  protected override get isTicking(): boolean {
    return Boolean(this.state?.clock?.running);
  }

  protected standUp(): void {
    this.outbox?.close();
    this.outbox = null;
    this.token = null;
  }

  protected refuse(error: Failure | null, takenBack = false): void {
    this.refusal = error ? { error, takenBack } : null;
    this.onChange();
  }

  /** Comes before a refusal is told, so that the reason stands beside the board that explains it. */
  protected async catchUpAfter(_refusal: Failure): Promise<void> {
    await this.poll();
  }

  protected override accept(state: RoomState): void {
    const isNew = state.version !== this.state?.version;
    if (isNew || this.refusal?.error === 'offline') this.refusal = null;
    if (this.isMissing) super.wake();
    clearTimeout(this.lookAgain);
    this.outbox?.settle(state);
    this.watchClock(state);
    super.accept(state);
  }

  /** A missing room stays so until a state comes, which it may after a restore from a backup. */
  protected override fail(error: Failure): void {
    if (error === 'room-not-found') this.hangUp();
    super.fail(this.isMissing ? 'room-not-found' : error);
    clearTimeout(this.lookAgain);
    if (this.isMissing && this.state) {
      this.lookAgain = setTimeout(() => this.poll(), MISSING_RETRY_MS);
    }
  }

  private watchClock(state: RoomState): void {
    const text = readingOf(state);
    if (text !== this.reading.text) this.reading = { text, since: Date.now() };
    this.isStalled = text !== null && Date.now() - this.reading.since >= STALL_MS;
  }

  private send(request: Request): void {
    this.outbox?.send(request);
    this.refuse(null);
  }
}
