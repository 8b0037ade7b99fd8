import { backoff, type Refused } from './requests';

const SHORT_WAIT_S = 3;
const LONG_WAIT_S = 20;
/** A long poll that ends sooner, with no new version, was not held. */
const HELD_MS = 1000;
/** The rest after a long poll that failed at once, as where a proxy refuses them. */
const REFUSED_REST_MS = 2000;

interface Source {
  version(): number;
  /** Whether silence must be noticed soon, so that the server may not wait long. */
  isTicking(): boolean;
  /** Asks for the state as it is. Gives the refusal, if there was one. */
  askNow(): Promise<Refused | null>;
  /** Asks for the next state, for which the server may wait this many seconds. */
  askNext(wait: number, signal: AbortSignal): Promise<Refused | null>;
}

/** Stands in for a socket that is down or blocked, with one long poll after another. */
export class Polling {
  private run: AbortController | null = null;
  private resume: (() => void) | null = null;

  constructor(private readonly source: Source) {}

  start(): void {
    if (this.run) return;
    this.run = new AbortController();
    void this.follow(this.run.signal);
  }

  stop(): void {
    this.run?.abort();
    this.run = null;
  }

  /** If it is on, gives up the request that it waits for and asks anew. */
  restart(): void {
    if (!this.run) return;
    this.stop();
    this.start();
  }

  /** Ends the wait after a lost request, as when another has got through. */
  hurry(): void {
    this.resume?.();
  }

  /** Only a plain request tells of trouble, since a proxy may cut a long one on a sound network. */
  private async follow(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; ) {
      const refused = await this.source.askNow();
      if (signal.aborted) return;
      failures = refused ? failures + 1 : 0;
      if (!refused) await this.listen(signal);
      else await this.rest(Math.max(refused.waitMs, backoff(failures - 1)), refused);
    }
  }

  /** Long-polls until one fails. */
  private async listen(signal: AbortSignal): Promise<void> {
    for (let unheld = 0; !signal.aborted; ) {
      const [version, began] = [this.source.version(), Date.now()];
      // What has no version, such as presence, is missed during a rest, so the next wait is short.
      const wait = this.source.isTicking() || unheld > 1 ? SHORT_WAIT_S : LONG_WAIT_S;
      const refused = await this.source.askNext(wait, signal);
      if (signal.aborted) return;
      const wasHeld = Date.now() - began >= HELD_MS;
      if (refused) return this.rest(Math.max(refused.waitMs, wasHeld ? 0 : REFUSED_REST_MS));
      unheld = wasHeld || version !== this.source.version() ? 0 : unheld + 1;
      if (unheld > 1) await this.rest(HELD_MS);
    }
  }

  private rest(ms: number, after?: Refused): Promise<void> {
    return new Promise((resolve) => {
      this.resume = after?.error === 'offline' ? resolve : null;
      setTimeout(resolve, ms);
    });
  }
}
