import { Live } from './live';
import { askApi, type Failure, type Reply } from './requests';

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

  protected readonly live: Live<State>;
  private closings = 0;

  constructor(private readonly path: string) {
    this.live = new Live(path, {
      token: () => this.token ?? undefined,
      onState: (state) => this.receive(state),
      onDown: () => void this.poll(),
    });
  }

  /** Starts to follow, or catches up at once, as when the network is back. */
  wake(): void {
    this.live.wake();
  }

  /** The device says that its network is gone, long before the socket would notice. */
  loseNetwork(): void {
    if (this.live.up) this.live.drop();
  }

  /** Stops following. An answer that is still on its way is ignored. */
  close(): void {
    this.live.close();
    this.closings += 1;
  }

  /** Asks for the state. This finds out why the socket is down, and stands in for a blocked one. */
  protected async poll(): Promise<void> {
    const { version: known, closings } = this;
    const reply = await askApi<State>('GET', this.path, { token: this.token });
    if (closings !== this.closings) return;
    if ('error' in reply || reply.value.version >= this.version) return this.read(reply);
    // An answer below what was known before asking is not late: the server has gone back.
    // If this page has gone back too since then, it is late after all.
    if (reply.value.version < known && known <= this.version) this.accept(reply.value);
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
