import { pinnedToTab, pinToTab } from './address';
import type { HeldSeat, Joined } from './api';
import { ask, type Failure } from './requests';
import { isToken, newToken, type SeatStore, type Side } from './seats';

interface OwnSeat {
  token: string;
  side: Side;
}

/** Which seat of a room this tab has: by joining, by a private link, or from an earlier visit. */
export class Seating {
  seat: OwnSeat | null = null;
  /** The token of a private link, until the server has said whose it is. */
  offered: string | null = null;
  /** A private link turned out to hold no seat. */
  badLink = false;

  constructor(
    private readonly room: string,
    private readonly store: SeatStore,
  ) {
    const pinned = pinnedToTab();
    if (pinned) this.offer(pinned);
    this.recall();
  }

  offer(token: string): void {
    const side = this.store.inRoom(this.room).find((held) => held.token === token)?.side;
    this.badLink = !isToken(token);
    if (side) this.take({ token, side });
    else if (!this.badLink) this.offered = token;
  }

  /** Takes up a seat that an earlier visit or another tab has stored. */
  recall(): void {
    if (this.seat || this.offered) return;
    const held = this.store.inRoom(this.room).find(({ side }) => side);
    if (held?.side) this.take({ token: held.token, side: held.side });
  }

  /** Returns why not, or null. The token is saved first, so a lost reply loses no seat. */
  async join(name: string): Promise<Failure | null> {
    this.store.refresh();
    const token = this.store.inRoom(this.room)[0]?.token ?? newToken();
    this.store.note(this.room, token, {});
    const body = { name, token };
    const reply = await ask<Joined>('POST', `/${this.room}/join`, { body });
    if ('error' in reply) return reply.error;
    this.take({ token, side: reply.value.seat });
    return null;
  }

  /** Asks about a token that may hold a seat. A join can have worked only if the room is `full`. */
  async verify(full: boolean): Promise<void> {
    const unanswered = this.store.inRoom(this.room).find(({ side }) => !side)?.token;
    const token = this.offered ?? (full ? unanswered : null);
    if (!token) return;
    const reply = await ask<HeldSeat>('GET', `/${this.room}/seat`, { token });
    if ('value' in reply) return this.take({ token, side: reply.value.seat });
    if (reply.error !== 'no-seat') return;
    if (token === unanswered) this.store.forget(token);
    if (token !== this.offered) return;
    this.offered = null;
    this.badLink = true;
    pinToTab(this.seat?.token ?? null);
    this.recall();
  }

  /** Gives the seat up if the server no longer knows it, as after a restore from before the join. */
  async confirm(): Promise<void> {
    const token = this.seat?.token;
    if (!token) return;
    const reply = await ask<HeldSeat>('GET', `/${this.room}/seat`, { token });
    if (!('error' in reply) || reply.error !== 'no-seat' || token !== this.seat?.token) return;
    this.seat = null;
    // The token stays as that of a join with no answer, so that a later backup can bring the seat back.
    this.store.note(this.room, token, { side: null, unsent: [] });
    pinToTab(null);
  }

  private take(seat: OwnSeat): void {
    if (seat.token === this.offered) this.offered = null;
    if (seat.token === this.seat?.token) return;
    this.seat = seat;
    this.store.note(this.room, seat.token, { side: seat.side });
    pinToTab(seat.token);
  }
}
