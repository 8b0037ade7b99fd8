import { library } from '../library/store';
import { Follower } from '../online/follower';
import { backoff, type Failure } from '../online/requests';
import { isToken, newToken } from '../online/tokens';
import { pinnedToTab, pinToTab } from '../room/address';
import type { Membership, TournamentState } from './api';
import { recordOf } from './games';
import { openMemberships } from './memberships';
import { ask } from './requests';

/** How often a player who was removed asks whether the host has let them back. */
const READMISSION_MS = 5000;
/** The answers after which the token in use is no way in. */
const SHUT_OUT: readonly Failure[] = ['no-seat', 'removed', 'event-not-found'];

/** A visit to a tournament: who the visitor is there, and what they can do. Only members get a state. */
export class TournamentSession extends Follower<TournamentState> {
  /** The code is right, and this browser holds no token that the tournament accepts. */
  isOutside = false;
  /** This browser's token has been replaced, or a private link held nothing. */
  hasLostSeat = false;

  readonly store = openMemberships();
  /** Tokens that the server has refused during this visit. */
  private readonly refused = new Set<string>();
  /** The token that is being asked for, kept so that another try is a repeat. */
  private chosen: string | null = null;
  private again: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private entries = 0;

  constructor(readonly code: string) {
    super(`events/${code}`);
  }

  /** Finds the first token that works: that of a private link, of this tab, or a stored one. */
  async enter(carried: string | null = null): Promise<void> {
    const entry = ++this.entries;
    clearTimeout(this.again);
    this.hasLostSeat ||= carried !== null && !isToken(carried);
    const stored = this.store.refresh().heldIn(this.code);
    const tokens = new Set([carried, pinnedToTab(), ...stored.map(({ token }) => token)]);
    for (const token of [...tokens].filter(isToken).filter((it) => !this.refused.has(it))) {
      const reply = await ask<TournamentState>('GET', `/${this.code}`, { token });
      if (entry !== this.entries) return;
      if ('value' in reply) return this.take(token, reply.value);
      if (reply.error !== 'no-seat') return this.waitOutside(reply, token);
      this.refuse(token, token === carried);
    }
    const door = await ask('GET', `/${this.code}/door`);
    if (entry !== this.entries) return;
    if ('error' in door) return this.waitOutside(door, null);
    this.leave();
    this.isOutside = true;
    this.onChange();
  }

  override wake(): void {
    if (this.state) super.wake();
    else if (!this.isOutside) void this.enter();
  }

  /** Another tab may have joined. */
  refresh(): void {
    const isNew = ({ role, token }: { role: unknown; token: string }): boolean =>
      role !== null && !this.refused.has(token);
    if (this.isOutside && this.store.refresh().heldIn(this.code).some(isNew)) void this.enter();
  }

  /** Returns why not, or null. */
  join(name: string): Promise<Failure | null> {
    this.store.rememberName(name);
    return this.getToken('POST', 'players', { name });
  }

  /** Moves the host's role to a new token, so that every earlier private link is void. */
  replaceHost(): Promise<Failure | null> {
    return this.getToken('PUT', 'host', {});
  }

  /** Lets someone who was removed ask to join under another name. */
  startAfresh(): void {
    if (this.token) this.refuse(this.token, false);
    this.hasLostSeat = false;
    this.store.rememberName('');
    void this.enter();
  }

  /** Sends one of the host's commands. Returns why it was refused, or null. */
  async command(method: string, path: string, body: object): Promise<Failure | null> {
    const reply = await ask<TournamentState>(method, `/${this.code}${path}`, {
      token: this.token,
      body,
    });
    if ('value' in reply) this.read(reply);
    else void this.poll();
    return 'error' in reply ? reply.error : null;
  }

  async delete(): Promise<Failure | null> {
    const reply = await ask('DELETE', `/${this.code}`, { token: this.token });
    if ('error' in reply && reply.error !== 'event-not-found') return reply.error;
    for (const { token } of this.store.heldIn(this.code)) this.store.forget(token);
    return null;
  }

  protected override accept(state: TournamentState): void {
    this.keep(state);
    super.accept(state);
  }

  protected override fail(error: Failure): void {
    if (SHUT_OUT.includes(error)) void this.enter();
    else super.fail(error);
  }

  /** The token is saved first, so that a lost reply loses no place. */
  private async getToken(method: string, route: string, fields: object): Promise<Failure | null> {
    this.chosen ??= newToken();
    const token = this.chosen;
    this.store.note(this.code, token, {});
    const options = { token: this.token, body: { ...fields, token } };
    const reply = await ask<Membership>(method, `/${this.code}/${route}`, options);
    if ('error' in reply) return reply.error;
    this.chosen = null;
    this.refused.delete(token);
    pinToTab(token);
    await this.enter(token);
    return null;
  }

  private refuse(token: string, wasCarried: boolean): void {
    this.refused.add(token);
    this.hasLostSeat ||= wasCarried || Boolean(this.store.withToken(token)?.role);
    this.dropRole(token);
  }

  /** The token itself is kept, in case a backup brings it back. */
  private dropRole(token: string): void {
    if (this.store.withToken(token)) this.store.note(this.code, token, { role: null });
  }

  private take(token: string, state: TournamentState): void {
    if (token !== this.token) this.leave();
    this.token = token;
    this.hasLostSeat = false;
    this.failures = 0;
    pinToTab(token);
    this.read({ value: state });
    this.wake();
  }

  private leave(): void {
    this.close();
    this.state = null;
    this.token = null;
    this.isOutside = false;
    this.trouble = null;
  }

  private waitOutside(reply: { error: Failure; waitMs: number }, token: string | null): void {
    const { error, waitMs } = reply;
    const isFinal = error === 'event-not-found' || error === 'removed';
    if (isFinal || !this.state) this.leave();
    this.trouble = error;
    if (error === 'removed') this.token = token;
    if (error === 'event-not-found' && token) this.dropRole(token);
    const wait = error === 'removed' ? READMISSION_MS : Math.max(waitMs, backoff(this.failures++));
    // The server limits wrong codes, so a missing tournament is not asked after by a timer.
    if (error !== 'event-not-found') this.again = setTimeout(() => this.enter(), wait);
    this.onChange();
  }

  /** Notes the membership, and puts each finished game in the library, once. */
  private keep({ name, me }: TournamentState): void {
    if (!this.token) return;
    const ended = me?.games.filter((game) => game.ended_by) ?? [];
    const kept = this.store.refresh().withToken(this.token)?.kept ?? 0;
    const games = ended.slice(kept).flatMap((game) => (me && recordOf(game, me.id)) ?? []);
    if (games.length > 0) library.keep({ games });
    const role = me ? 'player' : 'host';
    this.store.note(this.code, this.token, { role, title: name ?? '', kept: ended.length });
  }
}
