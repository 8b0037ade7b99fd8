/** After this a search begins. The fetch goes on, and cuts the search short if it succeeds. */
const PATIENCE_MS = 1500;
/** A fetch that hangs is given up after this, and each later one after twice as long as the last. */
const FIRST_GIVE_UP_MS = 5000;
const LONGEST_GIVE_UP_MS = 40_000;
/** The wait between a failure and the next try. */
const RETRY_MS = 1000;
const INDEX = 'index.json';

interface Failure {
  at: number;
  /** How many fetches of the file have hung. */
  hangs: number;
}

/** Fetches parts of the opening book. A part that does not come costs time, never an answer. */
export class BookFetcher {
  private index: Set<string> | null = null;
  /** These two are by file name. */
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly failures = new Map<string, Failure>();

  constructor(
    private readonly folder: string,
    /** Throws if the bytes are damaged. */
    private readonly insert: (bytes: Uint8Array) => void,
  ) {}

  /** Resolves once these parts have come or failed, or are not worth a longer wait. */
  load(names: readonly string[]): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void Promise.all(names.map((name) => this.loadPart(name))).then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  /** Of these missing parts, fetches again the ones that failed, and says whether there are any. */
  retry(names: readonly string[]): boolean {
    let isStalled = false;
    for (const name of names) {
      const failure = this.failures.get(this.index ? `${name}.book` : INDEX);
      if (failure && performance.now() - failure.at > RETRY_MS) void this.loadPart(name);
      isStalled ||= failure !== undefined;
    }
    return isStalled;
  }

  /** Fetches the names of the parts that exist, unless they are known. */
  async loadIndex(): Promise<void> {
    if (this.index) return;
    await this.download(INDEX, async (response) => {
      this.index = new Set(await response.json());
    });
  }

  private async loadPart(name: string): Promise<void> {
    await this.loadIndex();
    if (!this.index?.has(name)) return;
    await this.download(`${name}.book`, async (response) => {
      this.insert(new Uint8Array(await response.arrayBuffer()));
    });
  }

  /** Joins the fetch of this file if one is under way. It notes a failure, and never throws. */
  private download(file: string, take: (response: Response) => Promise<void>): Promise<void> {
    const fetching =
      this.underWay.get(file) ?? this.attempt(file, take).finally(() => this.underWay.delete(file));
    this.underWay.set(file, fetching);
    return fetching;
  }

  private async attempt(file: string, take: (response: Response) => Promise<void>): Promise<void> {
    const failed = this.failures.get(file);
    const hangs = failed?.hangs ?? 0;
    const patience = new AbortController();
    const wait = Math.min(LONGEST_GIVE_UP_MS, FIRST_GIVE_UP_MS * 2 ** hangs);
    const timer = setTimeout(() => patience.abort(), wait);
    try {
      // The browser may have cached a damaged copy.
      const cache = failed ? 'reload' : 'default';
      const response = await fetch(this.folder + file, { cache, signal: patience.signal });
      if (!response.ok) throw new Error(`${file}: status ${response.status}`);
      await take(response);
      this.failures.delete(file);
    } catch {
      const at = performance.now();
      this.failures.set(file, { at, hangs: hangs + Number(patience.signal.aborted) });
    } finally {
      clearTimeout(timer);
    }
  }
}
