import { ask, type Failure } from '../online/requests';
import { isToken, newToken } from '../online/tokens';
import { pinnedToTab, pinToTab } from './address';
import type { HeldSeat, Joined, SeatName } from './api';
import type { SavedSeat, SeatStore } from './seats';

interface OwnSeat {
  token: string;
  side: SeatName;
}

/** Which seat of a room this tab has: by joining, by a private link, or from an earlier visit. */
export class Seating {
  seat: OwnSeat | null = null;
  /** The token of a private link, until the server has said whose it is. */
  offered: string | null = null;
  /** A private link turned out to hold no seat. */
  badLink = false;
  /** The token that the seat is being moved to, kept so that another try is a repeat. */
  private successor: string | null = null;

  constructor(
    private readonly room: string,
    private readonly store: SeatStore,
  ) {
    const pinned = pinnedToTab();
    if (pinned) this.offer(pinned);
    this.recall();
  }

  offer(token: string): void {
    const side = this.store.heldIn(this.room).find((held) => held.token === token)?.side;
    this.badLink = !isToken(token);
    if (side) this.take({ token, side });
    else if (!this.badLink) this.offered = token;
  }

  /** Takes up a seat that an earlier visit or another tab has stored. */
  recall(): void {
    if (this.offered) return;
    // With a seat, this finds the token that another tab has moved it to.
    const fits = (side: SeatName | null): boolean => (this.seat ? side === this.seat.side : !!side);
    const held = this.store.heldIn(this.room).find(({ side }) => fits(side));
    if (held?.side) this.take({ token: held.token, side: held.side });
  }

  /** Returns why not, or null. The token is saved first, so a lost reply loses no seat. */
  async join(name: string): Promise<Failure | null> {
    this.store.refresh();
    const token = this.store.heldIn(this.room)[0]?.token ?? newToken();
    this.store.note(this.room, token, {});
    const body = { name, token };
    const reply = await ask<Joined>('POST', `/${this.room}/join`, { body });
    if ('error' in reply) return reply.error;
    this.take({ token, side: reply.value.seat });
    return null;
  }

  /** Moves the seat to a new token, which voids every earlier private link. It is saved first too. */
  async replaceToken(): Promise<Failure | null> {
    if (!this.seat) return 'no-seat';
    this.successor ??= newToken();
    const body = { token: this.successor };
    this.store.note(this.room, body.token, {});
    const reply = await ask<Joined>('PUT', `/${this.room}/seat`, { token: this.seat.token, body });
    if ('value' in reply) this.take({ token: body.token, side: reply.value.seat });
    return 'error' in reply && this.seat?.token !== body.token ? reply.error : null;
  }

  /**
   * Asks the server whose seat a private link's token holds. If there is no such token, and a join
   * or a change of token that got no answer `mayHaveWorked`, it asks about that one's instead.
   */
  async verify(mayHaveWorked: boolean): Promise<void> {
    const unanswered = this.store.heldIn(this.room).find(({ side }) => !side)?.token;
    const token = this.offered ?? (mayHaveWorked ? unanswered : null);
    if (!token) return;
    const reply = await ask<HeldSeat>('GET', `/${this.room}/seat`, { token });
    if ('value' in reply) return this.take({ token, side: reply.value.seat });
    if (reply.error !== 'no-seat') return;
    // A new token for the seat may still be on its way.
    if (token === unanswered && !this.seat) this.store.forget(token);
    if (token !== this.offered) return;
    this.offered = null;
    this.badLink = true;
    pinToTab(this.seat?.token ?? null);
    this.recall();
  }

  /** Gives the seat up if the server no longer knows it, as when another device has replaced its token. */
  async confirm(): Promise<void> {
    const token = this.seat?.token;
    if (!token) return;
    const reply = await ask<HeldSeat>('GET', `/${this.room}/seat`, { token });
    if (!('error' in reply) || reply.error !== 'no-seat' || token !== this.seat?.token) return;
    this.seat = null;
    // The token is kept with no side, in case a backup brings the seat back.
    this.store.note(this.room, token, { side: null, unsent: [] });
    pinToTab(null);
  }

  private take(seat: OwnSeat): void {
    if (seat.token === this.offered) this.offered = null;
    if (seat.token === this.successor) this.successor = null;
    if (seat.token === this.seat?.token) return;
    this.seat = seat;
    // A seat has one token, so any other of this side has been replaced.
    const isReplaced = ({ side, token }: SavedSeat) => side === seat.side && token !== seat.token;
    const replaced = this.store.refresh().heldIn(this.room).find(isReplaced);
    const carried = replaced && { kept: replaced.kept, unsent: replaced.unsent };
    this.store.note(this.room, seat.token, { ...carried, side: seat.side });
    if (replaced) this.store.forget(replaced.token);
    pinToTab(seat.token);
  }
}
