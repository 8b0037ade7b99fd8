import { useLayoutEffect, useState } from 'preact/hooks';

type Unreadable = 'damaged' | 'newer';
export type StorageProblem = Unreadable | 'unavailable';

/** One key of local storage, as docs/stored-formats.md describes it. */
export interface Format<T extends object> {
  key: string;
  fresh: T;
  encode(value: T): string;
  decode(text: string): T | Unreadable;
  /** What can still be read of damaged text. */
  salvage?(text: string): T;
}

/** A value kept in step with local storage and other tabs. It works without storage too. */
export class Stored<T extends object> {
  value: T;
  problem: StorageProblem | null = null;

  /** The stored text as last read or written. Any other text there is another tab's. */
  private seen: string | null = null;
  private unreadable: Unreadable | null = null;

  constructor(private readonly format: Format<T>) {
    this.value = format.fresh;
  }

  /** Takes up whatever was stored since the last look. */
  refresh(): this {
    try {
      const text = localStorage.getItem(this.format.key);
      if (text === this.seen) return this;
      this.seen = text;
      const stored = text === null ? this.format.fresh : this.format.decode(text);
      this.unreadable = typeof stored === 'string' ? stored : null;
      this.problem = this.unreadable;
      if (typeof stored !== 'string') this.value = stored;
      else if (stored === 'damaged') this.value = this.format.salvage?.(text ?? '') ?? this.value;
    } catch {
      this.problem = 'unavailable';
    }
    return this;
  }

  /** Makes the change even if it cannot be saved. */
  update(change: (value: T) => T): void {
    this.value = change(this.refresh().value);
    this.save(this.value);
  }

  /** Makes the change only if it can be saved, and says whether it was. */
  commit(change: (value: T) => T): boolean {
    return this.save(change(this.refresh().value));
  }

  /** Every stored text that could not be read: those set aside, then the one still in place. */
  unreadTexts(): string[] {
    const texts: string[] = [];
    try {
      for (;;) {
        const text = localStorage.getItem(this.copyKey(texts.length + 1));
        if (text === null) break;
        texts.push(text);
      }
    } catch {
      // Blocked storage shows none.
    }
    return this.unreadable && this.seen !== null ? [...texts, this.seen] : texts;
  }

  private save(value: T): boolean {
    if (this.unreadable === 'newer') return false;
    try {
      if (this.unreadable && this.seen !== null) this.setAside(this.seen);
      this.unreadable = null;
      const text = this.format.encode(value);
      localStorage.setItem(this.format.key, text);
      this.seen = text;
      this.value = value;
      this.problem = null;
    } catch {
      this.problem = 'unavailable';
    }
    return this.problem === null;
  }

  /** Copies damaged text to a free key. Throws if it cannot, so the text is not overwritten. */
  private setAside(text: string): void {
    let copy = 1;
    while (localStorage.getItem(this.copyKey(copy)) !== null) copy += 1;
    localStorage.setItem(this.copyKey(copy), text);
  }

  private copyKey(copy: number): string {
    return `${this.format.key}.damaged.${copy}`;
  }
}

/** Refreshes and redraws when another tab stores something. Returns a way to redraw. */
export function useStorage(store: { refresh(): unknown }): () => void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const refresh = (): void => {
      store.refresh();
      redraw({});
    };
    // A page that comes back from the history cache has missed its storage events.
    const events = ['storage', 'pageshow'];
    for (const event of events) addEventListener(event, refresh);
    return () => {
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [store]);
  return () => redraw({});
}
