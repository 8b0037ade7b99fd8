import { Follower } from '../online/follower';
import { backoff, type Failure, type Reply } from '../online/requests';
import { isToken, newToken } from '../online/tokens';
import { pinnedToTab, pinToTab, privateFragment } from '../room/address';
import { dropFragment, memberFragment } from './address';
import type { TournamentState } from './api';
import { fileGames } from './filing';
import {
  isUnclaimed,
  type Membership,
  openMemberships,
  peopleIn,
  tokensFor,
  type Who,
  whoIs,
} from './memberships';
import { ask } from './requests';

/** How often someone who is kept out asks whether the host has let them in. */
const ADMISSION_MS = 2000;
/** The answers to a token that the host may yet let in. */
const KEPT_OUT: readonly Failure[] = ['removed', 'not-admitted'];
/** The answers after which the token in use is no way in. */
const SHUT_OUT: readonly Failure[] = [...KEPT_OUT, 'no-seat', 'event-not-found'];

/** Why a visitor is at the door, when they expected to be inside. */
export type DoorNotice = 'lost-seat' | 'link-spent' | 'link-crowded';

/** A visit to a tournament: who the visitor is there, and what they can do. Only members get a state. */
export class TournamentSession extends Follower<TournamentState> {
  /** The code is right, and this tab has no token that the tournament accepts. */
  isOutside = false;
  /** Whether someone new could join, when last asked. */
  isDoorOpen = true;
  notice: DoorNotice | null = null;

  readonly store = openMemberships();
  /** Tokens that the server has refused during this visit. */
  private readonly refused = new Set<string>();
  /** The token that is being asked for, kept so that another try is a repeat. */
  private chosen: string | null = null;
  /** A host's link that the server has yet to answer, and the token that it is to bring. */
  private link: { secret: string; token: string } | null = null;
  /** Whom a link has asked for. */
  private wanted: Who | null = null;
  /** Whose tokens were last tried. */
  private tried: Parameters<typeof tokensFor>[1] = 'anyone';
  /** The player's games as they were last filed. */
  private filed = '';
  private again: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private entries = 0;

  constructor(readonly code: string) {
    super(`events/${code}`);
  }

  /** Those who have a place here on this device, but for this tab's visitor. */
  get others(): Membership[] {
    const own = this.token ? this.store.withToken(this.token) : undefined;
    const who = own ? whoIs(own) : null;
    const isOwn = (it: Membership): boolean => it === own || (who !== null && whoIs(it) === who);
    const held = this.store.heldIn(this.code).filter(({ token }) => !this.refused.has(token));
    return peopleIn(held).filter((it) => !isOwn(it));
  }

  /** What tells the next page whose tab this is. An address may be on a projector, so a token comes last. */
  get fragment(): string {
    const own = this.token && !this.store.problem ? this.store.withToken(this.token) : undefined;
    if (own && this.others.length === 0) return '';
    const who = own ? whoIs(own) : null;
    return who === null ? privateFragment(this.token) : memberFragment(who);
  }

  /** Finds the first token that works: that of a private link, of this tab, or a stored one. */
  async enter(carried: string | null = null): Promise<void> {
    const entry = ++this.entries;
    clearTimeout(this.again);
    if (carried !== null && !isToken(carried)) this.notice = 'lost-seat';
    const unanswered = this.link && (await this.useLink(this.link));
    if (entry !== this.entries) return;
    if (unanswered) return this.waitOutside(unanswered, null);
    for (const token of this.tokensToTry(carried)) {
      const reply = await ask<TournamentState>('GET', `/${this.code}`, { token });
      if (entry !== this.entries) return;
      if ('value' in reply) return this.take(token, reply.value);
      if (reply.error !== 'no-seat') return this.waitOutside(reply, token);
      this.refuse(token, token === carried);
    }
    const door = await ask<{ open: boolean }>('GET', `/${this.code}/door`);
    if (entry !== this.entries) return;
    if ('error' in door) return this.waitOutside(door, null);
    this.leave();
    this.isOutside = true;
    this.isDoorOpen = door.value.open;
    this.onChange();
  }

  /** Enters as one of the people who share this browser. */
  enterAs(who: Who): Promise<void> {
    this.wanted = who;
    return this.enter();
  }

  /** Spends a link that makes this device a host. */
  enterByHostLink(secret: string): Promise<void> {
    this.link = { secret, token: newToken() };
    return this.enterAs('host');
  }

  /** Gives this tab to the holder of another stored token. */
  switchTo(token: string): Promise<void> {
    this.leave();
    this.wanted = null;
    this.notice = null;
    pinToTab(token);
    this.onChange();
    return this.enter();
  }

  override wake(): void {
    if (this.state) super.wake();
    else if (!this.isOutside) void this.enter();
  }

  /** Another tab may have joined. */
  refresh(): void {
    const held = this.store.refresh().heldIn(this.code);
    const isNew = (token: string): boolean =>
      Boolean(this.store.withToken(token)?.role) && !this.refused.has(token);
    if (this.isOutside && tokensFor(held, this.tried).some(isNew)) void this.enter();
    else this.onChange();
  }

  /** Returns why not, or null. Whoever had this tab keeps their place. */
  async join(name: string): Promise<Failure | null> {
    this.store.rememberName(name);
    const isEarlierTry = (it: Membership): boolean => isUnclaimed(it) && it.nickname === name;
    this.chosen ??= this.store.heldIn(this.code).find(isEarlierTry)?.token ?? null;
    const token = this.chooseToken({ nickname: name });
    const reply = await ask('POST', `/${this.code}/players`, { body: { name, token } });
    if ('error' in reply) return reply.error;
    this.claim(token, 'player');
    await this.switchTo(token);
    return null;
  }

  /** Shuts out the devices that became hosts after this one, which gets a new token. */
  async shutOutLaterHosts(): Promise<Failure | null> {
    const [old, token] = [this.token, this.chooseToken({})];
    const reply = await ask('PUT', `/${this.code}/host`, { token: old, body: { token } });
    if ('error' in reply) return reply.error;
    this.claim(token, 'host');
    if (old) this.dropRole(old);
    pinToTab(token);
    await this.enter();
    return null;
  }

  /** Lets someone who was removed ask to join under another name. */
  startAfresh(): void {
    if (this.token) this.refuse(this.token, false);
    this.notice = null;
    this.store.rememberName('');
    void this.enter();
  }

  /** Sends one of the host's commands. Returns why it was refused, or null. */
  async command(method: string, path: string, body?: object): Promise<Failure | null> {
    const reply = await this.request<TournamentState>(method, path, body);
    if ('value' in reply) this.read(reply);
    else void this.poll();
    return 'error' in reply ? reply.error : null;
  }

  /** Asks the server something in this member's name. */
  request<T>(method: string, path: string, body?: object): Promise<Reply<T>> {
    return ask<T>(method, `/${this.code}${path}`, { token: this.token, body });
  }

  async delete(): Promise<Failure | null> {
    const reply = await this.request('DELETE', '');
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

  private tokensToTry(carried: string | null): string[] {
    const held = this.store.refresh().heldIn(this.code);
    const pinned = this.wanted === null ? (pinnedToTab() ?? this.token) : null;
    const own = held.find(({ token }) => token === pinned);
    const isHosting = this.state && !this.state.me;
    const who = isHosting ? 'host' : own && (whoIs(own) ?? 'newcomer');
    this.tried = this.wanted ?? who ?? 'anyone';
    const tokens = new Set([carried, pinned, ...tokensFor(held, this.tried)]);
    return [...tokens].filter(isToken).filter((token) => !this.refused.has(token));
  }

  /** Returns the failure, if the link may still work. */
  private async useLink({ secret, token }: { secret: string; token: string }) {
    this.store.note(this.code, token, {});
    const reply: Reply<unknown> = isToken(secret)
      ? await ask('POST', `/${this.code}/hosts`, { token: secret, body: { token } })
      : { error: 'no-seat', waitMs: 0 };
    if ('error' in reply) {
      if (reply.error !== 'no-seat' && reply.error !== 'event-full') return reply;
      this.notice = reply.error === 'no-seat' ? 'link-spent' : 'link-crowded';
      this.store.forget(token);
    }
    // The token stays unclaimed, so that an earlier host's token of this browser comes before it.
    this.link = null;
    dropFragment();
    return null;
  }

  /** The token is saved first, so that a lost reply loses no place. */
  private chooseToken(fields: Partial<Membership>): string {
    this.chosen ??= newToken();
    this.store.note(this.code, this.chosen, fields);
    return this.chosen;
  }

  private claim(token: string, role: Membership['role']): void {
    this.chosen = null;
    this.refused.delete(token);
    this.store.note(this.code, token, { role });
  }

  private refuse(token: string, wasCarried: boolean): void {
    this.refused.add(token);
    if (wasCarried || this.store.withToken(token)?.role) this.notice ??= 'lost-seat';
    this.dropRole(token);
  }

  /** The token itself is kept, in case a backup brings it back. */
  private dropRole(token: string): void {
    this.store.amend(token, { role: null, nickname: '' });
  }

  private take(token: string, state: TournamentState): void {
    if (token !== this.token) this.leave();
    this.sitWith(token);
    this.notice = null;
    this.failures = 0;
    this.read({ value: state });
    this.wake();
  }

  private sitWith(token: string): void {
    this.token = token;
    this.wanted = null;
    if (token === this.chosen) this.chosen = null;
    pinToTab(token);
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
    const isKeptOut = KEPT_OUT.includes(error);
    if (isKeptOut || error === 'event-not-found' || !this.state) this.leave();
    this.trouble = error;
    if (isKeptOut && token) this.sitWith(token);
    if (error === 'not-admitted' && token) this.claim(token, 'player');
    if (error === 'event-not-found' && token) this.dropRole(token);
    const wait = isKeptOut ? ADMISSION_MS : Math.max(waitMs, backoff(this.failures++));
    // The server limits wrong codes, so a missing tournament is not asked after by a timer.
    if (error !== 'event-not-found') this.again = setTimeout(() => this.enter(), wait);
    this.onChange();
  }

  /** Notes the membership, and keeps the library in step with the player's games. */
  private keep({ name, me }: TournamentState): void {
    if (!this.token) return;
    this.store.note(this.code, this.token, {
      role: me ? 'player' : 'host',
      title: name ?? '',
      player: me?.id ?? null,
      nickname: me?.name ?? '',
    });
    const games = JSON.stringify([this.token, me?.games]);
    if (me && games !== this.filed) void fileGames(this.store, this.token, me);
    this.filed = games;
  }
}
