import { library } from '../library/store';
import type { Failure, Reply } from '../online/requests';
import { Visit } from '../online/visit';
import type { RoomState } from './api';
import { Seating } from './seating';
import { openSeats } from './seats';
import { recordOf, seatNotes } from './table';

/** Whether the state may have changed because a token was replaced, which it does not show. */
function mayHideNewToken(before: RoomState | null, after: RoomState): boolean {
  const shown = ({ game, moves, status, host, guest }: RoomState): string =>
    [game, moves, status, host.rematch, guest?.rematch].join();
  if (before?.version === after.version) return false;
  return before?.version !== after.version - 1 || shown(before) === shown(after);
}

/** A visit to a friend's room, where a seat is taken by joining and can move to another device. */
export class Session extends Visit {
  joining = false;

  readonly seats = openSeats();
  readonly seating: Seating;

  constructor(room: string, first: Reply<RoomState>) {
    super(room);
    this.seating = new Seating(room, this.seats);
    this.read(first);
    this.followSeat();
    if (!this.isMissing) this.wake();
  }

  refresh(): void {
    this.seats.refresh();
    this.seating.recall();
    this.followSeat();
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
    this.followSeat();
    this.refuse(this.seating.seat ? null : error);
    await this.poll();
  }

  /** Returns why not, or null. */
  async revokePrivateLink(): Promise<Failure | null> {
    const error = await this.seating.replaceToken();
    this.followSeat();
    return error;
  }

  protected override accept(state: RoomState): void {
    const mayBeReplaced = mayHideNewToken(this.state, state);
    super.accept(state);
    this.keep();
    if (this.seating.seat?.side === 'guest' && !state.guest) void this.confirmSeat();
    else if (this.seating.seat && mayBeReplaced) void this.checkToken();
    else if (!this.joining) void this.verify();
  }

  /** A missing room's tokens are kept, in case the server comes back with it. */
  protected override fail(error: Failure): void {
    super.fail(error);
    if (error !== 'room-not-found') return;
    for (const { token } of this.seats.heldIn(this.room)) {
      this.seats.note(this.room, token, { standing: 'gone' });
    }
  }

  protected override async catchUpAfter(refusal: Failure): Promise<void> {
    await super.catchUpAfter(refusal);
    if (refusal === 'no-seat') await this.confirmSeat();
  }

  /** A join that got no answer may have worked only if the room is full. */
  private async verify(mayHaveWorked = !!this.state?.guest && !this.seating.seat): Promise<void> {
    await this.seating.verify(mayHaveWorked);
    this.followSeat();
  }

  private async checkToken(): Promise<void> {
    await this.verify(true);
    await this.confirmSeat();
    if (!this.seating.seat) this.refuse('no-seat');
  }

  private async confirmSeat(): Promise<void> {
    await this.seating.confirm();
    this.followSeat();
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

  /** Brings the visit into step with `seating`, after anything that may have changed the seat. */
  private followSeat(): void {
    const { seat } = this.seating;
    if (!seat) {
      this.standUp();
    } else if (seat.token !== this.token) {
      this.sitDown(seat.token, this.seats);
      this.keep();
    }
    this.onChange();
  }
}
