import { Live } from './live';
import { Polling } from './polling';
import { askApi, type Failure, type Options, type Refused, type Reply } from './requests';

/** A socket that has brought nothing by then may be blocked in a way that makes it hang. */
const SOCKET_GRACE_MS = 1000;
/** While a clock runs, a state comes every two or three seconds. */
const SILENCE_MS = 4500;

/** The latest state of a room or a tournament, from its socket or, while that is down, by asking. */
export class Follower<State extends { version: number }> {
  state: State | null = null;
  /** Who is following, if anyone that the server knows. */
  token: string | null = null;
  /** Why the state could not be read when last tried. */
  trouble: Failure | null = null;
  /** The server has gone back to this state, as after a restore from a backup. */
  restored = false;
  onChange = (): void => undefined;

  private readonly live: Live<State>;
  private readonly polling: Polling;
  private grace: ReturnType<typeof setTimeout> | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private closings = 0;
  private accepted = 0;

  /** With `pulse`, the socket is asked to repeat the state while a clock runs. */
  constructor(
    private readonly path: string,
    options: { pulse?: boolean } = {},
  ) {
    this.live = new Live(path, {
      greeting: () => ({ token: this.token ?? undefined, ...options }),
      canWait: () => this.state !== null && !this.trouble,
      onState: (state) => {
        this.polling.stop();
        this.receive(state);
      },
      onDown: () => this.polling.start(),
    });
    this.polling = new Polling({
      version: () => this.version,
      isTicking: () => this.isTicking,
      askNow: () => this.poll(),
      askNext: (wait, signal) => this.poll({ wait, signal }),
    });
  }

  /** Starts to follow, or catches up at once, as when the network is back. */
  wake(): void {
    this.live.wake();
    this.polling.restart();
    clearTimeout(this.grace);
    if (this.live.up) return;
    this.grace = setTimeout(() => this.live.up || this.polling.start(), SOCKET_GRACE_MS);
  }

  /** The network seems to be gone, long before a socket or a long poll would notice. */
  loseNetwork(): void {
    if (this.live.up) this.live.drop();
    else this.polling.restart();
  }

  /** Stops following. An answer that is still on its way is ignored. */
  close(): void {
    this.hangUp();
    this.closings += 1;
  }

  /** Whether a clock runs, so that a few seconds of silence are trouble. */
  protected get isTicking(): boolean {
    return false;
  }

  /** Tells the server of a new token. */
  protected greet(): void {
    this.live.greet();
    this.polling.restart();
  }

  /** Stops listening until the next `wake`. */
  protected hangUp(): void {
    this.live.close();
    this.polling.stop();
    clearTimeout(this.grace);
    clearTimeout(this.silence);
  }

  /** Asks for the state, or waits for the `next`. Gives the refusal, if there was one. */
  protected async poll(next?: Pick<Options, 'wait' | 'signal'>): Promise<Refused | null> {
    const { version: known, closings, accepted } = this;
    const path = next ? `${this.path}?after=${known}&wait=${next.wait}` : this.path;
    const reply = await askApi<State>('GET', path, { token: this.token, ...next });
    if (closings !== this.closings) return null;
    if ('error' in reply) {
      // A request that was lost says nothing of the network, if a state has come since it left.
      const isOutdated = reply.error === 'offline' && accepted !== this.accepted;
      if (!next && !isOutdated) this.fail(reply.error);
      return reply;
    }
    if (reply.value.version >= this.version) this.read(reply);
    // An answer below what was known before asking is not late: the server has gone back.
    // If this page has gone back too since then, it is late after all.
    else if (reply.value.version < known && known <= this.version) this.accept(reply.value);
    return null;
  }

  /** Takes the reply to a request that is answered with the state. */
  protected read(reply: Reply<State>): void {
    if ('error' in reply) this.fail(reply.error);
    // Presence changes with no new version, so a slow reply must not overrule the socket.
    else if (!this.live.up || reply.value.version !== this.version) this.receive(reply.value);
  }

  /** Makes this the state. */
  protected accept(state: State): void {
    if (state.version !== this.version) this.restored = state.version < this.version;
    this.state = state;
    this.trouble = null;
    this.accepted += 1;
    this.polling.hurry();
    this.watchForSilence();
    this.onChange();
  }

  /** A request that failed is no trouble while the socket works. */
  protected fail(error: Failure): void {
    if (this.live.up) return;
    this.trouble = error;
    this.onChange();
  }

  private get version(): number {
    return this.state?.version ?? -1;
  }

  private receive(state: State): void {
    // A lower version came late, or from a backup. Asking again tells which.
    if (state.version < this.version) void this.poll();
    else this.accept(state);
  }

  /** It goes on through an outage, so that no lost request is waited for while time runs. */
  private watchForSilence(): void {
    clearTimeout(this.silence);
    if (!this.isTicking) return;
    this.silence = setTimeout(() => {
      this.watchForSilence();
      if (this.trouble && this.trouble !== 'offline') return;
      this.loseNetwork();
      this.fail('offline');
    }, SILENCE_MS);
  }
}

/** Tells a follower what the browser knows of the network. Returns the way to stop that. */
export function followNetwork(follower: Follower<{ version: number }>): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener('online', () => follower.wake(), options);
  addEventListener('offline', () => follower.loseNetwork(), options);
  addEventListener('pageshow', ({ persisted }) => persisted && follower.wake(), options);
  document.addEventListener('visibilitychange', () => document.hidden || follower.wake(), options);
  return () => stop.abort();
}
