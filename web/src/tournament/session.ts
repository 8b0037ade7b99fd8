import { library } from '../library/store';
import { pinnedToTab, pinToTab } from '../room/address';
import { Live } from '../room/live';
import { backoff, type Failure, type Reply } from '../room/requests';
import { isToken, newToken } from '../room/seats';
import type { TournamentState, Membership } from './api';
import { recordOf } from './games';
import { MembershipStore } from './memberships';
import { ask } from './requests';

/** How often a player who was removed asks whether the host has let them back. */
const READMISSION_MS = 5000;

/** One visit to a tournament: who the visitor is there, its state, and what they can do. */
export class TournamentSession {
  /** Null for anyone who is not known to be a member. */
  state: TournamentState | null = null;
  token: string | null = null;
  /** The code is right, and this browser holds no token that the tournament accepts. */
  isOutside = false;
  /** A token that used to work here has been replaced, or a private link held nothing. */
  hasLostSeat = false;
  /** Why the state could not be read when last tried. */
  trouble: Failure | null = null;
  onChange = (): void => undefined;

  readonly store = new MembershipStore().refresh();
  private readonly live: Live<TournamentState>;
  /** Tokens that the server has refused during this visit. */
  private readonly refused = new Set<string>();
  /** A token of our own making, kept so that another try is a repeat. */
  private chosen: string | null = null;
  private again: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private entries = 0;

  constructor(readonly code: string) {
    this.live = new Live(`events/${code}`, {
      token: () => this.token ?? undefined,
      onState: (state) => this.receive(state),
      onDown: () => void this.poll(),
    });
  }

  /** Finds the first token that works: that of a private link, of this tab, or a stored one. */
  async enter(carried: string | null = null): Promise<void> {
    const entry = ++this.entries;
    clearTimeout(this.again);
    this.hasLostSeat ||= carried !== null && !isToken(carried);
    const stored = this.store.refresh().inTournament(this.code);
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
    this.leave(null);
    this.isOutside = true;
    this.onChange();
  }

  /** Catches up at once, as when the network is back or the tab is shown again. */
  wake(): void {
    if (this.state) this.live.wake();
    else if (!this.isOutside) void this.enter();
  }

  loseNetwork(): void {
    if (this.live.up) this.live.drop();
  }

  /** Another tab may have joined. */
  refresh(): void {
    const isNew = ({ role, token }: { role: unknown; token: string }): boolean =>
      role !== null && !this.refused.has(token);
    if (this.isOutside && this.store.refresh().inTournament(this.code).some(isNew)) void this.enter();
  }

  /** Returns why not, or null. */
  join(name: string): Promise<Failure | null> {
    this.store.update((now) => ({ ...now, name }));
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
    this.store.update((now) => ({ ...now, name: '' }));
    void this.enter();
  }

  /** Sends one of the host's commands. Returns why it was refused, or null. */
  async command(method: string, path: string, body: object): Promise<Failure | null> {
    const reply = await ask<TournamentState>(method, `/${this.code}${path}`, {
      token: this.token,
      body,
    });
    if ('value' in reply) this.receive(reply.value);
    else void this.poll();
    return 'error' in reply ? reply.error : null;
  }

  async delete(): Promise<Failure | null> {
    const reply = await ask('DELETE', `/${this.code}`, { token: this.token });
    if ('error' in reply && reply.error !== 'event-not-found') return reply.error;
    this.store.forget(this.code);
    return null;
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
    // It is kept, in case a backup brings it back.
    if (this.store.withToken(token)) this.store.note(this.code, token, { role: null });
  }

  private take(token: string, state: TournamentState): void {
    if (token !== this.token) this.live.close();
    this.token = token;
    this.state = null;
    this.isOutside = false;
    this.hasLostSeat = false;
    this.failures = 0;
    pinToTab(token);
    this.receive(state);
    this.live.wake();
  }

  private leave(trouble: Failure | null): void {
    this.live.close();
    this.state = null;
    this.token = null;
    this.isOutside = false;
    this.trouble = trouble;
  }

  private waitOutside(reply: { error: Failure; waitMs: number }, token: string | null): void {
    const { error, waitMs } = reply;
    const isFinal = error === 'event-not-found' || error === 'removed';
    if (isFinal || !this.state) this.leave(error);
    this.trouble = error;
    if (error === 'removed') this.token = token;
    if (error === 'event-not-found' && token && this.store.withToken(token)) {
      this.store.note(this.code, token, { role: null });
    }
    const wait = error === 'removed' ? READMISSION_MS : Math.max(waitMs, backoff(this.failures++));
    if (error !== 'event-not-found') this.again = setTimeout(() => this.enter(), wait);
    this.onChange();
  }

  /** Says why the socket is down, and keeps the tournament going where sockets are blocked. */
  private async poll(): Promise<void> {
    const { token } = this;
    const known = this.state?.version ?? 0;
    const reply: Reply<TournamentState> = await ask('GET', `/${this.code}`, { token });
    if (!this.state || token !== this.token) return;
    if ('value' in reply) {
      // It was asked after that version was seen, so a lower one comes from a backup.
      if (reply.value.version < known) this.state = null;
      if (reply.value.version >= (this.state?.version ?? 0)) this.receive(reply.value);
    } else if (['no-seat', 'removed', 'event-not-found'].includes(reply.error)) {
      await this.enter();
    } else if (!this.live.up) {
      this.trouble = reply.error;
      this.onChange();
    }
  }

  private receive(state: TournamentState): void {
    if (state.version < (this.state?.version ?? 0)) {
      void this.poll();
      return;
    }
    this.state = state;
    this.trouble = null;
    this.keep(state);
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
