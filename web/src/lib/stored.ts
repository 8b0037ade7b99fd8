import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Count, parseJson } from './schema';

type Unreadable = 'damaged' | 'newer';
export type StorageProblem = Unreadable | 'unavailable';

type Fields = Record<string, unknown>;

/** One key of local storage, as docs/dev/stored-formats.md describes it. */
export interface Format<T extends object> {
  key: string;
  fresh: T;
  /** The fields of the present version. */
  schema: v.GenericSchema<unknown, T>;
  /**
   * Each step takes the fields of one version to those of the next, starting from version 1.
   * So the present version is one more than there are steps. A step may throw on damage.
   */
  migrations: readonly ((fields: Fields) => Fields)[];
  /** What can still be read of damaged fields. */
  salvage?(fields: Fields): T;
}

const Versioned = v.looseObject({ version: v.pipe(Count, v.minValue(1)) });

/** The fields of a text, brought up to the present version. */
function migrated({ migrations }: Format<object>, text: string): Fields | Unreadable {
  try {
    const { version, ...fields } = v.parse(Versioned, parseJson(text));
    if (version > migrations.length + 1) return 'newer';
    return migrations.slice(version - 1).reduce((older, step) => step(older), fields);
  } catch {
    return 'damaged';
  }
}

const copyKey = (key: string, copy: number): string => `${key}.damaged.${copy}`;

/** The damaged texts that were found under a key, and copied aside. */
export function setAsideTexts(key: string): string[] {
  const texts: string[] = [];
  try {
    for (;;) {
      const text = localStorage.getItem(copyKey(key, texts.length + 1));
      if (text === null) break;
      texts.push(text);
    }
  } catch {
    // Blocked storage shows none.
  }
  return texts;
}

export function forgetKey(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/** A value kept in step with local storage and other tabs. It works without storage too. */
export class Stored<T extends object> {
  value: T;
  problem: StorageProblem | null = null;
  /** Called after each change, whichever tab made it. */
  onChange = (): void => undefined;

  /** The stored text as last read or written. Any other text there is another tab's. */
  private seen: string | null = null;
  private unreadable: Unreadable | null = null;
  private isUnsaved = false;

  constructor(private readonly format: Format<T>) {
    this.value = format.fresh;
  }

  /** Takes up whatever was stored since the last look. */
  refresh(): this {
    try {
      const text = localStorage.getItem(this.format.key);
      if (text === this.seen) return this.saveAgain();
      this.seen = text;
      this.isUnsaved = false;
      this.unreadable = this.take(text);
      this.problem = this.unreadable;
      this.onChange();
    } catch {
      this.problem = 'unavailable';
    }
    return this;
  }

  /** Makes the change even if it cannot be saved. */
  update(change: (value: T) => T): void {
    this.value = change(this.refresh().value);
    this.isUnsaved = true;
    this.save();
    this.onChange();
  }

  /** Reads a stored text into `value`, as far as it can. Returns why not all of it, or null. */
  private take(text: string | null): Unreadable | null {
    const fields =
      text === null ? ({ ...this.format.fresh } as Fields) : migrated(this.format, text);
    if (typeof fields === 'string') return fields;
    const read = v.safeParse(this.format.schema, fields);
    this.value = read.success ? read.output : (this.format.salvage?.(fields) ?? this.value);
    return read.success ? null : 'damaged';
  }

  /** Tries again to save a change, since the storage may have room by now. */
  private saveAgain(): this {
    if (!this.isUnsaved) return this;
    this.save();
    if (!this.isUnsaved) this.onChange();
    return this;
  }

  private save(): void {
    if (this.unreadable === 'newer') return;
    const { key, migrations } = this.format;
    try {
      // If the copy fails, the damaged text is not overwritten.
      if (this.unreadable && this.seen !== null) {
        localStorage.setItem(copyKey(key, setAsideTexts(key).length + 1), this.seen);
      }
      this.unreadable = null;
      const text = JSON.stringify({ version: migrations.length + 1, ...this.value });
      localStorage.setItem(key, text);
      this.seen = text;
      this.isUnsaved = false;
      this.problem = null;
    } catch {
      this.problem = 'unavailable';
    }
  }
}

/** Redraws whenever a store changes, and has it look again when another tab stores something. */
export function useStorage(store: { refresh(): unknown; onChange(): void }): void {
  const [, redraw] = useState({});
  store.onChange = () => redraw({});
  useLayoutEffect(() => {
    const refresh = (): unknown => store.refresh();
    // A page that comes back from the history cache has missed its storage events.
    const events = ['storage', 'pageshow'];
    for (const event of events) addEventListener(event, refresh);
    return () => {
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [store]);
}

/** One key, for as long as the component lives. */
export function useStored<T extends object>(format: Format<T>): Stored<T> {
  const [stored] = useState(() => new Stored(format).refresh());
  useStorage(stored);
  return stored;
}
