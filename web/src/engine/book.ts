/** After this a search begins. The fetch goes on, and cuts the search short if it succeeds. */
const PATIENCE_MS = 1500;
const GIVE_UP_MS = 20_000;

/** Fetches parts of the opening book. A part that does not come costs time, never an answer. */
export class BookFetcher {
  private index: Promise<Set<string>> | null = null;
  private readonly underWay = new Map<string, Promise<void>>();
  /** The browser may have cached a damaged copy of these. */
  private readonly failed = new Set<string>();

  constructor(
    private readonly folder: string,
    /** Throws if the bytes are damaged. */
    private readonly insert: (bytes: Uint8Array) => void,
  ) {}

  /** Resolves once these parts have come or failed, or are not worth a longer wait. */
  load(names: readonly string[]): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void Promise.all(names.map((name) => this.part(name))).then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  /** The names of the parts that exist; none if the list cannot be had just now. */
  names(): Promise<Set<string>> {
    this.index ??= this.download('index.json')
      .then(async (response) => new Set<string>(await response.json()))
      .catch(() => {
        this.failed.add('index.json');
        this.index = null;
        return new Set<string>();
      });
    return this.index;
  }

  private part(name: string): Promise<void> {
    const part =
      this.underWay.get(name) ?? this.fetchPart(name).finally(() => this.underWay.delete(name));
    this.underWay.set(name, part);
    return part;
  }

  private async fetchPart(name: string): Promise<void> {
    if (!(await this.names()).has(name)) return;
    const file = `${name}.book`;
    try {
      this.insert(new Uint8Array(await (await this.download(file)).arrayBuffer()));
    } catch {
      this.failed.add(file);
    }
  }

  private async download(file: string): Promise<Response> {
    const response = await fetch(this.folder + file, {
      cache: this.failed.has(file) ? 'reload' : 'default',
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    return response;
  }
}
